// The running text of a drawn page, and how to put a link round part of it without changing a word.

/** Elements that a sentence runs through. Any other, such as a heading or a table cell, ends a passage. */
const INLINE = new Set(
  `a abbr b bdi big cite code del dfn em enriched-content font i img ins kbd label mark q s samp small span strike strong
  sub sup time u var wbr`.split(/\s+/),
);

const STRUCK = new Set(["s", "del", "strike"]);

/** Editors, code, and controls of any package, whose text is not ours to mark. */
const TAKEN = new Set(
  `prose-mirror code-mirror textarea pre code kbd samp script style a button label select summary
  enriched-content`.split(/\s+/),
);

/** The same, by attribute. A form saves what is in `data-edit`. */
const TAKEN_BY = "[contenteditable], [data-edit], [role=button], [role=link], [data-action], [onclick]";

/** An attribute by which a package may know its link: any `data-` but those that Word and other editors paste in. */
const PACKAGE_DATA = /^data-(?!contrast|ccp-|mce-|pm-|sheets-|token-|offset-key|(?:text|start|end)$)/;

function isTaken(element: Element): boolean {
  if (TAKEN.has(element.localName)) return true;
  if (!element.hasAttributes()) return false;
  const hasData = element.localName === "span" && element.getAttributeNames().some((name) => PACKAGE_DATA.test(name));
  return hasData || element.matches(TAKEN_BY);
}

/** What a reader passes over: struck words, and a footnote's mark, which would turn "DM-2¹" into DM-21. */
const isUnread = (element: Element): boolean =>
  STRUCK.has(element.localName) || (element.localName === "sup" && !element.textContent.includes("+"));

/** A line that fills a column and stops in mid-sentence. Text from a PDF is pasted as a paragraph for each line. */
const runsOn = (text: string): boolean => text.length >= 25 && !/[.!?:]["”’)]*\s*$/.test(text.slice(-8));

/** The node that holds a passage's text from `start` on. A `seam` is the join between two paragraphs. */
interface Piece {
  readonly node: Node;
  readonly start: number;
  readonly kind: "free" | "taken" | "seam";
}

/** The text of one paragraph, heading, list item or table cell, with its bold and italic parts joined. */
export interface Passage {
  text: string;
  readonly pieces: Piece[];
}

export const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;

/**
 * Every passage within some nodes, in order. The words of another package's link stay in their passage: left out, the
 * rest of a check that holds the link would read as a different check.
 */
export function passagesOf(nodes: Iterable<Node>): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  /** The last paragraph's own text. It is kept apart, since reading the end of a joined text would copy all of it. */
  let line = "";
  let unfinished: Element | undefined;

  function add(node: Node, text: string, kind: Piece["kind"]): void {
    if (!open && !text.trim()) return;
    if (!open) passages.push((open = { text: "", pieces: [] }));
    open.pieces.push({ node, start: open.text.length, kind });
    open.text += text;
    line += text;
  }

  function visitChildren(node: Node, kind: Piece["kind"]): void {
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child, kind);
  }

  function visitBlock(block: Element): void {
    const isParagraph = block.localName === "p";
    open = isParagraph && unfinished === block.previousElementSibling ? passages.at(-1) : undefined;
    add(block, "\n", "seam");
    line = "";
    if (!isTaken(block)) visitChildren(block, "free");
    unfinished = isParagraph && runsOn(line) ? block : undefined;
    open = undefined;
  }

  function visit(node: Node, kind: Piece["kind"]): void {
    if (node.nodeType === Node.TEXT_NODE) add(node, node.nodeValue ?? "", kind);
    else if (!isElement(node)) return;
    else if (node.localName === "br") add(node, "\n", kind);
    else if (!INLINE.has(node.localName)) visitBlock(node);
    else if (isUnread(node)) add(node, "", node.querySelector("a") ? "taken" : kind);
    else visitChildren(node, isTaken(node) ? "taken" : kind);
  }

  for (const node of nodes) visit(node, "free");
  return passages;
}

/** The pieces that hold a passage's text from `start` up to `end`, paragraph by paragraph. None if any is taken. */
export function linesOf({ pieces }: Passage, start: number, end: number): Piece[][] {
  const touched = pieces.filter((piece, at) => piece.start < end && (pieces[at + 1]?.start ?? end) > start);
  if (touched.some(({ kind }) => kind === "taken")) return [];
  const lines: Piece[][] = [[]];
  for (const piece of touched) {
    if (piece.kind === "seam") lines.push([]);
    else lines.at(-1)!.push(piece);
  }
  return lines.filter(({ length }) => length);
}

/** The outermost element round `node` that has nothing else on that side, and does not also hold `other`. */
function outermost(node: Node, side: "previousSibling" | "nextSibling", other: Node): Node {
  const parent = node.parentNode;
  return parent && !node[side] && !parent.contains(other) ? outermost(parent, side, other) : node;
}

/**
 * Sets `range` to what a line holds of the text from `start` up to `end`. Formatting that begins or ends with that is
 * included whole, so that moving the range leaves no empty element behind.
 */
export function select(range: Range, line: readonly Piece[], start: number, end: number): void {
  const [first, last] = [line[0]!, line.at(-1)!];
  if (start > first.start) range.setStart(first.node, start - first.start);
  else range.setStartBefore(outermost(first.node, "previousSibling", last.node));
  if (end - last.start < (last.node.nodeValue?.length ?? 0)) range.setEnd(last.node, end - last.start);
  else range.setEndAfter(outermost(last.node, "nextSibling", first.node));
}

/** The text of the passage that holds a link, and where in it the link begins. */
export function placeOf(link: Element): { text: string; start: number } {
  let block = link;
  while ((INLINE.has(block.localName) || block.localName === "p") && block.parentElement) block = block.parentElement;
  for (const { text, pieces } of passagesOf(block.childNodes)) {
    const piece = pieces.find(({ node }) => link.contains(node));
    if (piece) return { text, start: piece.start };
  }
  return { text: "", start: 0 };
}
