import { inert } from "../../cards/stored";
import { template } from "../../foundry/templates";
import { applyRollMode, currentRollMode } from "../../foundry/versions";
import type { Figure, Results } from "./figure";

const drawPost = template<Figure & { barWidth: number }>("odds/chat");

/** Posts one figure as a plain message, which needs neither our script nor our styles. */
export async function postFigure({ figures, about }: Results, name: string): Promise<void> {
  const figure = figures[name]!(true);
  // Bars compare only if their columns are equally wide.
  const barWidth = Math.floor(100 / (figure.columns.length + 0.7));
  const view = { about, barWidth, ...figure };
  const data = { content: inert(drawPost(view)), speaker: { alias: game.user.name } };
  applyRollMode(data, currentRollMode());
  await ChatMessage.implementation.create(data);
}
