// Puts ProseMirror in a story field's place. The field stays in the form, out of sight, and always holds the value.

import { EditorState, EditorView, Plugin, Selection, TextSelection, gapCursor, history, tableEditing } from "../../vendor/prosemirror/prosemirror.js";
import { repairs } from "./blocks.js";
import { descriptions } from "./descriptions.js";
import { handOver } from "./handover.js";
import { keys } from "./keys.js";
import { typedAddresses } from "./links.js";
import { valueOf } from "./markup.js";
import { mentions } from "./mentions.js";
import { passages } from "./passages.js";
import { pastes } from "./pastes.js";
import { passageLabels } from "./readers.js";
import { schema } from "./schema.js";
import { toolbar } from "./toolbar.js";
import { uploader } from "./uploads.js";
import { drawing } from "./views.js";

function attributesFor(field) {
  const copied = ["aria-describedby", "aria-invalid"].filter((name) => field.hasAttribute(name));
  return {
    ...Object.fromEntries(copied.map((name) => [name, field.getAttribute(name)])),
    class: "editor__page prose",
    role: "textbox",
    "aria-multiline": true,
    "aria-required": field.required,
    "aria-label": field.labels[0]?.textContent ?? field.name,
  };
}

/** Whatever gives the field the focus means the editor. The browser's own "fill this in" needs it left there. */
function standIn(field, view, show) {
  let complaining = false;
  field.addEventListener("invalid", () => (complaining = true));
  field.addEventListener("keydown", () => view.focus());
  field.addEventListener("input", ({ isTrusted }) => isTrusted && (show(), view.focus()));
  field.addEventListener("focus", () => {
    if (complaining) return (complaining = false);
    const { tr, doc } = view.state;
    const isAllSelected = field.value && field.selectionEnd - field.selectionStart === field.value.length;
    if (isAllSelected) view.dispatch(tr.setSelection(TextSelection.between(Selection.atStart(doc).$from, Selection.atEnd(doc).$to)));
    view.focus();
  });
  if (document.activeElement === field) view.focus();
  field.tabIndex = -1;
  field.setAttribute("aria-hidden", "true");
  const [label] = field.labels;
  label?.removeAttribute("for");
  label?.addEventListener("click", () => view.focus());
}

/** `parts` is the markup of the menu and the panels, with the editor's words in the reader's language. */
function addParts(field, parts) {
  const box = field.closest(".editor");
  const status = box.querySelector(".editor__status");
  box.toggleAttribute("data-keep", true);
  status.insertAdjacentHTML("beforebegin", parts);
  status.after(box.querySelector(".editor__images"));
  const names = Object.assign(box.querySelector("[role=listbox]"), { id: `${field.id}-names` });
  box.querySelector(".editor__tools").before(names);
  // Enter in a panel's field would send the post.
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input, select") && event.preventDefault());
  return { field, box, words: box.querySelector(".editor__parts").dataset, say: (text) => (status.textContent = text) };
}

export function mount(field, { parts, uploadUrl, earlyPastes }) {
  const editor = addParts(field, parts);
  const view = new EditorView((dom) => field.after(dom), { state: EditorState.create({ schema }), attributes: attributesFor(field) });
  view.dom.style.setProperty("--rows", field.rows);
  editor.view = view;
  const { use, update } = toolbar(editor);
  const uploads = uploader(editor, uploadUrl);
  let saved = null; // The document that the field's value stands for. None while the field is being read.

  function save() {
    saved = view.state.doc;
    field.value = valueOf(saved);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function show(pasted) {
    saved = null;
    handOver(view, field, pasted);
    saved = view.state.doc;
    update();
  }

  const follower = new Plugin({ view: () => ({ update: () => (update(), saved && saved !== view.state.doc && save()) }) });
  const plugins = [
    ...[passages(), passageLabels(editor), mentions(editor), keys(use), pastes(editor), typedAddresses(field.form)],
    ...[repairs(editor), descriptions(editor), uploads.plugin, history(), drawing(), gapCursor(), tableEditing(), follower],
  ];
  view.updateState(view.state.reconfigure({ plugins }));
  show(earlyPastes);
  if (earlyPastes.length) save();
  field.addEventListener("story:set", () => show());
  field.form.addEventListener("reset", () => setTimeout(show));
  standIn(field, view, show);
  return { use, upload: uploads.add, destroy: () => view.destroy() };
}
