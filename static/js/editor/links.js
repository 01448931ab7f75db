// Links: asking for an address under the editor, and linking those that are typed.

import { Plugin, TextSelection, isHistoryTransaction } from "../../vendor/prosemirror/prosemirror.js";
import { marks, schema } from "./schema.js";

// As in `rolnegro/common/richtext/plain.py`.
const ADDRESS = /(?<![\p{L}\p{N}_])(?:https?:\/\/|www\.)[\p{L}\p{N}_](?:[^\s<>"«»“”()]|\([^\s<>"()]*\))*/giu;
const ENDS_A_SENTENCE = /[.,;:!?…'’\]—]+$/;

/** Links the addresses that touch a range, except one that ends at `unfinished`. */
export function linkAddresses(tr, from, to, unfinished) {
  tr.doc.nodesBetween(Math.max(from - 1, 0), to, (node, pos) => {
    if (!node.isText || marks.link.isInSet(node.marks)) return;
    for (const { 0: word, index } of node.text.matchAll(ADDRESS)) {
      const [start, end] = [pos + index, pos + index + word.length];
      if (end < from || start > to || end === unfinished) continue;
      const shown = word.replace(ENDS_A_SENTENCE, "");
      tr.addMark(start, start + shown.length, marks.link.create({ href: /^w/i.test(shown) ? `https://${shown}` : shown }));
    }
  });
  return tr;
}

/** An address becomes a link when the caret leaves it, or the form is sent. The state is the range last written. */
export function typedAddresses(form) {
  const written = (tr) => {
    let range = null;
    if (!isHistoryTransaction(tr)) tr.mapping.maps.at(-1).forEach((_, __, from, to) => (range = to > from ? [from, to] : null));
    return range;
  };
  const linked = (state, unfinished) => {
    const range = plugin.getState(state);
    const tr = range && linkAddresses(state.tr, ...range, unfinished);
    return tr?.docChanged ? tr.setStoredMarks(state.storedMarks) : null;
  };
  const plugin = new Plugin({
    state: { init: () => null, apply: (tr, range) => (tr.docChanged ? written(tr) : range) },
    appendTransaction: (_, __, state) => linked(state, state.selection.head),
    view(view) {
      const finish = () => linked(view.state) && view.dispatch(linked(view.state));
      form.addEventListener("submit", finish, true);
      return { destroy: () => form.removeEventListener("submit", finish, true) };
    },
  });
  return plugin;
}

/** The whole link that the selection starts in. */
export function linkAt({ selection: { $from, empty } }) {
  const link = marks.link.isInSet(empty ? $from.marks() : ($from.nodeAfter?.marks ?? []));
  if (!link) return null;
  const runs = [];
  $from.parent.forEach((child, offset) => {
    if (!link.isInSet(child.marks)) return;
    const from = $from.start() + offset;
    if (runs.at(-1)?.to !== from) runs.push({ from, href: link.attrs.href });
    runs.at(-1).to = from + child.nodeSize;
  });
  return runs.findLast(({ from }) => from <= $from.pos);
}

function address(typed) {
  const scheme = /^[^\s@/:]+@[^\s@/]+$/.test(typed) ? "mailto:" : "https://";
  try {
    const url = new URL(/^[a-z]+:(?!\d)/i.test(typed) ? typed : scheme + typed);
    return /^(https?|mailto):$/.test(url.protocol) && !/\s/.test(typed) ? url.href : null;
  } catch {
    return null;
  }
}

export function linkAsker({ view, box, words, say }) {
  const panel = box.querySelector(".editor__link");
  const input = panel.querySelector("input");

  function close() {
    say("");
    view.focus();
    panel.hidden = true;
  }

  function accept() {
    const typed = input.value.trim();
    const href = address(typed);
    if (typed && !href) return say(words.badLink);
    const { tr, selection } = view.state;
    const { from, to } = linkAt(view.state) ?? selection;
    const end = Math.max(to, selection.to);
    if (!href) tr.removeMark(from, end, marks.link);
    else if (from === end) tr.insert(from, schema.text(typed, [marks.link.create({ href })]));
    else tr.addMark(from, end, marks.link.create({ href }));
    view.dispatch(tr.setSelection(TextSelection.near(tr.doc.resolve(tr.mapping.map(end)), -1)));
    close();
  }

  panel.querySelector("button").addEventListener("click", accept);
  input.addEventListener("keydown", (event) => {
    const act = { Enter: accept, Escape: close }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });

  return () => {
    if (!panel.hidden) return close();
    input.value = linkAt(view.state)?.href ?? "";
    panel.hidden = false;
    input.focus();
  };
}
