import { DIFFICULTIES, type Difficulty } from "../check";
import { CHARACTERISTICS, namesOf, SKILLS, specialitiesOf, splitSkill, type Characteristic } from "../skills";
import { TIME_UNITS, type TimeUnit } from "../timeframe";
import type { Patch } from "./doubts";
import { EVERYDAY, PREPOSITIONS } from "./english";
import { hasCapital, tokenize, type Token } from "./tokens";
import { withUnknownSkills } from "./unknown-skills";

const KEYWORDS = {
  boon: { kind: "mode", gives: { modes: ["boon"] } },
  bane: { kind: "mode", gives: { modes: ["bane"] } },
  faster: { kind: "pace", gives: { pace: -1 } },
  slower: { kind: "pace", gives: { pace: 1 } },
  secret: { kind: "secret", gives: { secret: true } },
  mut: { kind: "mut", gives: {} },
  check: { kind: "check", gives: {} },
  or: { kind: "or", gives: {} },
  if: { kind: "if", gives: {} },
  dm: { kind: "dm", gives: {} },
} as const;

/** Small words of English that steer the reading. Another language's are read as these: `ohne Vorteil` as "no boon". */
export const SMALL_WORDS = ["a", "the", "of", "to", "with", "no", "per"] as const;

/** One language's words for each thing that a check can name, with commas between them. */
export type Vocabulary = Readonly<
  Partial<Record<keyof typeof KEYWORDS | (typeof SMALL_WORDS)[number] | Difficulty | Characteristic | TimeUnit, string>>
>;

type Meaning =
  | { readonly kind: (typeof KEYWORDS)[keyof typeof KEYWORDS]["kind"]; readonly gives: Patch }
  | { readonly kind: "difficulty"; readonly difficulty: Difficulty }
  | { readonly kind: "characteristic"; readonly code: string }
  | { readonly kind: "small"; readonly english: string }
  | { readonly kind: "unit"; readonly seconds: number }
  | { readonly kind: "skill"; readonly specialities: readonly string[]; readonly unknown?: boolean };

/** A word, or a few, that means something to a check. An `everyday` one is as often an ordinary word. */
export type Name = Meaning & { readonly spelling: string; readonly everyday: boolean };

/** Names by the keys of their words run together, and the beginnings of those that have several words. */
interface Table {
  readonly names: ReadonlyMap<string, Name>;
  readonly beginnings: ReadonlySet<string>;
  /** The same names by their first letter, for finding the one that a slip was meant as. */
  readonly byInitial: ReadonlyMap<string, readonly (readonly [key: string, name: Name])[]>;
}

/** The tables in which names are looked up. The first to have a name decides. */
export type Lexicon = readonly Table[];

const ENGLISH: Vocabulary = {
  ...Object.fromEntries([...Object.keys(DIFFICULTIES), ...CHARACTERISTICS].map((name) => [name, name])),
  ...Object.fromEntries(Object.keys(TIME_UNITS).map((unit) => [unit, `${unit}s, ${unit}`])),
  average: "average, avg",
  veryDifficult: "very difficult, vdifficult, vdiff",
  STR: "STR, Strength",
  DEX: "DEX, Dexterity",
  END: "END, Endurance",
  INT: "INT, Intelligence, Intellect",
  EDU: "EDU, Education",
  SOC: "SOC, Social Standing, Social Status",
  PSI: "PSI, Psionic Strength",
  CHA: "CHA, Charisma",
  LCK: "LCK, Luck",
  MRL: "MRL, Morale",
  STY: "STY, Sanity",
  second: "seconds, second, secs, sec",
  round: "rounds, round, combat rounds, combat round",
  minute: "minutes, minute, mins, min",
  hour: "hours, hour, hrs, hr",
  week: "weeks, week, wks",
  boon: "boon, boons, boon die, boon dice, advantage",
  bane: "bane, banes, bane die, bane dice, disadvantage",
  faster: "faster, go faster, going faster",
  slower: "slower, go slower, going slower",
  secret: "secret",
  mut: "mut, mutantor",
  check:
    "check, checks, roll, rolls, throw, throws, test, task, save, saving throw, skill, skill check, skill checks, skill roll, skill test",
  or: "or",
  if: "if, unless, when, whenever, while, whilst, should, provided, assuming, except, once, until, where",
  dm: "DM, DMs, dice modifier, modifier, mod",
};

const MEANINGS = new Map<string, Meaning>([
  ...Object.entries(KEYWORDS),
  ...SMALL_WORDS.map((english) => [english, { kind: "small", english }] as const),
  ...(Object.keys(DIFFICULTIES) as Difficulty[]).map((key) => [key, { kind: "difficulty", difficulty: key }] as const),
  ...CHARACTERISTICS.map((code) => [code, { kind: "characteristic", code }] as const),
  ...Object.entries(TIME_UNITS).map(([unit, seconds]) => [unit, { kind: "unit", seconds }] as const),
]);

type Entry = readonly [spelling: string, meaning: Meaning];

const keysOf = (spelling: string): string[] =>
  tokenize(spelling).flatMap(({ type, key }) => (type === "word" ? key : []));

