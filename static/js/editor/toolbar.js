// What each of the editor's buttons does, when it is pressed, and when it is offered.

import { addColumnAfter, addRowAfter, deleteColumn, deleteRow, deleteTable, redo, toggleMark, undo } from "../../vendor/prosemirror/prosemirror.js";
import { insertRule, insertTable, leave, listAround, toggleHeading, toggleList, toggleWrapper } from "./blocks.js";
import { breakLine, marksInUse } from "./keys.js";
import { linkAsker, linkAt } from "./links.js";
import { removePassage } from "./passages.js";
import { readersPanel } from "./readers.js";
import { around, marks, nodes, schema } from "./schema.js";

const DASH = /^\s*[-–—]/;
const within = (type) => ({ selection }) => around(selection.$from, type);
const [inTable, inPassage] = [within(nodes.table), within(nodes.passage)];

const hasMark = (type) => (state) => {
  const { from, to, empty } = state.selection;
  return empty ? type.isInSet(marksInUse(state)) : state.doc.rangeHasMark(from, to, type);
};

function isSpeaking(state) {
  const { $from, empty } = state.selection;
  const run = empty ? $from.nodeBefore : $from.nodeAfter;
  return hasMark(marks.bold)(state) && DASH.test(run?.text ?? "");
}

/** Dialogue is bold, and starts with a dash. */
function speak(state, dispatch) {
  if (isSpeaking(state)) return toggleMark(marks.bold)(state, dispatch);
  const { tr, selection: { from, to, $from } } = state;
  const bold = marks.bold.create();
  tr.addMark(from, to, bold);
  if ($from.parent.inlineContent && !DASH.test(tr.doc.textBetween(from, to))) tr.insert(from, schema.text("- ", [bold]));
  return dispatch(tr.setStoredMarks(from === to ? [bold] : null));
}

const markTool = (type) => ({ run: toggleMark(type), isOn: hasMark(type) });
const headingTool = (type) => ({ run: toggleHeading(type), isOn: within(type) });
const listTool = (type) => ({ run: toggleList(type), isOn: (state) => listAround(state)?.node.type === type });
// The library leaves a table's last row or column alone.
const shrink = (command) => ({ run: (state, dispatch) => command(state, dispatch) || deleteTable(state, dispatch) });

function toolsOf(editor, readers) {
  const takesPassages = () => editor.field.matches("[data-passages]");
  return {
    ...Object.fromEntries(["bold", "italic", "underline", "strike"].map((name) => [name, markTool(marks[name])])),
    dialogue: { run: speak, isOn: isSpeaking },
    heading: headingTool(nodes.heading),
    subheading: headingTool(nodes.subheading),
    list: listTool(nodes.bullet_list),
    numbers: listTool(nodes.ordered_list),
    quote: { run: toggleWrapper(nodes.quote), isOn: within(nodes.quote) },
    spoiler: { run: toggleWrapper(nodes.spoiler, editor.words.spoiler), isOn: within(nodes.spoiler) },
    link: { run: linkAsker(editor), isOn: linkAt },
    rule: { run: insertRule },
    break: { run: breakLine },
    undo: { run: undo },
    redo: { run: redo },
    table: { run: insertTable, isOffered: (state) => !inTable(state) },
    "add-row": { run: addRowAfter },
    "add-column": { run: addColumnAfter },
    "remove-row": shrink(deleteRow),
    "remove-column": shrink(deleteColumn),
    "remove-table": { run: deleteTable },
    "above-table": { run: leave(nodes.table, false) },
    "below-table": { run: leave(nodes.table, true) },
    secret: { run: () => readers.open(false), isOffered: takesPassages },
    language: { run: () => readers.open(true), isOffered: () => readers.hasLanguages },
    readers: { run: () => readers.open(), isOffered: takesPassages },
    "remove-passage": { run: (state, dispatch) => dispatch(removePassage(state.tr, inPassage(state))) },
    "above-passage": { run: leave(nodes.passage, false) },
    "below-passage": { run: leave(nodes.passage, true) },
  };
}

/** Each row of buttons is one stop for Tab, and the arrows move along it. */
function steer(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button:not([hidden])")];
  const at = buttons.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to).focus();
}

export function toolbar(editor) {
  const { view, box } = editor;
  const readers = readersPanel(editor);
  const tools = toolsOf(editor, readers);
  const [more, menu, forTable, forPassage] = ["[data-tool=more]", ".editor__menu", ".editor__table", ".editor__passage"].map((one) => box.querySelector(one));
  const rows = box.querySelectorAll("[role=toolbar]");
  for (const row of rows) row.addEventListener("keydown", steer);

  function update() {
    const { state } = view;
    readers.follow(state);
    for (const button of box.querySelectorAll("[data-tool]")) {
      const { isOn, isOffered } = tools[button.dataset.tool] ?? {};
      if (isOn) button.setAttribute("aria-pressed", Boolean(isOn(state)));
      if (isOffered) button.hidden = !isOffered(state);
    }
    for (const row of rows) row.querySelectorAll("button:not([hidden])").forEach((button, at) => (button.tabIndex = at ? -1 : 0));
    more.setAttribute("aria-expanded", !menu.hidden);
    forTable.hidden = !menu.hidden || readers.isOpen() || !inTable(state);
    forPassage.hidden = !menu.hidden || readers.isOpen() || !inPassage(state);
  }

  function use(name) {
    menu.hidden = name !== "more" || !menu.hidden;
    if (menu.hidden) view.focus();
    else menu.scrollIntoView({ block: "nearest" });
    tools[name]?.run(view.state, view.dispatch, view);
    update();
  }

  // Closing a panel changes no document. A click on a tick comes before its change, which an update would take back.
  for (const type of ["focusin", "click"]) box.addEventListener(type, ({ target }) => target.closest("input, select") || update());
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && use("more"));
  return { use, update };
}
