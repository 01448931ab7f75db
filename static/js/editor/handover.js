// From the plain field to the editor: its words, its selection, and the formats of what was pasted into it.

import { RICH, editable, escaped } from "./markup.js";
import { pastedParagraphs } from "./pastes.js";

// Noncharacters, which no text holds.
const [START, END, PASTE] = ["\ufdd0", "\ufdd1", "\ufdd2"];

export function markupOf({ value, selectionStart: start, selectionEnd: end }, pastes = []) {
  if (value.startsWith(RICH)) return value;
  let text = value.slice(0, start) + START + value.slice(start, end) + END + value.slice(end);
  pastes.forEach((paste, index) => (text = text.replace(paste.text, PASTE + index + PASTE)));
  const paragraphs = escaped(text)
    .replace(/ (?=[ \ufdd0\ufdd1])|(?<=[\ufdd0\ufdd1\ufdd2]) /g, "&nbsp;")
    .split(/\n{2,}|\n(?=[\ufdd0\ufdd1]+$)/);
  const markup = paragraphs.map((one) => `<p>${one.replaceAll("\n", "<br>")}</p>`).join("");
  const formatted = ({ html, text }) => pastedParagraphs(html).join("</p><p>") || escaped(text);
  return RICH + markup.replace(/\ufdd2(\d+)\ufdd2/g, (_, index) => formatted(pastes[index]));
}

/** The nodes that Squire takes in, with the selection's two marks turned into its bookmarks. */
export function fragmentOf(html, squire) {
  const isOurs = html.includes(RICH);
  const nodes = editable(isOurs ? html : pastedParagraphs(html).map((one) => `<p>${one}</p>`).join(""));
  for (const [mark, id] of [[START, squire.startSelectionId], [END, squire.endSelectionId]]) {
    const texts = document.createTreeWalker(nodes, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const at = texts.currentNode.data.indexOf(mark);
      if (at < 0) continue;
      const rest = texts.currentNode.splitText(at);
      rest.deleteData(0, 1);
      rest.before(Object.assign(document.createElement("input"), { id, type: "hidden" }));
      break;
    }
  }
  return nodes;
}
