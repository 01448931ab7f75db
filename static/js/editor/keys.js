// The keyboard. Nothing typed turns into a format by itself, so a leading "- " stays dialogue.

import { TextSelection, baseKeymap, chainCommands, goToNextCell, keymap, liftListItem, redo, sinkListItem, splitListItem, toggleMark, undo } from "../../vendor/prosemirror/prosemirror.js";
import { caretAt } from "./blocks.js";
import { around, marks, nodes } from "./schema.js";

export const marksInUse = ({ storedMarks, selection }) => storedMarks ?? selection.$from.marks();

/** A new line goes on with the formats that the toolbar shows: what was turned off stays off. */
const keepingMarks = (command) => (state, dispatch, view) => {
  return command(state, (tr) => dispatch(tr.setStoredMarks(marks.link.removeFromSet(marksInUse(state)))), view);
};

function leaveSummary({ tr, selection: { $from } }, dispatch) {
  if ($from.parent.type !== nodes.summary) return false;
  dispatch(caretAt(tr, $from.after()));
  return true;
}

export const breakLine = keepingMarks(({ tr }, dispatch) => {
  dispatch(tr.replaceSelectionWith(nodes.line_break.create()).scrollIntoView());
  return true;
});

const newBlock = keepingMarks(chainCommands(leaveSummary, splitListItem(nodes.item), baseKeymap.Enter));

/** What is selected goes first, so that the new line belongs where the caret is left. */
function enter(state, dispatch, view) {
  if (!state.selection.$from.sameParent(state.selection.$to)) dispatch(state.tr.deleteSelection());
  return newBlock(view.state, dispatch, view);
}

/** In a passage, "select all" takes its words first, so that typing over them stays in it. */
function selectPassage({ tr, doc, selection }, dispatch) {
  const passage = around(selection.$from, nodes.passage);
  const words = passage && TextSelection.between(doc.resolve(passage.from + 1), doc.resolve(passage.to - 1));
  if (!words || (selection.from <= words.from && selection.to >= words.to)) return false;
  dispatch(tr.setSelection(words));
  return true;
}

export const keys = (use) => keymap({
  ...baseKeymap,
  Enter: enter,
  "Shift-Enter": breakLine,
  Tab: goToNextCell(1),
  "Shift-Tab": goToNextCell(-1),
  "Mod-]": sinkListItem(nodes.item),
  "Mod-[": liftListItem(nodes.item),
  "Mod-a": chainCommands(selectPassage, baseKeymap["Mod-a"]),
  "Mod-b": toggleMark(marks.bold),
  "Mod-i": toggleMark(marks.italic),
  "Mod-u": toggleMark(marks.underline),
  "Mod-k": () => (use("link"), true),
  "Mod-z": undo,
  "Mod-y": redo,
  "Shift-Mod-z": redo,
});
