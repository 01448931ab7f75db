// What each of the editor's buttons does, and when it is pressed.

import { linkAsker } from "./links.js";

const QUOTE = "blockquote:not(.spoiler)";

export function toolbar(squire, box, upload) {
  const buttons = [...box.querySelectorAll("[data-tool]")];
  const askForLink = linkAsker(squire, box);

  function around(selector) {
    const { startContainer: node, startOffset, collapsed } = squire.getSelection();
    const start = node instanceof Element && !collapsed ? (node.childNodes[startOffset] ?? node) : node;
    const found = (start instanceof Element ? start : start.parentElement)?.closest(selector);
    return squire.getRoot().contains(found) ? found : null;
  }

  /** Puts the selected paragraphs in a block, or takes them out of the one that they are in. */
  function toggleBlock(selector, summary) {
    const isInside = around(selector);
    squire.modifyBlocks((blocks) => {
      if (isInside) {
        for (const one of blocks.querySelectorAll(selector)) one.replaceWith(...one.childNodes);
        return blocks;
      }
      const block = document.createElement("blockquote");
      if (summary) [block.className, block.dataset.summary] = ["spoiler", summary];
      block.append(blocks);
      return block;
    });
  }

  function speak() {
    const range = squire.getSelection();
    const { collapsed } = range;
    squire.saveUndoState(range);
    if (!/^\s*[-–—]/.test(range.toString())) range.insertNode(new Text("- "));
    squire.setSelection(range).bold();
    const spoken = squire.getSelection();
    if (collapsed) spoken.collapse(false);
    squire.setSelection(spoken);
  }

  function chooseImages() {
    const accept = "image/*,.heic,.heif,.avif"; // Some systems do not count the newer formats as images.
    const picker = Object.assign(document.createElement("input"), { type: "file", accept, multiple: true });
    picker.addEventListener("change", () => upload([...picker.files]));
    picker.click();
  }

  const pressed = {
    bold: () => squire.hasFormat("B"),
    italic: () => squire.hasFormat("I"),
    dialogue: () => squire.hasFormat("B") && /^[\s\u200b]*[-–—]/.test(around("b")?.textContent),
    quote: () => around(QUOTE),
    list: () => around("ul, ol"),
    link: () => around("a"),
    spoiler: () => around(".spoiler"),
  };
  const tools = {
    bold: (on) => (on ? squire.removeBold() : squire.bold()),
    italic: (on) => (on ? squire.removeItalic() : squire.italic()),
    dialogue: (on) => (on ? squire.removeBold() : speak()),
    quote: () => toggleBlock(QUOTE),
    list: (on) => (on ? squire.removeList() : squire.makeUnorderedList()),
    link: askForLink,
    image: chooseImages,
    spoiler: () => toggleBlock(".spoiler", box.querySelector("[data-tool=spoiler]").title),
  };

  function showPressed() {
    for (const button of buttons) {
      const isPressed = pressed[button.dataset.tool];
      if (isPressed) button.setAttribute("aria-pressed", Boolean(isPressed()));
    }
  }
  for (const type of ["pathChange", "select", "cursor", "input"]) squire.addEventListener(type, showPressed);

  box.querySelector("[role=toolbar]").addEventListener("keydown", (event) => {
    const at = buttons.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    for (const button of buttons) button.tabIndex = button === buttons.at(to) ? 0 : -1;
    buttons.at(to).focus();
  });

  return (tool) => {
    squire.focus();
    tools[tool](pressed[tool]?.());
    showPressed();
  };
}
