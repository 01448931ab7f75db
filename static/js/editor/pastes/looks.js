// How pasted words look. What is declared wins over what a tag suggests: Google Docs wraps everything in a `b` of
// normal weight, and marks the real bold on spans.

import { attribute } from "./clipboard.js";

const UNREAD = "script, title, template, noscript, xml, svg, iframe, object, video, audio, select, [hidden], br.Apple-interchange-newline";
const COMMENTS = ".MsoCommentReference, .MsoCommentText, .msocomoff, .msocomtxt, comment";
const ADDRESS = /^(https?:\/\/|mailto:)/i;

/** Whether an element is no part of the text: machinery, a hidden row or word, or a comment in the margin. */
export function isUnseen(element, style) {
  return element.matches(`${UNREAD}, ${COMMENTS}`) || style.display === "none" || style.visibility === "hidden";
}

function decorationOf(element, style) {
  // Google Docs gives an item the look of its first word, for the sake of its bullet.
  if (element.localName === "li" && element.firstElementChild?.localName === "p") return "";
  const declared = style["text-decoration-line"] ?? style["text-decoration"] ?? "";
  if (declared === "none") return "";
  return `${declared} ${{ u: "underline", ins: "underline", s: "line-through", strike: "line-through", del: "line-through" }[element.localName]}`;
}

/** The look inside an element, given the look around it. As in CSS, nothing inside takes off an underline or a strike. */
export function lookOf(element, style, around) {
  const tag = element.localName;
  const { "font-weight": weight, "font-style": slant, "vertical-align": height } = style;
  const spacing = style["white-space-collapse"] ?? style["white-space"];
  const decoration = decorationOf(element, style);
  const address = tag === "a" ? attribute(element, "href").trim() : "";
  return {
    ...around,
    a: ADDRESS.test(address) ? address : around.a,
    b: weight ? weight.startsWith("bold") || Number(weight) >= 600 : around.b || tag === "b" || tag === "strong",
    i: slant ? /^(italic|oblique)/.test(slant) : around.i || tag === "i" || tag === "em",
    u: around.u || decoration.includes("underline"),
    s: around.s || decoration.includes("line-through"),
    isRaised: around.isRaised || tag === "sup" || height === "super",
    keepsSpaces: spacing ? /^(pre|break-spaces)/.test(spacing) : around.keepsSpaces || tag === "pre",
  };
}
