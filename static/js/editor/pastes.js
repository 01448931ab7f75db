// What is pasted or dropped from elsewhere. The schema then keeps only what it knows.

import { Plugin, Slice } from "../../vendor/prosemirror/prosemirror.js";
import { documentOf, parsed, plainAsMarkup } from "./markup.js";

/** The editor's own copies pass as they are. The comment keeps the library from dropping a line break at the end of a block. */
function transformPastedHTML(html) {
  const body = parsed(html);
  if (body.querySelector("[data-pm-slice]")) return body.innerHTML.replaceAll("<br>", "<br><!---->");
  for (const wrapper of body.querySelectorAll("b[id^=docs-internal-guid]")) wrapper.replaceWith(...wrapper.childNodes);
  return body.innerHTML;
}

const clipboardTextParser = (text) => Slice.maxOpen(documentOf(plainAsMarkup(text.replace(/\r\n?/g, "\n"))).content);

export const pastes = () => new Plugin({ props: { transformPastedHTML, clipboardTextParser } });
