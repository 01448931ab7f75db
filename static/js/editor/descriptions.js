// A field under the editor for each image in it, which holds the image's alternative text.

import { Plugin } from "../../vendor/prosemirror/prosemirror.js";
import { nodes } from "./schema.js";

function imagesIn(doc) {
  const images = [];
  doc.descendants(({ type, attrs }, pos) => void (type === nodes.image && images.push({ ...attrs, pos })));
  return images;
}

export function descriptions({ box, words }) {
  const list = box.querySelector(".editor__images");
  const row = list.querySelector("template").content.firstElementChild;

  function rowFor(view, { src, alt }, index) {
    const label = document.importNode(row, true);
    const input = label.querySelector("input");
    label.querySelector("img").src = src;
    input.value = alt === words.image ? "" : alt;
    input.addEventListener("input", () => {
      const { pos } = imagesIn(view.state.doc)[index];
      view.dispatch(view.state.tr.setNodeAttribute(pos, "alt", input.value.trim() || words.image));
    });
    return label;
  }

  let listed;
  function update(view) {
    const images = imagesIn(view.state.doc);
    const [before, isTyping] = [listed, list.contains(document.activeElement)];
    listed = JSON.stringify(images, ["src", "alt"]);
    if (listed !== before && !isTyping) list.replaceChildren(...images.map((image, index) => rowFor(view, image, index)));
  }

  return new Plugin({ view: (view) => (update(view), { update }) });
}
