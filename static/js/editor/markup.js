// Between a field's value and the editor's document. A value is plain text, or `RICH` and markup.

import { DOMParser as SchemaParser, DOMSerializer } from "../../vendor/prosemirror/prosemirror.js";
import { isBlank, nodes, schema } from "./schema.js";

export const RICH = "<!--rich-->";
const TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
const MISPLACED_PASSAGE = "aside aside, aside:not([data-for], [data-language]), :not(aside):is([data-for], [data-language])";
const MORE_THAN_TEXT = /https?:\/\/|www\.|<!--rich|<aside/i; // To the server, if it comes as plain text.
const inert = document.implementation.createHTMLDocument();

export const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** A body that fetches and runs nothing. Even parsing a style or a handler breaks the CSP, so each gets a `data-` first. */
export function parsed(html) {
  const unstyled = html
    .replace(/<style\b[^]*?(<\/style>|$)|<(base|link|meta)\b[^>]*>/gi, "")
    .replace(TAG, (tag) => tag.replace(/([\s"'])(style|on[a-z]+)(?=\s*=)/gi, "$1data-$2"));
  return new DOMParser().parseFromString(`<!doctype html><body>${unstyled}`, "text/html").body;
}

/** Where it is not clear which words a passage covers, all of them are for the GM until the writer says otherwise. */
export function documentOf(markup) {
  const isUnclear = parsed(markup).querySelector(MISPLACED_PASSAGE);
  const body = parsed(isUnclear ? `<aside data-for="">${markup.replace(/<(\/?)aside\b/gi, "<$1div")}</aside>` : markup);
  for (const line of body.querySelectorAll("p:has(> br:only-child)")) if (!line.textContent) line.replaceChildren();
  return SchemaParser.fromSchema(schema).parse(body, { preserveWhitespace: true });
}

/** One empty line starts a paragraph, and each further one is a blank line. */
export function plainAsMarkup(text) {
  const gap = (breaks) => (breaks.length === 1 ? "<br>" : "</p><p>".repeat(breaks.length - 1));
  return `<p>${escaped(text).replace(/\n+/g, gap)}</p>`;
}

export function markupOf(fragment) {
  const holder = inert.createElement("div");
  DOMSerializer.fromSchema(schema).serializeFragment(fragment, { document: inert }, holder);
  return holder.innerHTML.replace(/<(p|h3|h4)><\/\1>/g, "<p><br></p>").replaceAll("<cite></cite>", "<p><br></p>");
}

/** What the field sends: plain text where the server would make the same of it, and markup otherwise. */
export function valueOf(doc) {
  const blocks = doc.children.filter((block) => block.type !== nodes.passage || !block.children.every(isBlank));
  while (isBlank(blocks[0])) blocks.shift();
  while (isBlank(blocks.at(-1))) blocks.pop();
  const markup = markupOf(nodes.doc.create(null, blocks).content);
  if (/<(?!\/?p>|br>)/.test(markup)) return RICH + markup;
  const text = blocks.map((block) => (isBlank(block) ? "\n" : `${block.textContent}\n\n`)).join("").trim();
  if (!text) return "";
  const isSame = plainAsMarkup(text) === markup.replaceAll("<p><br></p>", "<p></p>");
  return isSame && !MORE_THAN_TEXT.test(text) ? text : RICH + markup;
}
