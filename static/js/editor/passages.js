// A passage for some readers is a block at the top level. Words enter or leave it only when the writer says so:
// any other change that would move words between readers is refused, and what is copied from it stays a passage.

import { Fragment, Plugin, Selection, Slice, TextSelection, closeHistory, isHistoryTransaction } from "../../vendor/prosemirror/prosemirror.js";
import { unwrap, wrap } from "./blocks.js";
import { documentOf, markupOf } from "./markup.js";
import { around, isBlank, nodes } from "./schema.js";

const ON_PURPOSE = "changes readers";
const isPassage = (node) => node?.type === nodes.passage;
const audienceOf = (block) => (isPassage(block) ? `${block.attrs.readers}/${block.attrs.language}` : "everyone");
const onPurpose = (tr) => closeHistory(tr).setMeta(ON_PURPOSE, true);

export const passageAround = ($pos) => around($pos, nodes.passage);
export const setReaders = (tr, { from }, attrs) => onPurpose(tr.setNodeMarkup(from, null, attrs));
export const removePassage = (tr, passage) => onPurpose(unwrap(tr, passage));

const staysWhole = ($pos) => around($pos, nodes.table, nodes.spoiler, nodes.passage);

/** Splits the blocks around a position, and gives the place between the halves. Tables, spoilers and passages stay whole. */
function cutAt(tr, pos, side) {
  let $pos = tr.doc.resolve(pos);
  if (staysWhole($pos)) return side < 0 ? $pos.before(1) : $pos.after(1);
  while ($pos.depth && !($pos.nodeBefore && $pos.nodeAfter)) {
    const isAtStart = $pos.nodeAfter ? true : !$pos.nodeBefore && side < 0;
    $pos = tr.doc.resolve(isAtStart ? $pos.before() : $pos.after());
  }
  if ($pos.depth) tr.split($pos.pos, $pos.depth);
  return $pos.pos + $pos.depth;
}

const textAround = ({ doc, selection: { $from, $to } }) => [
  $from.parent.inlineContent ? doc.textBetween($from.start(), $from.pos, "", leafText) : "",
  $to.parent.inlineContent ? doc.textBetween($to.pos, $to.end(), "", leafText) : "",
];
const leafText = ({ type }) => (type === nodes.line_break ? "\n" : "\ufffc");

