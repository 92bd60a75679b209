/** How long a task takes: `1D x 10 minutes` is one six-sided die, with each point worth 600 seconds. */
export interface Timeframe {
  readonly count: number;
  readonly size: number;
  readonly seconds: number;
  /** Added to the dice before they are multiplied, as in `1D+2 rounds`. */
  readonly plus?: number | undefined;
}

const DAY = 86_400;

/** Each unit of time in seconds, shortest first. A round is a combat round, and a month has 30 days. */
export const TIME_UNITS = {
  second: 1,
  round: 6,
  minute: 60,
  kilosecond: 1000,
  hour: 3600,
  day: DAY,
  week: 7 * DAY,
  month: 30 * DAY,
  quarter: 90 * DAY,
  year: 365 * DAY,
} as const;
export type TimeUnit = keyof typeof TIME_UNITS;

const { second, round, minute, kilosecond, hour, day, week, month, quarter } = TIME_UNITS;

/** The steps by which a task is hurried or drawn out, as the seconds that a point on the die is worth. */
export const LADDERS = {
  mongoose: [second, round, 10 * second, minute, 10 * minute, hour, 4 * hour, 10 * hour, day],
  cepheus: [second, round, minute, kilosecond, hour, day, week, month, quarter],
} as const;
export type Ladder = keyof typeof LADDERS;

/**
 * A timeframe moved along a ladder: negative steps are faster, and past either end there is none. The dice stay as
 * they are. For one that lies between two steps, the next step on that side is the first.
 */
export function paced(timeframe: Timeframe, steps: number, ladder: Ladder): Timeframe | undefined {
  if (steps === 0) return timeframe;
  const ahead = LADDERS[ladder].filter((step) => (steps < 0 ? step < timeframe.seconds : step > timeframe.seconds));
  const seconds = ahead.at(steps < 0 ? steps : steps - 1);
  return seconds === undefined ? undefined : { ...timeframe, seconds };
}
