import type english from "../../lang/en.json";

/** @internal The keys under `THIRD_DIE.Error` in the language files. */
export type RefusalCode = keyof typeof english.THIRD_DIE.Error;

export type RefusalData = Readonly<Record<string, string | number>>;

let wording = (code: RefusalCode, _data: RefusalData): string => code;

/** @internal Sets where refusals get their sentences: Foundry's translations in the module, English in the library. */
export function wordRefusals(translate: typeof wording): void {
  wording = translate;
}

/** Input that a user can put right. The message names the cause. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: string;
  readonly data: RefusalData;

  /** @internal */
  constructor(code: RefusalCode, data: RefusalData = {}) {
    super(wording(code, data));
    this.code = code;
    this.data = data;
  }
}

/** The result of `read`, or the refusal that it throws, for views that must draw either. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
