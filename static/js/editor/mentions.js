// After an @, offers the names that the page lists as known to its reader.

const MOST = 6;
const folded = (text) => text.normalize("NFKD").replace(/\p{M}|\u200b/gu, "").toLowerCase();
const cast = () => JSON.parse([...document.querySelectorAll("[data-cast]")].at(-1)?.dataset.cast || "[]");

export function suggestMentions(squire, box) {
  const root = squire.getRoot();
  const list = box.querySelector("[role=listbox]");
  let chosen = 0;
  root.setAttribute("aria-autocomplete", "list");
  root.setAttribute("aria-controls", list.id);

  /** The @ and what follows it, up to the caret. */
  function begun() {
    const range = squire.getSelection();
    const { startContainer: node, startOffset: end } = range;
    if (!range.collapsed || !(node instanceof Text)) return null;
    const found = /(?<![\p{L}\p{N}_])@[^@]{0,80}$/u.exec(node.data.slice(0, end));
    if (found) range.setStart(node, found.index);
    return found && range;
  }

  function highlight(index) {
    chosen = index;
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === chosen));
    if (list.hidden) root.removeAttribute("aria-activedescendant");
    else root.setAttribute("aria-activedescendant", list.children[chosen].id);
  }

  function offer(names) {
    if (list.hidden && !names.length) return;
    const options = names.map((name, at) => Object.assign(document.createElement("li"), { id: `${list.id}-${at}`, textContent: name }));
    for (const option of options) option.setAttribute("role", "option");
    list.replaceChildren(...options);
    list.hidden = !names.length;
    highlight(0);
    list.scrollIntoView({ block: "nearest" });
  }

  function accept(option) {
    const range = begun();
    offer([]);
    if (!range) return;
    const { startContainer: node, startOffset: start, endOffset: end } = range;
    const mention = `@${option.textContent} `;
    node.replaceData(start, end - start, mention);
    range.setStart(node, start + mention.length);
    range.collapse(true);
    squire.setSelection(range);
  }

  root.addEventListener("input", () => {
    const range = begun();
    const typed = range && ` ${folded(range.toString().slice(1))}`;
    offer(range ? cast().filter((name) => ` ${folded(name)}`.includes(typed)).slice(0, MOST) : []);
  });
  for (const type of ["blur", "click"]) root.addEventListener(type, () => offer([]));
  list.addEventListener("click", ({ target }) => target.matches("li") && accept(target));

  const steer = (event) => {
    if (list.hidden || event.isComposing) return;
    const count = list.children.length;
    if (event.key === "ArrowDown") highlight((chosen + 1) % count);
    else if (event.key === "ArrowUp") highlight((chosen + count - 1) % count);
    else if (event.key === "Enter" || event.key === "Tab") accept(list.children[chosen]);
    else if (event.key === "Escape") offer([]);
    else return /^(Arrow|Home|End|Backspace)/.test(event.key) && offer([]);
    event.preventDefault();
  };
  box.addEventListener("keydown", steer, true);
}
