// The running text of a drawn page, and how to put a link round part of it without changing a word.

/** Elements that a sentence runs through. Any other, such as a paragraph or a table cell, ends a passage. */
const INLINE = new Set(
  `a abbr b bdi big br cite code del dfn em enriched-content font i ins kbd mark q s samp small span strong sub sup time
  u var wbr`.split(/\s+/),
);

/** Editors, code, and controls of any package, whose text is not ours to mark. */
const TAKEN = `prose-mirror, code-mirror, textarea, [contenteditable], .editor, pre, code, kbd, samp, script, style,
  a, button, select, summary, enriched-content, [role=button], [role=link], [data-action], [onclick]`;

/** An enricher may leave no more than a span with `data-` attributes, for its package to find on a click. */
const isTaken = (element: Element): boolean =>
  element.matches(TAKEN) ||
  (element.localName === "span" && element.getAttributeNames().some((name) => name.startsWith("data-")));

/** The node that holds a passage's text from `start` on. */
interface Piece {
  readonly node: Node;
  readonly start: number;
  readonly taken: boolean;
}

/** The text of one paragraph, heading, list item or table cell, with its bold and italic parts joined. */
export interface Passage {
  text: string;
  readonly pieces: Piece[];
}

const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/**
 * Every passage within an element, in order. The words of another package's link stay in their passage: left out, the
 * rest of a check that holds the link would read as a different check.
 */
export function passagesOf(root: Node): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;

  function add(node: Node, text: string, taken: boolean): void {
    if (!open) passages.push((open = { text: "", pieces: [] }));
    open.pieces.push({ node, start: open.text.length, taken });
    open.text += text;
  }

  function visit(node: Node): void {
    if (node.nodeType === Node.TEXT_NODE) return add(node, node.nodeValue ?? "", false);
    if (!isElement(node)) return;
    if (node.localName === "br") return add(node, "\n", false);
    const inline = INLINE.has(node.localName);
    if (!inline) open = undefined;
    if (!isTaken(node)) for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
    else if (inline) add(node, node.textContent, true);
    if (!inline) open = undefined;
  }

  visit(root);
  return passages;
}

/** The outermost element round `node` that has nothing else on that side, and does not also hold `other`. */
function outermost(node: Node, side: "previousSibling" | "nextSibling", other: Node): Node {
  const parent = node.parentNode;
  return parent && !node[side] && !parent.contains(other) ? outermost(parent, side, other) : node;
}

/**
 * Sets `range` to a passage's characters from `start` up to `end`, or answers false if any of them is taken. Formatting
 * that begins or ends with them is included whole, so that moving the range leaves no empty element behind.
 */
export function select(range: Range, { pieces }: Passage, start: number, end: number): boolean {
  const touched = pieces.filter((piece, at) => piece.start < end && (pieces[at + 1]?.start ?? end) > start);
  const [first, last] = [touched[0], touched.at(-1)];
  if (!first || !last || touched.some(({ taken }) => taken)) return false;

  if (start > first.start) range.setStart(first.node, start - first.start);
  else range.setStartBefore(outermost(first.node, "previousSibling", last.node));
  if (end - last.start < (last.node.nodeValue?.length ?? 0)) range.setEnd(last.node, end - last.start);
  else range.setEndAfter(outermost(last.node, "nextSibling", first.node));
  return true;
}

/** The text of the passage that holds a link, and where in it the link begins. */
export function placeOf(link: Element): { text: string; start: number } {
  let block = link;
  while (INLINE.has(block.localName) && block.parentElement) block = block.parentElement;
  for (const { text, pieces } of passagesOf(block)) {
    const piece = pieces.find(({ node }) => node === link);
    if (piece) return { text, start: piece.start };
  }
  return { text: link.textContent, start: 0 };
}
