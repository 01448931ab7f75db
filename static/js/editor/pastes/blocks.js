// From what another program put on the clipboard to the markup that a post may hold. It is written afresh, so nothing
// comes through that is not named here.

import { attribute } from "./clipboard.js";
import { Line } from "./lines.js";
import { joined, numberOf } from "./lists.js";
import { isUnseen, lookOf } from "./looks.js";

const BLANK_LINE = "<p><br></p>";
const HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading], p.MsoTitle";
const QUOTATIONS = "blockquote, p[class^=MsoQuote], p[class^=MsoIntenseQuote]";
const PARAGRAPHS = "p, div, pre, dl, dt, dd, li, caption, summary, address, center, section, article, aside, main, nav, header, footer, figure, figcaption";
const OUR_IMAGE = /^\/images\/[a-z0-9]+\/$/;
const MOST_SPANNED = 100;

const levelOf = (element) => Number(attribute(element, "aria-level") || attribute(element, "data-aria-level"));
const rankOf = (heading) => Number(heading.localName[1]) || levelOf(heading);
const spanned = (name, count) => (count > 1 ? ` ${name}="${Math.min(count, MOST_SPANNED)}"` : "");

/** Typing `---` in Word or LibreOffice draws a rule as a paragraph's only border. */
const endsInRule = (style) => (style["border-top"] ?? style.border) === "none" && /solid|double/.test(style["border-bottom"]);

/** The blocks inside one thing: the whole paste, a quotation, an item or a cell. */
class Blocks {
  list = [];
  line = new Line();

  /** Between paragraphs each break is a blank line. LibreOffice puts two in a paragraph that is just one. */
  endLine({ tag = "p", isWhole = false } = {}) {
    const { line } = this;
    this.line = new Line();
    if (!line.isBlank) this.list.push(`<${tag}>${line.markup}</${tag}>`);
    else if (isWhole ? !line.isEmpty : line.breaks) this.list.push(BLANK_LINE.repeat(isWhole ? 1 : line.breaks));
    return this;
  }

  add(block) {
    this.endLine();
    this.list.push(block);
  }

  get markup() {
    this.endLine();
    return joined(this.list);
  }
}

class Reading {
  lostPictures = 0;

  constructor(clipboard, origin) {
    this.clipboard = clipboard;
    this.origin = origin;
    const headings = [...clipboard.root.querySelectorAll(HEADINGS)];
    this.topRank = headings.reduce((top, heading) => Math.min(top, rankOf(heading)), 3);
  }

