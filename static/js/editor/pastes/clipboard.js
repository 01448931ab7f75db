// A clipboard's HTML, as nodes that run nothing and fetch nothing, and the styles that it declares for them.

import { parsed } from "../markup.js";

const SHEET = /<style\b[^>]*>([^]*?)(?:<\/style>|$)/gi;
const BARE_ROWS = /^(?:\s|<meta[^>]*>|<!--\w*-->)*<(?:col|colgroup|thead|tbody|tr|td|th)\b/i;

export const attribute = (element, name) => element.getAttribute(name) ?? "";

function declarations(css) {
  const pairs = css.toLowerCase().split(";").map((one) => one.split(":").map((part) => part.replace("!important", "").trim()));
  return Object.fromEntries(pairs.filter(([, value]) => value && value !== "inherit"));
}

function rulesOf(html) {
  const rules = new Map();
  for (const [, sheet] of html.matchAll(SHEET)) {
    for (const rule of sheet.replace(/<!--|-->|\/\*[^]*?(\*\/|$)/g, "").split("}")) {
      const [selectors, css = ""] = rule.split("{");
      for (const selector of selectors.split(",").map((one) => one.trim().toLowerCase())) {
        rules.set(selector, { ...rules.get(selector), ...declarations(css) });
      }
    }
  }
  return rules;
}

export class Clipboard {
  #styles = new Map();

  constructor(html) {
    this.root = parsed(BARE_ROWS.test(html) ? `<table>${html}` : html);
    this.rules = rulesOf(html);
  }

  /** What is declared for an element, in lower case. Office suites select only by tag, by class, or by both. */
  styleOf(element) {
    const [tag, classes, inline] = [element.localName, attribute(element, "class"), attribute(element, "data-style")];
    const key = [tag, classes, inline].join("\n");
    if (!this.#styles.has(key)) {
      const names = classes.toLowerCase().match(/\S+/g) ?? [];
      const selectors = [tag, ...names.map((name) => `.${name}`), ...names.map((name) => `${tag}.${name}`)];
      this.#styles.set(key, Object.assign({}, ...selectors.map((one) => this.rules.get(one)), declarations(inline)));
    }
    return this.#styles.get(key);
  }
}
