import { ID } from "../../foundry/id";
import { isTableCommand } from "../../foundry/versions";
import { ROLL_COMMANDS, type Command } from "../../rules/reading/line";
import { tidy } from "../../rules/reading/tokens";

export const COMMANDS: readonly Command[] = [...ROLL_COMMANDS, "ask", "odds"];

/**
 * Matches `/boon`, `/2d6`, or `/third-die boon`, which is `/boon` under a name that no other package will have.
 * Its two groups are that prefix and the command. It needs the flags `iu`.
 */
export const commandPattern = (commands: readonly Command[]): string =>
  String.raw`/(${ID}\s+/?)?(${commands.join("|")})(?:(?<=2d)6)?(?![\p{L}\p{N}_]|-\p{L})`;

const COMMAND = new RegExp(String.raw`^\s*${commandPattern(COMMANDS)}`, "iu");

let taken: readonly Command[] = [];

/** Leaves to other packages the commands that they have registered, and returns those. */
export const yieldTakenCommands = (): readonly Command[] => (taken = COMMANDS.filter(isTableCommand));

/** Our command at the start of a line, and what follows it. */
export function readCommand(text: string): { command: Command; rest: string } | undefined {
  const line = text.replace(/^[^#]{1,40}/, tidy);
  const match = COMMAND.exec(line);
  const command = match?.[2]!.toLowerCase() as Command;
  return match && (match[1] || !taken.includes(command))
    ? { command, rest: line.slice(match[0].length).trim() }
    : undefined;
}
