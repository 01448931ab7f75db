// After an @, offers the page's cast and what the server suggests. A mention is ordinary text, only highlighted.

import { Decoration, DecorationSet, Plugin } from "../../vendor/prosemirror/prosemirror.js";

const MOST = 6;
const SIGN = "(?<![\\p{L}\\p{N}_])@";
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const cast = () => JSON.parse([...document.querySelectorAll("[data-cast]")].at(-1)?.dataset.cast || "[]");
const things = new Set();
const known = () => [...new Set([...cast(), ...things])];
let exhausted; // What was typed when the server last had no more to suggest.

/** Says whether the server knew any more names. */
async function fetchThings(typed) {
  const [url, { size }] = [document.querySelector("[data-things]")?.dataset.things, things];
  if (!url || (typed !== exhausted && typed.startsWith(exhausted))) return false;
  const names = await fetch(`${url}?${new URLSearchParams({ q: typed.slice(1) })}`).then((answer) => answer.json()).catch(() => []);
  if (names.length < MOST) exhausted = typed;
  for (const name of names) things.add(name);
  return things.size > size;
}

function highlights({ doc }) {
  const [found, signs, names] = [[], new RegExp(SIGN, "gu"), known().map(folded)];
  doc.descendants(({ text }, pos) => {
    for (const { index } of text?.matchAll(signs) ?? []) {
      const rest = text.slice(index + 1);
      const isHere = (name) => folded(rest.slice(0, name.length)) === name && !/^[\p{L}\p{N}_]/u.test(rest.slice(name.length));
      const length = Math.max(0, ...names.filter(isHere).map((name) => name.length));
      if (length) found.push(Decoration.inline(pos + index, pos + index + 1 + length, { class: "mention" }));
    }
  });
  return DecorationSet.create(doc, found);
}

/** The @ and what follows it, up to the caret. */
function begun({ selection: { $cursor } }) {
  return new RegExp(`${SIGN}[^@]{0,80}$`, "u").exec($cursor?.nodeBefore?.text ?? "")?.[0];
}

export function mentions(editor) {
  const list = editor.box.querySelector("[role=listbox]");
  let chosen = 0;
  let offeredFor;

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === chosen));
    if (list.hidden) editor.view.dom.removeAttribute("aria-activedescendant");
    else editor.view.dom.setAttribute("aria-activedescendant", list.children[chosen].id);
  }

  function offer(names, typed) {
    offeredFor = typed;
    if (list.hidden && !names.length) return;
    const options = names.map((name, at) => Object.assign(document.createElement("li"), { id: `${list.id}-${at}`, textContent: name }));
    for (const option of options) option.setAttribute("role", "option");
    list.replaceChildren(...options);
    list.hidden = !names.length;
    choose(0);
    list.scrollIntoView({ block: "nearest" });
  }

  function accept(option) {
    const { state, dispatch } = editor.view;
    const { head } = state.selection;
    if (begun(state)) dispatch(state.tr.insertText(`@${option.textContent} `, head - begun(state).length, head));
    offer([]);
  }

  function suggest(typed) {
    offer(typed ? known().filter((name) => ` ${folded(name)}`.includes(` ${folded(typed.slice(1))}`)).slice(0, MOST) : [], typed);
  }

  function update(view, before) {
    if (view.state.doc === before.doc) return view.state.selection.eq(before.selection) || offer([]);
    const typed = view.hasFocus() && begun(view.state);
    suggest(typed);
    if (typed) fetchThings(typed).then((any) => any && offeredFor && suggest(offeredFor));
  }

  function handleKeyDown(_, { key }) {
    const count = list.children.length;
    if (list.hidden) return false;
    if (key === "ArrowDown") choose((chosen + 1) % count);
    else if (key === "ArrowUp") choose((chosen + count - 1) % count);
    else if (key === "Enter" || key === "Tab") accept(list.children[chosen]);
    else if (key === "Escape") offer([]);
    else return false;
    return true;
  }

  list.addEventListener("click", ({ target }) => target.matches("li") && accept(target));
  return new Plugin({
    view: () => ({ update, destroy: () => offer([]) }),
    props: {
      attributes: { "aria-autocomplete": "list", "aria-controls": list.id },
      decorations: highlights,
      handleKeyDown,
      // Closing the list at once would move the button that is being pressed.
      handleDOMEvents: { blur: (view) => document.addEventListener("click", () => view.hasFocus() || offer([]), { once: true }) },
    },
  });
}
