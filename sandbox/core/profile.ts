import { OPTIONS, parseOptions, type Profile } from "../options";

const defaults = Object.fromEntries(Object.entries(OPTIONS).map(([key, values]) => [key, values[0]]));

const element = (tag: string, properties: object) => Object.assign(document.createElement(tag), properties);

/** Puts in place of the page what is wrong with its address, and what the address may hold. */
function explain({ message }: Error): void {
  const options = Object.entries(OPTIONS).map(([key, values]) => `${key}=${values.join(" | ")}`);
  const main = element("main", { id: "wrong-address" });
  main.append(
    element("h1", { textContent: "This address does not open the practice table" }),
    element("p", { role: "alert", textContent: message }),
    element("a", { href: location.pathname, textContent: "Open the practice table with no options" }),
    element("pre", { textContent: [...options, "lang=en | de | …"].join("\n") }),
  );
  document.body.replaceChildren(main);
}

function readAddress(): Profile {
  try {
    return { ...defaults, lang: "en", browser: "main", ...parseOptions(location.search) } as Profile;
  } catch (error) {
    explain(error as Error);
    throw error;
  }
}

export const profile = readAddress();

export const v14 = profile.foundry === 14;

/** Picks one side of a fact about Foundry that no source settles. A module has to work with both. */
export const either = <A, B>(a: A, b: B): A | B => (profile.unknowns === "a" ? a : b);