  children(parent, look, blocks) {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE) blocks.line.text(node.data, look);
      else if (node.nodeType === Node.ELEMENT_NODE) this.element(node, look, blocks);
    }
    return blocks;
  }

  inside(element, look) {
    return this.children(element, look, new Blocks()).markup || BLANK_LINE;
  }

  /** The look inside an element, or null if it is not shown. */
  look(element, around) {
    const style = this.clipboard.styleOf(element);
    return isUnseen(element, style) ? null : lookOf(element, style, around);
  }

  element(element, around, blocks) {
    const look = this.look(element, around);
    const tag = element.localName;
    if (!look) return;
    if (tag === "span") this.children(element, look, blocks);
    else if (tag === "br") blocks.line.break(look);
    else if (tag === "img") this.image(element, look, blocks);
    else if (tag === "hr") blocks.add("<hr>");
    else if (tag === "table") this.table(element, look, blocks);
    else if (tag === "ul" || tag === "ol") this.list(element, look, blocks);
    else if (tag === "li" && look.list) this.item(element, look, blocks);
    else if (tag === "details") this.spoiler(element, look, blocks);
    else if (element.matches(HEADINGS)) this.heading(element, look, blocks);
    else if (element.matches(QUOTATIONS)) this.quotation(element, look, blocks);
    else if (element.matches(PARAGRAPHS)) this.paragraph(element, look, blocks);
    else this.children(element, look, blocks);
  }

  paragraph(element, look, blocks) {
    const style = this.clipboard.styleOf(element);
    const marker = this.takeMarker(element);
    blocks.endLine();
    // Word makes a list of any lines that start with a dash, as dialogue does.
    if (/^[-–—―]$/.test(marker)) blocks.line.text(`${marker} `, look);
    else if (marker !== null) return blocks.add(this.wordItem(element, marker, look));
    this.children(element, look, blocks).endLine({ isWhole: element.localName === "p" });
    if (endsInRule(style)) blocks.add("<hr>");
  }

  /** There are two sizes of heading. The paste's greatest gets the first. */
  heading(element, look, blocks) {
    const [marker, inner] = [this.takeMarker(element), { ...look, isHeading: true }];
    blocks.endLine();
    if (marker) blocks.line.text(`${marker} `, inner);
    this.children(element, inner, blocks).endLine({ tag: rankOf(element) <= this.topRank ? "h3" : "h4", isWhole: true });
  }

  /** Word and LibreOffice make a quotation of each of its paragraphs. One that names its source takes in no other. */
  quotation(element, look, blocks) {
    const source = this.title(element, "cite");
    const last = blocks.endLine().list.at(-1);
    const isContinued = !source && typeof last === "string" && /^<blockquote>(?!<cite>)/.test(last);
    const start = isContinued ? blocks.list.pop().slice(0, -"</blockquote>".length) : `<blockquote>${source}`;
    blocks.add(`${start}${this.inside(element, look)}</blockquote>`);
  }

  spoiler(element, look, blocks) {
    const summary = this.title(element, "summary") || "<summary></summary>";
    blocks.add(`<details>${summary}${this.inside(element, look)}</details>`);
  }

  /** Takes out the `cite` or `summary` that starts an element, and gives its markup. */
  title(element, tag) {
    const [first, line] = [element.firstElementChild, new Line()];
    if (first?.localName !== tag || first.previousSibling?.textContent.trim()) return "";
    line.text(first.textContent, {});
    first.remove();
    return line.isBlank ? "" : `<${tag}>${line.markup}</${tag}>`;
  }

  list(element, look, blocks) {
    const list = { level: (look.list?.level ?? 0) + 1, next: element.localName === "ol" ? element.start : null };
    blocks.endLine();
    this.children(element, { ...look, list }, blocks).endLine();
  }

  item(element, look, blocks) {
    const { list } = look;
    const number = list.next === null ? null : element.value || list.next;
    const inner = this.children(element, look, new Blocks());
    if (number !== null) list.next = number + 1;
    blocks.add({ level: levelOf(element) || list.level, number, markup: inner.markup || BLANK_LINE });
  }

  /** Takes out the bullet or number that Word writes as text at the start of an item, and gives it. Null if there is none. */
  takeMarker(element) {
    if (!/level\d/.test(this.clipboard.styleOf(element)["mso-list"])) return null;
    const marker = [...element.querySelectorAll("span")].find((span) => this.clipboard.styleOf(span)["mso-list"] === "ignore");
    marker?.remove();
    return marker ? marker.textContent.trim() : "";
  }

  wordItem(element, marker, look) {
    const [list, level] = this.clipboard.styleOf(element)["mso-list"].split(/\s+/);
    const format = this.clipboard.rules.get(`@list ${list}:${level}`)?.["mso-level-number-format"];
    return { level: Number(level?.match(/\d+/)), number: numberOf(marker, format), markup: this.inside(element, look) };
  }

  /** A table of one cell is a copied cell or a frame, and gives what it holds. */
  table(element, look, blocks) {
    const shown = (parts, around) => [...parts].map((part) => [part, this.look(part, around)]).filter(([, inner]) => inner);
    const rows = shown(element.rows, look).map(([row, inner]) => shown(row.cells, inner));
    const cells = rows.flat();
    if (element.caption) this.element(element.caption, look, blocks);
    if (cells.length === 1) return this.children(...cells[0], blocks.endLine()).endLine();
    const markup = rows.map((row, index) => `<tr>${row.map((cell) => this.cell(...cell, rows.length - index)).join("")}</tr>`);
    if (cells.length) blocks.add(`<table><tbody>${markup.join("")}</tbody></table>`);
  }

  cell(element, look, rowsLeft) {
    const tag = element.localName;
    const spans = spanned("colspan", element.colSpan) + spanned("rowspan", Math.min(element.rowSpan, rowsLeft));
    return `<${tag}${spans}>${this.inside(element, { ...look, isHeading: tag === "th" })}</${tag}>`;
  }

  /** A picture from elsewhere would tell its host who reads the post. */
  image(element, look, blocks) {
    const source = attribute(element, "src").replace(this.origin, "");
    if (OUR_IMAGE.test(source)) blocks.line.image(source, attribute(element, "alt"), look);
    else this.lostPictures += 1;
  }
}

/** The markup of a `Clipboard`, and how many pictures it had to leave out. `origin` is this site's. */
export function converted(clipboard, origin) {
  const reading = new Reading(clipboard, origin);
  const { markup } = reading.children(clipboard.root, {}, new Blocks());
  return { markup, lostPictures: reading.lostPictures };
}
