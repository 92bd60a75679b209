// A chat macro, or a paste, may hold several commands, each starting a line.
import { readCommand } from "./names";

/** The line break before a command, such as `/r 3d6`. Other lines carry on the one before, as text from a PDF does. */
const BEFORE_COMMAND = /\n(?=[^\S\n]*\/[\p{L}\d])/u;

/** One of our commands, or a stretch of text for Foundry. */
export interface Step {
  readonly text: string;
  readonly ours: boolean;
}

/** Cuts typed text into steps. Neighbouring lines that are not ours stay together, as Foundry rolls those as one. */
export function stepsOf(typed: string): Step[] {
  const steps: Step[] = [];
  for (const text of typed.split(BEFORE_COMMAND).map((each) => each.trim())) {
    const ours = !!readCommand(text);
    const joins = !ours && steps.at(-1)?.ours === false;
    steps.push({ ours, text: joins ? `${steps.pop()!.text}\n${text}` : text });
  }
  return steps;
}
