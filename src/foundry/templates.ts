import { ID } from "./id";

/** The name of every file in `templates/`, such as "roll" or "odds/chat". The build fills this in. */
declare const TEMPLATE_NAMES: readonly string[];

/** The folders of the two windows that load on first use. */
const LAZY_FOLDERS = ["odds", "self-check"] as const;

/** Draws a view as HTML. It is synchronous, so that the chat log measures and scrolls to the finished card. */
export type Template<View> = (view: View) => string;

export const templatePath = (name: string): string => `modules/${ID}/templates/${name}.hbs`;

const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** Has Foundry fetch and keep each template under its path, and makes it a partial such as `third-die-roll`. */
async function load(names: readonly string[]): Promise<void> {
  const missing = names.filter((name) => !compiled.has(name));
  await Promise.all(
    missing.map(async (name) => {
      const delegate = await foundry.applications.handlebars.getTemplate(templatePath(name));
      Handlebars.registerPartial(`${ID}-${name}`, delegate);
      compiled.set(name, delegate);
    }),
  );
}

let loaded = false;
let loading: Promise<void>;

/** Starts to load every template that play needs, so that no click waits for one. */
export function loadTemplates(): void {
  const names = TEMPLATE_NAMES.filter((name) => !LAZY_FOLDERS.some((folder) => name.startsWith(`${folder}/`)));
  loading = load(names).then(() => void (loaded = true));
}

/** Loads the templates of a window that loads on first use. */
export const loadFolder = (folder: (typeof LAZY_FOLDERS)[number]): Promise<void> =>
  load(TEMPLATE_NAMES.filter((name) => name.startsWith(`${folder}/`)));

export const templatesLoaded = (): Promise<void> => loading;

/** Runs at once, unless the page is still starting up. */
export function withTemplates(work: () => void): void {
  if (loaded) work();
  else void loading.then(work);
}

/** Pairs a template with the type of its view: `const drawRoll = template<RollView>("roll")`. */
export const template =
  <View>(name: string): Template<View> =>
  (view) =>
    compiled.get(name)!(view);
