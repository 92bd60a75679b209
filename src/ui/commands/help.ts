import { inert } from "../../cards/stored";
import { t, type TextKey } from "../../foundry/i18n";
import { template, templatesLoaded } from "../../foundry/templates";
import type { Game } from "../../rules/terms";

/** What to type, with its explanation. */
const EXAMPLES: Readonly<Record<Game, Readonly<Record<string, TextKey>>>> = {
  traveller: {
    "/2d +1 8+": "Help.plain",
    "/2d Pilot DEX 8+": "Help.skill",
    "/boon +2 difficult": "Help.boon",
    "/bane DM-1 +2[Autopilot] 8+ # Dock": "Help.bane",
    "/2d Average (8+) Medic check": "Help.book",
    "/2d window": "Help.window",
    "/2d standing": "Help.standing",
    "/ask secret Recon 10+": "Help.ask",
    "/ask Ada, Bram: Recon 8+": "Help.askSome",
    "/ask Deception vs Recon": "Help.askOpposed",
    "/odds boon +1 8+": "Help.odds",
    "/r 2d6boon + 1": "Help.formula",
  },
  mutantor: {
    "/mut": "Help.mut",
    "/mut +1 5+ # Leap": "Help.mutTarget",
    "/mut rules": "Primer.post",
    "/mut status": "Help.status",
    "/mut start": "Help.start",
    "/ask mut 4+": "Help.mutAsk",
    "/mut end": "Help.end",
    "/odds mut 5+": "Help.mutOdds",
  },
};

const drawHelp = template<{ title: string; rule: string; examples: { typed: string; text: string }[] }>("help");

/** Whispers a game's examples to this user alone. */
export async function postHelp(of: Game): Promise<void> {
  const examples = Object.entries(EXAMPLES[of]).map(([typed, key]) => ({ typed, text: t(key) }));
  await templatesLoaded();
  const content = inert(drawHelp({ title: t(`Game.${of}`), rule: t(`Help.${of}`), examples }));
  await ChatMessage.implementation.create({ content, whisper: [game.user.id], speaker: { alias: t("name") } });
}