/** Whether cutting here would leave a broken sentence, stanza, list or quotation, and so show where a passage was. */
function wouldShow(tr, { language }) {
  const { $from, $to } = tr.selection;
  if (!$from.depth || $from.index(0) !== $to.index(0) || [$from, $to].some(staysWhole)) return false;
  const block = $from.node(1);
  const [start, end] = tr.selection.empty ? [$from.start(), $from.end()] : [$from.pos, $to.pos];
  const [before, after] = [tr.doc.textBetween($from.start(1), start, "", leafText), tr.doc.textBetween(end, $to.end(1), "", leafText)];
  if (!before.trim() || !after.trim()) return false;
  return !block.isTextblock || !(language || (/[.!?…:]["”»)]? +$/.test(before) && /^ /.test(after)));
}

/** Takes the selection out of its block, which closes up as if it had never been there, into a passage after it. */
function liftOut(tr, attrs) {
  const { $from, $to, empty } = tr.selection;
  const [from, to] = empty ? [$from.start(), $from.end()] : [$from.pos, $to.pos];
  const taken = $from.node(1).cut(from - $from.start(1), to - $from.start(1));
  const [before, after] = empty ? ["", ""] : textAround(tr);
  const spareBefore = / $/.test(before) ? !/^[\p{L}\p{N}]/u.test(after) : /\n$/.test(before) && /^(\n|$)/.test(after);
  const spareAfter = !spareBefore && /(^|\n)$/.test(before) && /^\s/.test(after);
  const isWholeLine = !before && !after;
  tr.deleteRange(isWholeLine ? $from.before() : from - spareBefore, isWholeLine ? $to.after() : to + spareAfter);
  const at = tr.mapping.map($from.after(1));
  tr.insert(at, nodes.passage.create(attrs, taken));
  return tr.setSelection(Selection.near(tr.doc.resolve(at + taken.nodeSize + 1), -1));
}

/** Deletes the spaces and line breaks on each side of a selection. Left at an edge, they would show where it was cut. */
function closeUp(tr) {
  const { $from, $to } = tr.selection;
  const [before, after] = textAround(tr);
  tr.delete($to.pos, $to.pos + after.length - after.trimStart().length);
  tr.delete($from.pos - before.length + before.trimEnd().length, $from.pos);
}

/** Makes a passage of the selection, or of the caret's paragraph. Passages within it keep their own readers. */
export function makePassage({ tr, selection }, attrs) {
  if (wouldShow(tr, attrs)) return onPurpose(liftOut(tr, attrs));
  if (!selection.empty && ![selection.$from, selection.$to].some(staysWhole)) closeUp(tr);
  const { $from, $to, empty } = tr.selection;
  if (empty && !$from.depth) tr.insert($from.pos, nodes.paragraph.create());
  const [start, end] = !empty ? [$from.pos, $to.pos] : $from.depth ? [$from.start(), $from.end()] : [$from.pos, $from.pos + 2];
  let to = cutAt(tr, end, 1);
  const steps = tr.steps.length;
  const from = cutAt(tr, start, -1);
  to = tr.mapping.slice(steps).map(to);

  const runs = [];
  tr.doc.forEach((block, pos) => {
    if (pos < from || pos >= to || isPassage(block)) return;
    if (runs[0]?.to !== pos) runs.unshift({ from: pos });
    runs[0].to = pos + block.nodeSize;
  });
  for (const run of runs) wrap(tr, run.from, run.to, nodes.passage.create(attrs));
  if (runs.length) tr.setSelection(Selection.near(tr.doc.resolve(tr.doc.resolve(runs.at(-1).from + 1).end()), -1));
  return onPurpose(tr);
}

/** Puts top-level blocks at a position, or after the table, spoiler or passage that it is in. */
export function insertAtTop(tr, pos, blocks) {
  const $pos = tr.doc.resolve(pos);
  const replaces = $pos.depth === 1 && isBlank($pos.parent);
  const at = replaces ? $pos.before() : cutAt(tr, pos, 1);
  tr.replaceWith(at, replaces ? $pos.after() : at, blocks);
  return tr.setSelection(Selection.near(tr.doc.resolve(at + blocks.size), -1)).scrollIntoView();
}

/** A selection over a passage's edge is deleted on each side apart, so that what is left of the two is not joined. */
class SelectionOverAnEdge extends TextSelection {
  replace(tr, content = Slice.empty) {
    const { $from, $to } = this;
    tr.delete($to.start(1), $to.pos).delete($from.after(1), $to.before(1)).delete($from.pos, $from.end(1));
    tr.setSelection(Selection.near(tr.doc.resolve($from.pos)));
    if (content.size) tr.selection.replace(tr, content);
  }

  replaceWith(tr, node) {
    this.replace(tr);
    tr.selection.replaceWith(tr, node);
  }
}

function appendTransaction(_, __, { tr, selection }) {
  const { $anchor, $head } = selection;
  const isOverAnEdge = $anchor.index(0) !== $head.index(0) && (passageAround($anchor) || passageAround($head));
  return isOverAnEdge && selection.constructor === TextSelection ? tr.setSelection(new SelectionOverAnEdge($anchor, $head)) : null;
}

/** Adds to each audience's count the letters and images that it has between two positions, times `sign`. */
function count(counts, doc, from, to, sign) {
  let audience;
  doc.nodesBetween(from, to, (node, pos, parent) => {
    if (parent === doc) audience = audienceOf(node);
    if (node.isInline) counts[audience] = (counts[audience] ?? 0) + sign * (Math.min(to, pos + node.nodeSize) - Math.max(from, pos));
  });
}

/** Whether one audience loses words that were not selected, while another gains some. */
function movesWords(tr, { doc, selection }) {
  const gains = {};
  count(gains, tr.doc, 0, tr.doc.content.size, 1);
  count(gains, doc, 0, doc.content.size, -1);
  for (const { $from, $to } of selection.ranges) count(gains, doc, $from.pos, $to.pos, 1);
  return Object.values(gains).some((gain) => gain < 0) && Object.values(gains).some((gain) => gain > 0);
}

// The last secret copied on this page, for when it comes back as plain text.
let copied;
const wordsOf = (text) => text?.replace(/\s/g, "");

function transformCopied(slice, { state }) {
  let { content } = slice;
  const passage = passageAround(state.selection.$from);
  if (passage && content.size && !content.content.some(isPassage)) {
    const wrappers = nodes.passage.contentMatch.findWrapping(content.firstChild.type);
    content = Fragment.from(passage.node.copy(wrappers.reduceRight((inner, type) => Fragment.from(type.create(null, inner)), content)));
  }
  copied = content.content.some(isPassage) ? new Slice(content, 0, 0) : null;
  return copied ?? slice;
}

function transformPasted(slice) {
  const [words, secret] = [slice, copied].map((one) => wordsOf(one?.content.textBetween(0, one.content.size)));
  return words && words === secret ? copied : slice;
}

/** Ordinary blocks that are pasted into a passage get its readers, even when they come with another passage. */
function keptSecret(blocks, passage) {
  const kept = [];
  blocks.forEach((block, _, index) => {
    if (isPassage(block)) return kept.push(block);
    const before = index && !isPassage(blocks.child(index - 1)) ? kept.pop().content : Fragment.empty;
    kept.push(passage.copy(before.addToEnd(block)));
  });
  return Fragment.from(kept);
}

/** Within a passage for the same readers, a pasted one is just its words. Anywhere else it is a block of its own. */
function place(tr, { content }) {
  const here = passageAround(tr.selection.$from)?.node;
  const pasted = documentOf(markupOf(content)).content;
  const blocks = here ? keptSecret(pasted, here) : pasted;
  if (!here || blocks.content.some((block) => audienceOf(block) !== audienceOf(here))) return insertAtTop(tr, tr.selection.from, blocks);
  const inner = blocks.content.reduce((all, block) => all.append(block.content), Fragment.empty);
  return tr.replaceSelection(Slice.maxOpen(inner, false)).scrollIntoView();
}

function handlePaste(view, _, slice) {
  if (!slice.content.content.some(isPassage)) return false;
  view.dispatch(place(view.state.tr.deleteSelection(), slice));
  return true;
}

function handleDrop(view, { clientX: left, clientY: top }, slice, isMoved) {
  if (!slice.content.content.some(isPassage)) return false;
  const { tr } = view.state;
  const { pos } = view.posAtCoords({ left, top });
  if (isMoved) tr.deleteSelection();
  view.dispatch(place(tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.map(pos)))), slice));
  view.focus();
  return true;
}

export const passages = () => new Plugin({
  filterTransaction: (tr, state) => !tr.docChanged || tr.getMeta(ON_PURPOSE) || isHistoryTransaction(tr) || !movesWords(tr, state),
  appendTransaction,
  props: { transformCopied, transformPasted, handlePaste, handleDrop },
});
