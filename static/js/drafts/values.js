// What a draft keeps of a form: each field's list of values, by name.

const RICH = "<!--rich-->";
const EXCERPT = 60;
// With its `form_key`, a draft that comes back after it was posted cannot be posted again.
const HIDDEN_BUT_KEPT = ["form_key", "sources"];

const storiesOf = (form) => [...form.querySelectorAll("textarea[data-rich]")];
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);

function keptFields(form) {
  // A turn's choices depend on how the game stands now, so only its words are kept.
  const isTurn = form.closest(".prompt");
  return [...form.querySelectorAll("input[name], select[name], textarea[name]")].filter((field) => {
    // Markup that a script has parsed brings its `noscript` fields to life.
    if (field.closest("noscript")) return false;
    if (field.type === "hidden") return HIDDEN_BUT_KEPT.includes(field.name);
    if (isTurn) return field.matches("[data-rich]");
    return !["file", "password", "submit"].includes(field.type) && field.name !== "widened_to";
  });
}

export function valuesOf(form) {
  const values = {};
  for (const field of keptFields(form)) {
    values[field.name] ??= [];
    if (!isTicked(field) || field.checked) values[field.name].push(field.value);
  }
  return values;
}

// Whether a draft has values for fields that the form has yet to load.
export const lacksFields = (form, values) => Object.keys(values).some((name) => !form.elements[name]);

export function fill(form, values) {
  const changed = keptFields(form).filter((field) => {
    const wanted = values[field.name];
    if (!wanted) return false;
    // A point that was tapped on a map is in no list until it is chosen.
    if (field.dataset.tappedLabel && wanted[0] && ![...field.options].some(({ value }) => value === wanted[0])) {
      field.add(new Option(field.dataset.tappedLabel, wanted[0]));
    }
    const [property, value] = isTicked(field) ? ["checked", wanted.includes(field.value)] : ["value", wanted[0] ?? ""];
    if (field[property] === value) return false;
    field[property] = value;
    return true;
  });
  for (const field of changed) {
    // Which writing box is shown is not a draft's to say.
    const fold = field.closest("details:not([name=writing])");
    if (fold) fold.open = true;
    if (field.matches("[data-rich]")) field.dispatchEvent(new Event("story:set", { bubbles: true }));
    else if (field.type !== "radio" || field.checked) field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  // Tells a live page that the form is in use.
  form.elements.form_key?.dispatchEvent(new Event("input", { bubbles: true }));
}

function textOf(value) {
  if (!value.startsWith(RICH)) return value.trim();
  return new DOMParser().parseFromString(value.replace(/<br>|<\/(p|h3|h4|cite|summary)>/g, " $&"), "text/html").body.textContent.trim();
}

const stories = (form, values) => storiesOf(form).map((story) => values[story.name]?.[0] ?? "");
// A plain field with `data-words`, such as a vote's question, is worth a draft by itself.
const plainWords = (form, values) =>
  [...form.querySelectorAll("[data-words]")].map(({ name }) => values[name]?.[0] ?? "").join(" ").trim();
export const wordsOf = (form, values) => [...stories(form, values).map(textOf), plainWords(form, values)].join(" ").trim();
export const hasWords = (form, values) =>
  stories(form, values).some((value) => value.includes("<img") || textOf(value)) || Boolean(plainWords(form, values));

function asMarkup(value) {
  if (value.startsWith(RICH)) return value.slice(RICH.length);
  const escaped = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const gap = ({ length }) => (length === 1 ? "<br>" : `</p>${"<p><br></p>".repeat(length - 2)}<p>`);
  return `<p>${escaped.replace(/\n+/g, gap)}</p>`;
}

// Enough of a draft to know it by. Two versions of one text begin alike, so it starts where they part.
export function excerpt(words, beside) {
  const [theirs, ours] = [words, beside].map((text) => text.split(/\s+/));
  const parting = theirs.findIndex((word, index) => word !== ours[index]);
  const from = Math.max(0, (parting < 0 ? theirs.length : parting) - 3);
  const rest = [...theirs.slice(from).join(" ")];
  return `${from ? "…" : ""}${rest.slice(0, EXCERPT).join("")}${rest.length > EXCERPT ? "…" : ""}`;
}

export const isSecret = (values) => (values.reach?.[0] ?? "everyone") !== "everyone";
const readersOf = ({ reach, recipients = [] }) => `${reach} ${[...recipients].sort()}`;

// Words are joined only to words for the same readers, and never to another version of themselves.
// An empty reply to a secret takes in a draft for everyone, and stays a secret.
export function canJoin(form, draft, current) {
  if (!hasWords(form, current)) return !isSecret(draft) || readersOf(draft) === readersOf(current);
  if (plainWords(form, current)) return false;
  return readersOf(draft) === readersOf(current) && draft.form_key?.[0] !== current.form_key[0];
}

// A draft, and under it what the composer holds now.
export function joined(form, draft, current) {
  const values = { ...draft };
  for (const { name } of storiesOf(form)) {
    const parts = [draft[name]?.[0] ?? "", current[name][0]].filter((value) => value.includes("<img") || textOf(value));
    values[name] = [parts.length > 1 ? RICH + parts.map(asMarkup).join("") : (parts[0] ?? "")];
  }
  values.sources = [[...(draft.sources ?? []), ...(current.sources ?? [])].join(" ").trim()];
  return { ...values, reach: current.reach, recipients: current.recipients };
}
