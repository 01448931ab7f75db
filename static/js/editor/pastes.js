// What is pasted or dropped. `pastes/` turns another program's HTML into the markup that the schema knows.

import { Plugin, Slice } from "../../vendor/prosemirror/prosemirror.js";
import { documentOf, parsed, plainAsMarkup } from "./markup.js";
import { converted } from "./pastes/blocks.js";
import { Clipboard } from "./pastes/clipboard.js";

const OWN_COPY = "[data-pm-slice], aside[data-for], aside[data-language]";

/** Marks blocks as the library marks its own copies, so that it keeps their spaces, and says which ends join the words around the caret. */
function asOwnCopy(markup) {
  const body = parsed(markup.replaceAll("<p><br></p>", "<p></p>"));
  const joins = (block) => Number(block.matches("p, h3:only-child, h4:only-child"));
  body.firstChild?.setAttribute("data-pm-slice", `${joins(body.firstChild)} ${joins(body.lastChild)} []`);
  return body;
}

const clipboardTextParser = (text) => Slice.maxOpen(documentOf(plainAsMarkup(text.replace(/\r\n?/g, "\n"))).content);

/** Where the HTML has nothing to keep, the plain text may have. What was selected is not given up for nothing. */
function handlePaste(view, { clipboardData }, slice) {
  if (slice.size || !clipboardData?.getData("text/html")) return false;
  const text = clipboardData.getData("text/plain");
  if (text.trim()) view.pasteText(text);
  return true;
}

export function pastes({ say, words }) {
  function fromElsewhere(clipboard) {
    const { markup, lostPictures } = converted(clipboard, location.origin);
    say(lostPictures ? words.lostPictures : "");
    return asOwnCopy(markup);
  }

  function transformPastedHTML(html) {
    const clipboard = new Clipboard(html);
    const body = clipboard.root.querySelector(OWN_COPY) ? clipboard.root : fromElsewhere(clipboard);
    // The comment keeps the library from dropping a line break at the end of a block.
    return body.innerHTML.replaceAll("<br>", "<br><!---->");
  }

  return new Plugin({ props: { transformPastedHTML, clipboardTextParser, handlePaste } });
}
