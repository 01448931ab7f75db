// Where the editor draws a document otherwise than it is stored.

import { Decoration, DecorationSet, Plugin } from "../../vendor/prosemirror/prosemirror.js";
import { nodes } from "./schema.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const block = (className) => () => {
  const dom = Object.assign(document.createElement("div"), { className });
  return { dom, contentDOM: dom };
};

// A real `details` would fold at a tap or a space in its summary.
const nodeViews = { spoiler: block("editor__spoiler"), summary: block("editor__summary") };

/** Each outermost block runs in the direction of its first letter, as in `rolnegro/common/richtext/showing.py`. */
function decorations({ doc }) {
  const found = [];
  doc.descendants(({ type, nodeSize, isTextblock, textContent }, pos, parent) => {
    const add = (attributes) => found.push(Decoration.node(pos, pos + nodeSize, attributes));
    const isOutermost = type !== nodes.passage && [nodes.doc, nodes.passage].includes(parent.type);
    if (isOutermost && RIGHT_TO_LEFT.test(textContent)) add({ dir: "auto" });
    // The page may have only its title above the editor, and a screen reader expects no level to be skipped.
    if ([nodes.heading, nodes.subheading].includes(type)) add({ "aria-level": 2 });
    return !isTextblock;
  });
  return DecorationSet.create(doc, found);
}

export const drawing = () => new Plugin({ props: { nodeViews, decorations } });
