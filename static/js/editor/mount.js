// Puts Squire in a story field's place. The field stays in the form, out of sight, and always holds the value.

import { describeImages } from "./descriptions.js";
import { fragmentOf, markupOf } from "./handover.js";
import { RICH, valueOf } from "./markup.js";
import { suggestMentions } from "./mentions.js";
import { toolbar } from "./toolbar.js";
import { uploader } from "./uploads.js";

const UNSTORED_FORMATS = ["u", "d", "Shift-5", "Shift-6", "Shift-7"];

function pageFor(field) {
  const root = Object.assign(document.createElement("div"), { className: "editor__page prose" });
  const [label] = field.labels;
  root.setAttribute("role", "textbox");
  root.setAttribute("aria-multiline", "true");
  root.setAttribute("aria-required", field.required);
  root.setAttribute("aria-label", label?.textContent ?? field.name);
  for (const name of ["aria-describedby", "aria-invalid"]) {
    if (field.hasAttribute(name)) root.setAttribute(name, field.getAttribute(name));
  }
  root.style.setProperty("--rows", field.rows);
  label?.removeAttribute("for");
  label?.addEventListener("click", () => root.focus());
  return root;
}

function limitKeys(squire, box) {
  for (const key of UNSTORED_FORMATS) {
    for (const modifier of ["Ctrl", "Meta"]) squire.setKeyHandler(`${modifier}-${key}`, (_, event) => event.preventDefault());
  }
  // Squire would start a list at the space after these.
  const keepAsTyped = (event) => {
    const line = getSelection().anchorNode;
    const block = (line instanceof Element ? line : line?.parentElement)?.closest("p, div, li, header");
    if (event.key === " " && /^\u200b?(\*|1\.)[\s\u200b]*$/.test(block?.textContent)) event.stopPropagation();
  };
  box.addEventListener("keydown", keepAsTyped, true);
}

/** The browser follows the caret as keys are typed, but not when Squire adds paragraphs. */
function followCaret(root) {
  const follow = () => {
    const node = getSelection().focusNode;
    if (document.activeElement !== root || node === root) return;
    (node instanceof Element ? node : node?.parentElement)?.scrollIntoView({ block: "nearest" });
  };
  new MutationObserver(follow).observe(root, { childList: true });
}

export function mount(field, { Squire, uploadUrl, pastes }) {
  const box = field.closest(".editor");
  const hadFocus = document.activeElement === field;
  const root = pageFor(field);
  field.after(root);
  box.toggleAttribute("data-keep", true);
  const squire = new Squire(root, {
    blockTag: "P",
    sanitizeToDOMFragment: fragmentOf,
    willCutCopy: (html) => RICH + html,
    undo: { documentSizeThreshold: 20_000, undoLimit: 100 },
  });
  let shown;

  function show(earlier) {
    // Below a quote there must be a line to answer in.
    squire.setHTML(markupOf(field, earlier).replace(/<\/blockquote>$/, "$&<p><br></p>"));
    if (field.value.startsWith(RICH)) squire.moveCursorToEnd();
    shown = valueOf(root);
  }

  function save() {
    field.value = shown = valueOf(root);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  show(pastes);
  if (pastes.length) save();
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["href", "class", "alt"] };
  new MutationObserver(() => valueOf(root) !== shown && save()).observe(root, changes);
  field.addEventListener("story:set", () => show());
  field.form?.addEventListener("reset", () => setTimeout(show));

  // Whatever gives the field the focus means the editor. The browser's own "fill this in" needs it left there.
  let complaining = false;
  field.addEventListener("invalid", () => (complaining = true));
  field.addEventListener("keydown", () => squire.focus());
  field.addEventListener("input", ({ isTrusted }) => isTrusted && (show(), squire.focus()));
  field.addEventListener("focus", () => {
    if (complaining) return (complaining = false);
    const isAllSelected = field.value && field.selectionEnd - field.selectionStart === field.value.length;
    squire.focus();
    if (isAllSelected) getSelection().selectAllChildren(root);
  });
  if (hadFocus) squire.focus();
  field.tabIndex = -1;
  field.setAttribute("aria-hidden", "true");

  followCaret(root);
  describeImages(root, box);
  limitKeys(squire, box);
  suggestMentions(squire, box);
  const upload = uploader(squire, box, field.form, uploadUrl);
  return { upload, use: toolbar(squire, box, upload) };
}
