// Between a field's value and what Squire edits. Squire knows neither `details` nor a `cite` on a line of its own, so
// while it is edited a spoiler is a `blockquote` with a class, and a quote's source is a `header`.

export const RICH = "<!--rich-->";
const OUR_IMAGE = /^\/images\/[a-z0-9]+\/$/;
const STORED = { P: "p", DIV: "p", HEADER: "cite", B: "b", STRONG: "b", I: "i", EM: "i", S: "s", BLOCKQUOTE: "blockquote", UL: "ul", OL: "ol", LI: "li" };
const TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;

export const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const quoted = (text) => `"${escaped(text ?? "").replaceAll('"', "&quot;")}"`;

/** Safe nodes, in a document that fetches nothing. Even parsing a style or a handler breaks the CSP, so each gets a `data-` first. */
export function parsed(html, options) {
  const unstyled = html
    .replace(/<style\b[^]*?(<\/style>|$)|<(base|link|meta)\b[^>]*>/gi, "")
    .replace(TAG, (tag) => tag.replace(/([\s"'])(style|on[a-z]+)(?=\s*=)/gi, "$1data-$2"));
  return DOMPurify.sanitize(unstyled, { ...options, RETURN_DOM_FRAGMENT: true });
}

function renamed(old, tag) {
  const element = old.ownerDocument.createElement(tag);
  element.append(...old.childNodes);
  old.replaceWith(element);
  return element;
}

export function editable(html) {
  const nodes = parsed(html, {
    ALLOWED_TAGS: [...Object.keys(STORED), "br", "cite", "a", "img", "details", "summary"],
    ALLOWED_ATTR: ["href", "src", "alt", "class", "data-summary"],
    ALLOW_DATA_ATTR: false,
  });
  for (const one of nodes.querySelectorAll("[class]:not(blockquote[class=spoiler])")) one.removeAttribute("class");
  for (const image of nodes.querySelectorAll("img")) if (!OUR_IMAGE.test(image.getAttribute("src"))) image.remove();
  for (const cite of nodes.querySelectorAll("cite")) renamed(cite, "header");
  for (const details of nodes.querySelectorAll("details")) {
    const summary = details.querySelector(":scope > summary");
    summary?.remove();
    const spoiler = renamed(details, "blockquote");
    spoiler.className = "spoiler";
    spoiler.dataset.summary = summary?.textContent ?? "";
  }
  return document.importNode(nodes, true);
}

const inside = (node) => [...node.childNodes].map(stored).join("");

function stored(node) {
  if (node instanceof Text) return escaped(node.data.replaceAll("\u200b", "").replaceAll("\u00a0", " ")).replaceAll("\n", "<br>");
  if (!(node instanceof Element)) return "";
  if (node.matches("br")) return "<br>";
  if (node.matches("img")) return `<img src=${quoted(node.getAttribute("src"))} alt=${quoted(node.alt)}>`;
  const within = inside(node);
  if (/^(<br>| )*$/.test(within)) return node.matches("p, div, header, li, blockquote, ul, ol") ? "" : within;
  if (node.matches("a")) return `<a href=${quoted(node.getAttribute("href"))}>${within}</a>`;
  if (node.matches(".spoiler")) return `<details><summary>${escaped(node.dataset.summary ?? "")}</summary>${within}</details>`;
  const tag = STORED[node.nodeName];
  if (!tag || node.matches("div:has(p, div, blockquote, ul, ol)")) return within;
  return `<${tag}>${["b", "i", "s"].includes(tag) ? within : within.replace(/<br>$/, "")}</${tag}>`;
}

/** What the field sends: plain text where that says it all, and markup otherwise. */
export function valueOf(root) {
  const markup = inside(root);
  if (/<(?!\/?p>|br>)|<br><br>/.test(markup)) return RICH + markup;
  const lines = markup.replaceAll("</p><p>", "\n\n").replaceAll("<br>", "\n").replace(/<\/?p>/g, "");
  const text = lines.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  return text.trimStart().startsWith(RICH) ? RICH + markup : text;
}
