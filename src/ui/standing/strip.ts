// A sheet shows its standing DMs in a strip under its title bar, which is there only while it has any.
import { fill } from "../../foundry/dom";
import { ID } from "../../foundry/id";
import { keepFresh } from "../../foundry/live";
import { attempt } from "../../foundry/notify";
import type { Roller } from "../../foundry/rollers";
import { template, withTemplates } from "../../foundry/templates";
import { clearStandingRow, standingRows, type StandingRow } from "./rows";

const CLASS = `${ID}-strip`;

const drawStrip = template<{ rows: readonly StandingRow[] }>("standing/strip");

function onClick(event: MouseEvent, roller: Roller): void {
  // The sheet would take the button's action for one of its own.
  event.stopPropagation();
  const id = (event.target as Element).closest("button")?.value;
  if (id && event.detail < 2) attempt(() => clearStandingRow(id, roller));
}

/** Puts the strip under the title bar of a roller's sheet, in place of any that is there. */
export function addStandingStrip(header: Element, roller: Roller): void {
  header.parentElement?.querySelector(`.${CLASS}`)?.remove();
  const strip = header.ownerDocument.createElement("div");
  strip.className = CLASS;
  strip.addEventListener("click", (event) => onClick(event, roller));
  header.after(strip);
  withTemplates(() =>
    keepFresh(strip, (element) => {
      const rows = standingRows(roller);
      element.hidden = !rows.length;
      fill(element, drawStrip({ rows }));
      return ["characters", "owners"];
    }),
  );
}
