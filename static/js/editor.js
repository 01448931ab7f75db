// Fetches the editor when a story field is first used. Until it arrives, and if it never does, the field is a plain one.

const RICH = "<!--rich-->";
const page = document.querySelector("script[data-editor]").dataset;
const editors = new Map();
const earlyPastes = new WeakMap();
let composing = false;
let lastTool;

const fieldAround = (node) => node.closest?.(".editor")?.querySelector("textarea[data-rich]");

async function fetchParts() {
  const response = await fetch(page.parts);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

async function load(field) {
  const [{ mount }, parts] = await Promise.all([import(page.editor), fetchParts(), import(page.library)]);
  // Changing fields in the middle of a word would lose what a phone's keyboard is composing.
  if (composing) await new Promise((done) => document.addEventListener("compositionend", () => setTimeout(done), { once: true }));
  return mount(field, { parts, uploadUrl: page.upload, earlyPastes: earlyPastes.get(field) ?? [] });
}

function editorOf(field) {
  if (!editors.has(field)) {
    const failed = () => {
      const status = field.closest(".editor").querySelector(".editor__status");
      status.textContent = status.dataset.unloaded;
      editors.delete(field);
    };
    editors.set(field, load(field).catch(failed));
  }
  return editors.get(field);
}

function showMarkup() {
  for (const [field, editor] of editors) if (!field.isConnected) editors.delete(field) && editor.then((one) => one?.destroy());
  for (const field of document.querySelectorAll("textarea[data-rich]")) if (field.value.startsWith(RICH)) editorOf(field);
}

function onField(type, listener) {
  const heard = (event) => {
    const field = fieldAround(event.target);
    if (field) listener(event, field);
  };
  document.addEventListener(type, heard, true);
}

function upload(event, field, files) {
  event.preventDefault();
  event.stopPropagation();
  editorOf(field).then((editor) => editor?.upload(files));
}

// iOS can drop the photo of an input that is not in the document, and opens none except during the tap itself.
function chooseImages(field) {
  const accept = "image/*,.heic,.heif,.avif"; // Some systems do not count the newer formats as images.
  const picker = Object.assign(document.createElement("input"), { type: "file", accept, multiple: true, hidden: true });
  picker.addEventListener("change", () => editorOf(field).then((editor) => editor?.upload([...picker.files])));
  field.parentElement.toggleAttribute("data-keep", true);
  field.parentElement.querySelector("[type=file]")?.remove();
  field.parentElement.appendChild(picker).click();
}

// Word and Excel add a picture of the words or cells that they copy. A copied picture may come with its name or address.
function isOnlyPictures(files, text, html) {
  const isLabel = (line) => !line || [...files].some(({ name }) => line.endsWith(name)) || (!/<(p|a)\b/i.test(html) && /^\w+:\/\/\S+$/.test(line));
  return !/<td\b/i.test(html) && text.split("\n").every((line) => isLabel(line.trim()));
}

onField("focusin", (event, field) => editorOf(field));
onField("compositionstart", () => (composing = true));
onField("compositionend", () => (composing = false));

// A tool must not take the caret, nor close a phone's keyboard.
onField("mousedown", (event) => event.target.closest("[data-tool], [role=option]") && event.preventDefault());

onField("click", ({ target, detail }, field) => {
  const tool = target.closest("[data-tool]")?.dataset.tool;
  // The second of two taps may land on a button that has taken the first one's place.
  if (detail > 1 && tool !== lastTool) return;
  lastTool = tool;
  if (tool === "image") chooseImages(field);
  if (tool) editorOf(field).then((editor) => editor?.use(tool));
});

onField("paste", (event, field) => {
  const { clipboardData: data } = event;
  const text = data.getData("text/plain").replaceAll("\r\n", "\n");
  const html = data.getData("text/html");
  if (data.files.length && isOnlyPictures(data.files, text, html)) return upload(event, field, [...data.files]);
  if (event.target === field && html && text) earlyPastes.set(field, [...(earlyPastes.get(field) ?? []), { text, html }]);
});

onField("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
onField("drop", (event, field) => {
  const { files, types } = event.dataTransfer;
  if (files.length && !types.includes("text/html")) upload(event, field, [...files]);
});

for (const type of ["story:set", "htmx:afterSettle", "pageshow"]) window.addEventListener(type, showMarkup, true);
showMarkup();
if (fieldAround(document.activeElement)) editorOf(fieldAround(document.activeElement));
