// A paste from elsewhere keeps its paragraphs, bold and italics. What is declared wins over what a tag suggests:
// Google Docs wraps everything in a `b` of normal weight, and marks the real bold on spans.

import { escaped, parsed } from "./markup.js";

const BLOCKS = "p, div, li, tr, dt, dd, h1, h2, h3, h4, h5, h6, blockquote, pre, section, article, header, footer, figure, details, summary, hr";

/** The last value given to a property. Word's `mso-bidi-font-weight` is not `font-weight`. */
const declared = (css, property) => [...css.matchAll(new RegExp(`(?:^|[;\\s])${property}\\s*:\\s*([\\w-]+)`, "gi"))].at(-1)?.[1].toLowerCase();

/** Word keeps the look of a named style in a style sheet. */
function classRules(html) {
  const rules = new Map();
  for (const [, sheet] of html.matchAll(/<style\b[^>]*>([^]*?)<\/style>/gi)) {
    for (const [selectors, css] of sheet.split("}").map((rule) => rule.split("{"))) {
      for (const [, name] of selectors.matchAll(/\.([\w-]+)\s*(?:,|$)/g)) rules.set(name, css);
    }
  }
  return rules;
}

function lookOf(element, around, rules) {
  const css = [...[...element.classList].map((name) => rules.get(name)), element.getAttribute("data-style")].join(";");
  const [weight, slant, spacing] = ["font-weight", "font-style", "white-space"].map((name) => declared(css, name)).map((value) => (value === "inherit" ? undefined : value));
  return {
    bold: weight ? weight.startsWith("bold") || Number(weight) >= 600 : around.bold || element.matches("b, strong"),
    italic: slant ? slant === "italic" || slant === "oblique" : around.italic || element.matches("i, em"),
    lines: spacing ? spacing.startsWith("pre") : around.lines || element.matches("pre"),
  };
}

function written({ text, bold, italic }) {
  const words = escaped(text.replace(/ +/g, " ")).replaceAll("\n", "<br>");
  const slanted = italic ? `<i>${words}</i>` : words;
  return bold ? `<b>${slanted}</b>` : slanted;
}

/** The markup inside each paragraph of a clipboard's HTML. */
export function pastedParagraphs(html) {
  const rules = classRules(html);
  const paragraphs = [[]];

  function add(text, { bold = false, italic = false }) {
    const last = paragraphs.at(-1).at(-1);
    if (last?.bold === bold && last.italic === italic) last.text += text;
    else if (last || text.trim()) paragraphs.at(-1).push({ text, bold, italic });
  }

  function read(node, around) {
    if (node instanceof Text) return add(node.data.replace(around.lines ? /[^\S\n]/g : /\s/g, " "), around);
    if (node.nodeName === "BR") return add("\n", around);
    const isElement = node instanceof Element;
    const look = isElement ? lookOf(node, around, rules) : around;
    const isBlock = isElement && node.matches(BLOCKS);
    if (isBlock) paragraphs.push([]);
    for (const child of node.childNodes) read(child, look);
    if (isBlock) paragraphs.push([]);
    if (isElement && node.matches("td, th")) add(" ", around);
  }

  read(parsed(html, { USE_PROFILES: { html: true } }), {});
  return paragraphs.filter((runs) => runs.length).map((runs) => runs.map(written).join(""));
}
