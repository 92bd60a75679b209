// What a roller's mutation may rightly be. Changes made in a race can count in any order, but each counts once.
import { upTo } from "./rules";

/** Both lists are ascending. */
export interface State {
  sizes: number[];
  faces: number[];
}

/** One thing that has happened to a roller. */
export interface Effect {
  /** For the report of a fault. */
  why: string;
  /** The roll that it comes from. */
  source?: object;
  gains?: number[];
  loses?: number[];
  /** Faces on which the manual is silent, such as those of a change that is undone after later ones. */
  mayGain?: number[];
  mayLose?: number[];
  /** The pools that it can turn a pool into, or undefined if the manual is silent. */
  resize?: (pool: number[]) => number[][] | undefined;
}

export const ALL_FACES = upTo(20);

export const stateText = ({ sizes, faces }: State) => `pool ${sizes} faces [${faces}]`;

export const becomes = ({ sizes, faces }: State): Omit<Effect, "why"> => ({
  gains: faces,
  loses: ALL_FACES.filter((face) => !faces.includes(face)),
  resize: () => [sizes],
});

function canReach(pool: number[], wanted: number[], effects: Effect[]): boolean {
  if (!effects.length) return String(pool) === String(wanted);
  return effects.some(({ resize }, at) => {
    const pools = resize!(pool);
    return !pools || pools.some((next) => canReach(next, wanted, effects.toSpliced(at, 1)));
  });
}

export class Mutation {
  /** As last confirmed. */
  state: State = { sizes: [6, 6, 6], faces: [] };
  /** What has happened since then. */
  effects: Effect[] = [];
  /** A write was refused or cut off. Judgement waits for the next owner or GM to join or roll, who must complete it. */
  owed = false;
  /** The latest change, if it came alone, and the state that undoing it must bring back. */
  latest: { source: object | undefined; before: State } | undefined;
  /** The last rounds in which anything changed, in which the pool changed other than by growing, and of a reset. */
  changed = 0;
  reshaped = 0;
  wiped = 0;

  #allowsFace(face: number, present: boolean): boolean {
    const some = (key: "gains" | "loses" | "mayGain" | "mayLose") =>
      this.effects.some((each) => each[key]?.includes(face));
    const [towards, mayTowards, away] = present
      ? [some("gains"), some("mayGain"), some("loses")]
      : [some("loses"), some("mayLose"), some("gains")];
    return towards || mayTowards || (this.state.faces.includes(face) === present && !away);
  }

  allows({ sizes, faces }: State): boolean {
    const resizing = this.effects.filter(({ resize }) => resize);
    return (
      ALL_FACES.every((face) => this.#allowsFace(face, faces.includes(face))) &&
      canReach(this.state.sizes, sizes, resizing)
    );
  }

  confirm(state: State, round: number): void {
    const [first, second] = this.effects.splice(0);
    if (first) this.latest = second ? undefined : { source: first.source, before: this.state };
    if (first) this.changed = round;
    this.state = state;
  }
}
