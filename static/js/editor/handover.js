// From the plain field to the editor: its words, its selection, and the formats of what was pasted into it.

import { EditorState, Selection, TextSelection } from "../../vendor/prosemirror/prosemirror.js";
import { endWithALine } from "./blocks.js";
import { linkAddresses } from "./links.js";
import { RICH, documentOf, plainAsMarkup } from "./markup.js";

// Noncharacters, which no text holds.
const [START, END, PASTE] = ["\ufdd0", "\ufdd1", "\ufdd2"];

function positionOf(sign, doc) {
  let found = null;
  doc.descendants(({ text }, pos) => {
    if (text?.includes(sign)) found ??= pos + text.indexOf(sign);
  });
  return found;
}

/** Takes a sign out of the document, and says where it was. */
function take(sign, tr) {
  const pos = positionOf(sign, tr.doc);
  if (pos !== null) tr.delete(pos, pos + sign.length);
  return pos;
}

function pasteAgain(view, sign, { html }) {
  const { tr } = view.state;
  const pos = take(sign, tr);
  if (pos === null) return;
  view.dispatch(tr.setSelection(TextSelection.create(tr.doc, pos)));
  view.pasteHTML(html);
}

function fromPlain(view, { value, selectionStart: start, selectionEnd: end }, pastes) {
  const signs = pastes.map((_, index) => PASTE + index + PASTE);
  let text = value.slice(0, start) + START + value.slice(start, end) + END + value.slice(end);
  pastes.forEach((paste, index) => (text = text.replace(paste.text, signs[index])));
  view.updateState(EditorState.create({ doc: documentOf(plainAsMarkup(text)), plugins: view.state.plugins }));
  pastes.forEach((paste, index) => pasteAgain(view, signs[index], paste));

  const { tr } = view.state;
  const [from, to] = [take(START, tr), take(END, tr)];
  tr.setSelection(TextSelection.create(tr.doc, from, to));
  return linkAddresses(tr, 0, tr.doc.content.size);
}

/** Shows what the field holds, with nothing to undo. */
export function handOver(view, field, pastes = []) {
  const isPlain = !field.value.startsWith(RICH);
  const tr = isPlain ? fromPlain(view, field, pastes) : EditorState.create({ doc: documentOf(field.value) }).tr;
  endWithALine(tr);
  const selection = isPlain ? tr.selection : Selection.atEnd(tr.doc);
  view.updateState(EditorState.create({ doc: tr.doc, selection, plugins: [...view.state.plugins] }));
}
