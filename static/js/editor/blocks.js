// Commands that make and unmake blocks: headings, quotes, spoilers, lists, rules and tables.

import { Fragment, Plugin, ReplaceAroundStep, Selection, Slice, liftListItem, setBlockType, wrapInList } from "../../vendor/prosemirror/prosemirror.js";
import { around, isBlank, nodes } from "./schema.js";

const LISTS = [nodes.bullet_list, nodes.ordered_list];
const holdsBlocks = ({ type }) => ![...LISTS, nodes.table, nodes.table_row].includes(type);

export const caretAt = (tr, pos) => tr.setSelection(Selection.near(tr.doc.resolve(pos))).scrollIntoView();
export const listAround = ({ selection }) => around(selection.$from, ...LISTS);

/** Under a quote, a table or a passage there is always a line to tap. Blank lines at the end are not sent. */
export function endWithALine(tr) {
  return tr.doc.lastChild.isTextblock ? tr : tr.insert(tr.doc.content.size, nodes.paragraph.create());
}

/** Keeps the last line, and a summary on each spoiler. */
export const repairs = ({ words }) => new Plugin({
  appendTransaction(changes, _, { tr, doc, schema }) {
    if (!changes.some(({ docChanged }) => docChanged)) return null;
    doc.descendants(({ type, firstChild }, pos) => {
      if (type !== nodes.spoiler || firstChild.type === nodes.summary) return;
      tr.insert(tr.mapping.map(pos + 1), nodes.summary.create(null, schema.text(words.spoiler)));
    });
    return endWithALine(tr).docChanged ? tr : null;
  },
});

/** Puts the blocks between two positions at the end of a new node. Says whether it can hold them. */
export function wrap(tr, from, to, wrapper) {
  if (!wrapper.type.validContent(wrapper.content.append(tr.doc.slice(from, to).content))) return false;
  const slice = new Slice(Fragment.from(wrapper), 0, 0);
  return !tr.maybeStep(new ReplaceAroundStep(from, to, from, to, slice, wrapper.nodeSize - 1, true)).failed;
}

/** Leaves a node's blocks in its place. A source or a summary stays as a paragraph, unless it only says `usual`. */
export function unwrap(tr, { node, from, to }, usual = "") {
  const title = [nodes.source, nodes.summary].includes(node.firstChild.type) ? node.firstChild : null;
  const kept = Fragment.from(title && title.textContent !== usual ? nodes.paragraph.create(null, title.content) : null);
  return tr.step(new ReplaceAroundStep(from, to, from + 1 + (title?.nodeSize ?? 0), to - 1, new Slice(kept, 0, 0), kept.size));
}

export const toggleWrapper = (type, summary) => (state, dispatch) => {
  const { tr, selection: { $from, $to } } = state;
  const current = around($from, type);
  if (current) return dispatch(unwrap(tr, current, summary));
  const range = $from.blockRange($to, holdsBlocks);
  const wrapper = type.create(null, summary && nodes.summary.create(null, state.schema.text(summary)));
  if (range && wrap(tr, range.start, range.end, wrapper)) dispatch(tr.scrollIntoView());
};

export const toggleHeading = (type) => (state, dispatch) => {
  return setBlockType(state.selection.$from.parent.type === type ? nodes.paragraph : type)(state, dispatch);
};

export const toggleList = (type) => (state, dispatch) => {
  const list = listAround(state);
  if (!list) return wrapInList(type)(state, dispatch);
  if (list.node.type === type) return liftListItem(nodes.item)(state, dispatch);
  return dispatch(state.tr.setNodeMarkup(list.from, type, {}));
};

/** Adds a block after the caret's line, or before it if that is blank, and moves the caret in or past it. */
const insert = (block) => (state, dispatch) => {
  const { tr, selection: { $to } } = state;
  const pos = !$to.parent.isTextblock ? $to.pos : isBlank($to.parent) ? $to.before() : $to.after();
  tr.insert(pos, block);
  const end = pos + block.nodeSize;
  if (!tr.doc.resolve(end).nodeAfter?.isTextblock) tr.insert(end, nodes.paragraph.create());
  dispatch(caretAt(tr, pos + 1));
};

const row = (type) => nodes.table_row.create(null, [type.createAndFill(), type.createAndFill()]);
export const insertTable = insert(nodes.table.create(null, [nodes.table_header, nodes.table_cell, nodes.table_cell].map(row)));
export const insertRule = insert(nodes.rule.create());

/** Goes to a blank line just above or below the node of this type that the caret is in. */
export const leave = (type, isBelow) => (state, dispatch) => {
  const { tr } = state;
  const { from, to } = around(state.selection.$from, type);
  const $edge = tr.doc.resolve(isBelow ? to : from);
  const hasLine = isBlank(isBelow ? $edge.nodeAfter : $edge.nodeBefore);
  if (!hasLine) tr.insert($edge.pos, nodes.paragraph.create());
  dispatch(caretAt(tr, $edge.pos + (hasLine && !isBelow ? -1 : 1)));
};