function tableOf(entries: readonly Entry[], isEveryday: (key: string) => boolean): Table {
  const names = new Map<string, Name>();
  const beginnings = new Set<string>();
  for (const [spelling, meaning] of entries) {
    let key = "";
    for (const word of keysOf(spelling)) {
      beginnings.add(key);
      key += word;
    }
    names.set(key, { ...meaning, spelling: spelling.trim(), everyday: isEveryday(key) });
  }
  const byInitial = new Map<string, [string, Name][]>();
  for (const [key, name] of names) byInitial.set(key.charAt(0), [...(byInitial.get(key.charAt(0)) ?? []), [key, name]]);
  return { names, beginnings, byInitial };
}

const entriesOf = (vocabulary: Vocabulary): Entry[] =>
  Object.entries(vocabulary).flatMap(([key, spellings]) => {
    const meaning = MEANINGS.get(key);
    return meaning ? spellings.split(",").map((spelling) => [spelling, meaning] as const) : [];
  });

/** A skill under each of its names, and in the singular: people write "Electronic (comms)" and "Computer". */
function skillEntries(skill: string, specialities: readonly string[]): Entry[] {
  const meaning = { kind: "skill", specialities } as const;
  return namesOf(skill).flatMap((name) => [name.replace(/(?<!s)s$/, ""), name].map((each) => [each, meaning] as const));
}

const BUILT_IN = tableOf(
  [...SKILLS.flatMap((skill) => skillEntries(skill, specialitiesOf(skill))), ...entriesOf(ENGLISH)],
  (key) => EVERYDAY.has(key),
);

/** A name that English does not have may well be an ordinary word too, such as "Combat" or "Mittel". */
const isEverydayOrNew = (key: string): boolean => BUILT_IN.names.get(key)?.everyday ?? true;

const worldTable = (vocabulary: Vocabulary): Table => tableOf(entriesOf(vocabulary), isEverydayOrNew);

/** The skills on sheets, which add to the games' own but never take the place of a word such as "boon". */
function sheetTable(skills: readonly string[]): Table {
  const specialities = new Map<string, readonly string[]>();
  for (const { skill, speciality } of skills.map(splitSkill)) {
    const known = specialities.get(skill) ?? specialitiesOf(skill);
    specialities.set(skill, speciality ? [...known, speciality] : known);
  }
  const free = [...specialities].filter(
    ([skill]) => (BUILT_IN.names.get(keysOf(skill).join(""))?.kind ?? "skill") === "skill",
  );
  const entries = free.map(([skill, all]): Entry => [skill, { kind: "skill", specialities: all }]);
  return tableOf(entries, isEverydayOrNew);
}

const tables = new WeakMap<object, Table>();

function cachedTable<Source extends object>(source: Source, build: (source: Source) => Table): Table {
  const table = tables.get(source) ?? build(source);
  tables.set(source, table);
  return table;
}

/** The English names, with those of the world's language and of the rollers' sheets. */
export const lexiconOf = (vocabulary?: Vocabulary, skills?: readonly string[]): Lexicon =>
  [vocabulary && cachedTable(vocabulary, worldTable), skills && cachedTable(skills, sheetTable), BUILT_IN].filter(
    (table) => table !== undefined,
  );

function lookUp(lexicon: Lexicon, key: string): Name | undefined {
  for (const { names } of lexicon) {
    const name = names.get(key);
    if (name) return name;
  }
  return undefined;
}

const MAX_WORDS = 5;

/** The longest name that begins at a token, as one token. Its words may be joined by hyphens, or broken by one. */
function nameAt(tokens: readonly Token[], first: number, lexicon: Lexicon): [token: Token, last: number] | undefined {
  let found: [Token, number] | undefined;
  let key = "";
  for (let at = first, count = 0; count < MAX_WORDS; count++) {
    const [head, token, next] = [tokens[first], tokens[at], tokens[at + 1]];
    if (!head || token?.type !== "word") break;
    key += token.key;
    const name = lookUp(lexicon, key);
    if (name?.kind === "small") found = [{ ...head, key: name.english }, at];
    else if (name) found = [{ ...head, key, end: token.end, name }, at];
    const hyphen = next?.key === "-" && next.touches;
    if (!hyphen && !lexicon.some(({ beginnings }) => beginnings.has(key))) break;
    at += hyphen || next?.key === "/" ? 2 : 1;
  }
  return found;
}

/** The tokens of a text, with each name in the lexicon as one token that carries its meaning. */
export function namedTokens(text: string, lexicon: Lexicon): Token[] {
  const tokens = tokenize(text);
  const named: Token[] = [];
  let taken = -1;
  tokens.forEach((token, at) => {
    if (at <= taken) return;
    // French has FOR for Strength, so a small word of English is a name only in capitals.
    const small = PREPOSITIONS.has(token.key) && !hasCapital(text.charAt(token.end - 1));
    const found = token.type !== "word" || small ? undefined : nameAt(tokens, at, lexicon);
    named.push(found?.[0] ?? token);
    taken = found?.[1] ?? at;
  });
  return withUnknownSkills(text, named);
}
