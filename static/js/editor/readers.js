// Who reads each passage: its label in the editor, and the panel under the editor that chooses them.

import { Decoration, DecorationSet, Plugin } from "../../vendor/prosemirror/prosemirror.js";
import { makePassage, passageAround, setReaders } from "./passages.js";
import { nodes } from "./schema.js";

const offeredBy = (field) => ({ characters: [], languages: [], ...JSON.parse(field?.dataset.passages ?? "{}") });
const keysOf = (readers) => readers.split(" ").filter(Boolean);
const current = ({ selection }) => passageAround(selection.$from);

function labelOf({ readers, language, unnamed }, { field, words }) {
  const { characters, languages } = offeredBy(field.matches("[data-passages]") ? field : document.querySelector("[data-passages]"));
  const nameIn = (list, key) => new Map(list).get(key) ?? "…";
  const names = [...keysOf(readers).map((key) => nameIn(characters, key)), words.gm];
  const who = language ? nameIn(languages, language) : new Intl.ListFormat(document.documentElement.lang).format(names);
  return words[language ? (unnamed ? "inUnnamed" : "in") : "onlyFor"].replace("{}", () => who);
}

export function passageLabels(editor) {
  const { field, box, words } = editor;

  function decorations({ doc }) {
    const labels = [];
    doc.forEach(({ type, attrs, nodeSize }, pos) => {
      if (type === nodes.passage) labels.push(Decoration.node(pos, pos + nodeSize, { role: "note", "aria-label": labelOf(attrs, editor) }));
    });
    return DecorationSet.create(doc, labels);
  }

  function update({ state }) {
    const isRefused = !field.matches("[data-passages]") && state.doc.children.some(({ type }) => type === nodes.passage);
    box.querySelector(".editor__refusal").textContent = isRefused ? words.noPassages : "";
  }

  return new Plugin({ props: { decorations }, view: (view) => (update(view), { update }) });
}

/** A passage is made at once, and each tick applies at once, so that no half-made choice is sent as public words. */
export function readersPanel({ view, box, field, words }) {
  const panel = box.querySelector(".editor__readers");
  const [forSome, inLanguage] = panel.querySelectorAll("fieldset");
  const [select, unnamed] = inLanguage.elements;
  const { characters, languages } = offeredBy(field);
  let start; // Of the passage that the panel is open for.

  const ticks = characters.map(([value, name]) => {
    const tick = Object.assign(document.createElement("input"), { type: "checkbox", value });
    forSome.querySelector("div").appendChild(document.createElement("label")).append(tick, name);
    return tick;
  });
  select.append(...languages.map(([key, name]) => new Option(name, key)));

  panel.addEventListener("change", () => {
    const readers = ticks.filter(({ checked }) => checked).map(({ value }) => value).join(" ");
    const attrs = forSome.hidden ? { language: select.value, unnamed: unnamed.checked } : { readers };
    view.dispatch(setReaders(view.state.tr, current(view.state), attrs));
  });

  function close() {
    panel.hidden = true;
    view.focus();
  }
  panel.querySelector("button").addEventListener("click", close);
  panel.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && setTimeout(close));

  function follow(state) {
    const passage = current(state);
    panel.hidden ||= passage?.from !== start;
    if (panel.hidden) return;
    const { attrs } = passage.node;
    [forSome.hidden, inLanguage.hidden] = [Boolean(attrs.language), !attrs.language];
    for (const tick of ticks) tick.checked = keysOf(attrs.readers).includes(tick.value);
    [select.value, unnamed.checked] = [attrs.language, attrs.unnamed];
  }

  /** Opens the panel for the caret's passage. With `wantsLanguage` true or false, makes one of that kind first. */
  function open(wantsLanguage) {
    const { state } = view;
    const passage = current(state);
    const attrs = wantsLanguage ? { language: languages[0][0] } : {};
    const isInside = passage && state.selection.to < passage.to;
    const isNew = wantsLanguage !== undefined && !isInside;
    if (isNew) view.dispatch(makePassage(state, attrs));
    // Turning one kind into the other would give the whole passage to other readers.
    else if (wantsLanguage === !passage.node.attrs.language) return void (box.querySelector(".editor__refusal").textContent = words.nested);
    [start, panel.hidden] = [current(view.state)?.from ?? null, false];
    follow(view.state);
    // Whoever makes a passage may type straight on, and a space must not tick a reader.
    if (isNew) view.focus();
    else panel.querySelector("fieldset:not([hidden]) :is(input, select)")?.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  }

  return { open, follow, isOpen: () => !panel.hidden, hasLanguages: languages.length > 0 };
}
