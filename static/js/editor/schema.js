// What a story can hold. Each node is written as the server stores it: see `rolnegro/common/richtext/cleaning.py`.

import { Schema, tableNodes } from "../../vendor/prosemirror/prosemirror.js";

const OUR_IMAGE = /^\/images\/[a-z0-9]+\/$/;
const ABSOLUTE = /^(https?:\/\/|mailto:)/i;

const element = (tag, spec) => ({ parseDOM: [{ tag }], toDOM: () => [tag, 0], ...spec });
const line = (tag) => element(tag, { content: "inline*", group: "block", defining: tag !== "p" });
const leaf = (tag, spec) => element(tag, { toDOM: () => [tag], ...spec });

const ordered_list = {
  content: "item+",
  group: "block",
  attrs: { start: { default: 1 } },
  parseDOM: [{ tag: "ol", getAttrs: ({ start }) => ({ start }) }],
  toDOM: ({ attrs: { start } }) => ["ol", start === 1 ? {} : { start }, 0],
};

const image = {
  inline: true,
  group: "inline",
  attrs: { src: {}, alt: { default: "" } },
  parseDOM: [{ tag: "img", getAttrs: (dom) => OUR_IMAGE.test(dom.getAttribute("src")) && { src: dom.getAttribute("src"), alt: dom.alt } }],
  toDOM: ({ attrs }) => ["img", attrs],
};

// `readers` holds characters' keys, with spaces between them. With neither readers nor a language, it is for the GM.
const passage = {
  content: "block+",
  isolating: true,
  selectable: false,
  attrs: { readers: { default: "" }, language: { default: "" }, unnamed: { default: false } },
  parseDOM: [
    { tag: "aside[data-for]", getAttrs: ({ dataset }) => ({ readers: dataset.for }) },
    { tag: "aside[data-language]", getAttrs: ({ dataset }) => ({ language: dataset.language, unnamed: "unnamed" in dataset }) },
  ],
  toDOM: ({ attrs: { readers, language, unnamed } }) => {
    return ["aside", language ? { "data-language": language, "data-unnamed": unnamed ? "" : null } : { "data-for": readers }, 0];
  },
};

const link = {
  attrs: { href: {} },
  inclusive: false,
  parseDOM: [{ tag: "a", getAttrs: (dom) => ABSOLUTE.test(dom.getAttribute("href")) && { href: dom.getAttribute("href") } }],
  toDOM: ({ attrs }) => ["a", attrs, 0],
};

export const schema = new Schema({
  nodes: {
    doc: { content: "(block | passage)+" },
    paragraph: line("p"),
    heading: line("h3"),
    subheading: line("h4"),
    source: line("cite"),
    quote: element("blockquote", { content: "block+", group: "block", defining: true }),
    // With a required summary, deleting from a quote into a spoiler would throw. `repairs` puts back one that is lost.
    spoiler: element("details", { content: "summary? block+", group: "block", defining: true }),
    summary: element("summary", { content: "inline*" }),
    bullet_list: element("ul", { content: "item+", group: "block" }),
    ordered_list,
    item: element("li", { content: "block+", defining: true }),
    rule: leaf("hr", { group: "block" }),
    ...tableNodes({ tableGroup: "block", cellContent: "block+" }),
    passage,
    text: { group: "inline" },
    line_break: leaf("br", { inline: true, group: "inline", selectable: false, leafText: () => "\n" }),
    image,
  },
  marks: {
    link,
    bold: element("b", { parseDOM: [{ tag: "b" }, { tag: "strong" }] }),
    italic: element("i", { parseDOM: [{ tag: "i" }, { tag: "em" }] }),
    underline: element("u"),
    strike: element("s"),
  },
});

export const { nodes, marks } = schema;
export const isBlank = (node) => node?.type === nodes.paragraph && !node.childCount;

/** The innermost node of one of these types around a position, with where it starts and ends. */
export function around($pos, ...types) {
  for (let depth = $pos.depth; depth > 0; depth--) {
    const node = $pos.node(depth);
    if (types.includes(node.type)) return { node, from: $pos.before(depth), to: $pos.after(depth) };
  }
  return null;
}
