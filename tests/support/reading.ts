const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

/** What a line or an option says, in a few words. */
const said = ({ mode, modes, target, skills, characteristics, dm, dms, timeframe: time, pace, secret, help }) =>
  [
    mode !== "normal" && mode,
    modes?.join(" "),
    target !== undefined && `${target}+`,
    skills?.join("/"),
    characteristics?.join("/"),
    ...(dms ?? (dm ? [dm] : [])).map(({ value }) => `DM${signed(value)}`),
    time && `${time.count}d${time.size}${time.plus ? signed(time.plus) : ""}×${time.seconds}s`,
    pace && `pace${signed(pace)}`,
    secret && "secret",
    help && "help",
  ]
    .filter(Boolean)
    .join(" ");

/** A reading on one line, for tables of cases: `8+ Stealth ? applies: DM-2 | nothing`. */
export const summary = ({ line, doubts }) =>
  [
    said(line),
    ...doubts.map(
      ({ kind, options }) => `? ${kind}: ${options.map((option) => said(option) || "nothing").join(" | ")}`,
    ),
  ]
    .join(" ")
    .trim();
