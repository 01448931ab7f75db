// The words of one pasted paragraph, as a browser would lay them out.

import { escaped } from "../markup.js";

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const quoted = (text) => `"${escaped(text).replaceAll('"', "&quot;")}"`;

/** A link is underlined, and a heading bold, without a mark for it. */
function tagsOf({ a, b, i, u, s, isHeading }) {
  const marks = Object.entries({ b: b && !isHeading, i, u: u && !a, s }).filter(([, isOn]) => isOn).map(([tag]) => tag);
  const [opening, closing] = [marks.map((tag) => `<${tag}>`).join(""), marks.reverse().map((tag) => `</${tag}>`).join("")];
  return a ? [`<a href=${quoted(a)}>${opening}`, `${closing}</a>`] : [opening, closing];
}

export class Line {
  #pieces = [];
  #pendingSpace = null;
  #isAtStart = true;
  isBlank = true;
  breaks = 0;

  #add(markup, look) {
    const [opening, closing] = tagsOf(look);
    const last = this.#pieces.at(-1);
    if (last?.opening === opening) last.markup += markup;
    else this.#pieces.push({ opening, markup, closing });
  }

  #show(markup, look) {
    if (this.#pendingSpace) this.#add(" ", this.#pendingSpace);
    this.#add(markup, look);
    this.#pendingSpace = null;
    this.#isAtStart = false;
    this.isBlank &&= !markup.trim();
  }

  #words(text, look) {
    // Word processors pad with no-break spaces. One between two words was meant.
    const spaced = text.replace(/\t|\s{2,}|^\s|\s$/g, (run) => " ".repeat(run.length));
    // With no mark for it, 10² must still not become 102.
    const shown = look.isRaised ? spaced.replace(/\d/g, (digit) => RAISED[digit]) : spaced;
    if (shown) this.#show(escaped(shown), look);
  }

  text(text, look) {
    const visible = text.replace(/[\u200b\ufeff]/g, "");
    if (look.keepsSpaces) {
      return visible.split("\n").forEach((line, index) => {
        if (index) this.break(look);
        this.#words(line, look);
      });
    }
    const [, before, words, after] = visible.replace(/[ \t\n\r\f]+/g, " ").match(/^( ?)([^]*?)( ?)$/);
    if (before && !this.#isAtStart) this.#pendingSpace ??= look;
    this.#words(words, look);
    if (after) this.#pendingSpace = look;
  }

  image(source, description, look) {
    this.#show(`<img src=${quoted(source)} alt=${quoted(description)}>`, look);
  }

  break(look) {
    this.#add("<br>", look);
    this.#pendingSpace = null;
    this.#isAtStart = true;
    this.breaks += 1;
  }

  get isEmpty() {
    return !this.#pieces.length;
  }

  /** A browser shows nothing for the break that ends a paragraph. */
  get markup() {
    const last = this.#pieces.at(-1);
    const pieces = [...this.#pieces.slice(0, -1), { ...last, markup: last.markup.replace(/<br>$/, "") }];
    return pieces.map(({ opening, markup, closing }) => markup && opening + markup + closing).join("");
  }
}
