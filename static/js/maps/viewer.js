// `<map-viewer>` pans and zooms the drawing inside it, and turns a tap into a point for the field named by its `for`.
// All that it adds is in its shadow, where a refresh of the page does not reach. A listener may take over `map:tap`.

import Panzoom from "../../vendor/panzoom/panzoom.es.js";

const CLOSEST = 12;
const STEP = 1.7;
const TAP_SLACK = 8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SHADOW = `
  <div part="frame" tabindex="0" role="application">
    <div part="sheet"><slot></slot><svg part="marks" aria-hidden="true"><path part="trace"/><path part="pins"/><path part="cursor"/></svg></div>
  </div>
  <slot name="under"></slot>`;

// How each map was left, for when it is drawn again. A browser may refuse to store anything.
function remembered(id, view) {
  try {
    if (view) sessionStorage.setItem(id, JSON.stringify(view));
    return JSON.parse(sessionStorage.getItem(id));
  } catch {
    return null;
  }
}

const within = (value, most) => Math.min(Math.max(value, 0), most);

export const written = ({ x, y }) => `${Number(x.toFixed(2))},${Number(y.toFixed(2))}`;

export function pointIn(text = "") {
  const [x, y, more] = text.split(",").map(Number);
  return Number.isFinite(x + y) && more === undefined ? { x, y } : null;
}

export function fill(field, value) {
  if (field.options && ![...field.options].some((option) => option.value === value)) {
    field.querySelector("[data-tapped]")?.remove();
    field.add(new Option(field.dataset.tappedLabel, value));
    field.lastElementChild.dataset.tapped = "";
  }
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

class MapViewer extends HTMLElement {
  #panzoom;
  #press = null;
  #cursor = null;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).innerHTML = SHADOW;
    const frame = this.#part("frame");
    frame.addEventListener("pointerdown", (event) => this.#pressed(event));
    frame.addEventListener("pointermove", (event) => this.#dragged(event));
    frame.addEventListener("click", (event) => this.#clicked(event));
    frame.addEventListener("keydown", (event) => this.#keyed(event));
    frame.addEventListener("blur", () => this.#part("cursor").removeAttribute("d"));
    // The wheel alone scrolls the page. A touchpad's pinch comes as the wheel with Ctrl.
    frame.addEventListener("wheel", (event) => event.ctrlKey && this.#panzoom.zoomWithWheel(event), { passive: false });
    this.#part("sheet").addEventListener("panzoomchange", ({ detail }) => this.#moved(detail));
    // Panzoom keeps the map in its frame by measuring it, which is right only once it is drawn at its new size.
    this.#part("sheet").addEventListener("panzoomzoom", () => this.#panBy(0, 0));
    new ResizeObserver(() => this.isConnected && this.#panBy(0, 0)).observe(frame);
    this.addEventListener("click", ({ target }) => this.#zoom(target.closest("[data-zoom]")?.dataset.zoom));
  }

  connectedCallback() {
    const { x = 0, y = 0, scale = 1 } = remembered(this.id) ?? {};
    this.#part("frame").ariaLabel = this.dataset.label;
    this.#panzoom = Panzoom(this.#part("sheet"), {
      minScale: 1, maxScale: CLOSEST, startScale: scale, startX: x, startY: y, step: 0.7,
      contain: "outside", cursor: "", touchAction: "pan-y", handleStartEvent: () => {},
    });
    this.#part("sheet").style.transform = `scale(${scale}) translate(${x}px, ${y}px)`;
    this.#moved({ x, y, scale });
    this.showField();
  }

  disconnectedCallback() {
    this.#panzoom.destroy();
  }

  // htmx gives the focus back to a map that it has drawn again.
  focus(options) {
    this.#part("frame").focus(options);
  }

  get field() {
    return document.getElementById(this.getAttribute("for"));
  }

  showField() {
    this.trace([this.#chosen].filter(Boolean));
  }

  // Marks these points, and draws this path, over the map.
  trace(points, path = "") {
    this.#part("marks").setAttribute("viewBox", this.#drawing.getAttribute("viewBox"));
    this.#part("pins").setAttribute("d", points.map(({ x, y }) => `M${x} ${y}h0`).join(""));
    this.#part("trace").setAttribute("d", path);
  }

  // The field's point comes with the width of the map that it was chosen on, whose scale may have changed since.
  get #chosen() {
    const [text, width = this.dataset.width] = (this.field?.value ?? "").split("/");
    const [point, factor] = [pointIn(text), this.dataset.width / width];
    return point && { x: point.x * factor, y: point.y * factor };
  }

  get #drawing() {
    return this.querySelector("svg");
  }

  #part(name) {
    return this.shadowRoot.querySelector(`[part=${name}]`);
  }

  // The screen's pixels to a metre, and where the map's corner is. Not every browser's `getScreenCTM` counts the zoom.
  get #projection() {
    const [box, view] = [this.#drawing.getBoundingClientRect(), this.#drawing.viewBox.baseVal];
    const scale = Math.min(box.width / view.width, box.height / view.height);
    const left = box.left + box.width / 2 - (view.x + view.width / 2) * scale;
    return { scale, left, top: box.top + box.height / 2 - (view.y + view.height / 2) * scale };
  }

  #pointAt(clientX, clientY) {
    const { scale, left, top } = this.#projection;
    return this.#onTheMap({ x: (clientX - left) / scale, y: (clientY - top) / scale });
  }

  #onTheMap({ x, y }) {
    return { x: within(x, this.dataset.width), y: within(y, this.dataset.height) };
  }

  #moved({ x, y, scale }) {
    remembered(this.id, { x, y, scale });
    this.#part("sheet").style.setProperty("--zoom", scale);
    // A whole map has nowhere to go, so a thumb on it scrolls the page.
    this.#panzoom.setOptions({ touchAction: scale > 1.01 ? "none" : "pan-y" });
    this.sharpen(scale);
  }

  // An enlarged map gets its whole picture. That is drawn over the small one, which shows until it has come.
  sharpen(scale = this.#panzoom.getScale()) {
    const picture = scale > 1.01 && this.querySelector("image[data-whole]");
    if (picture && picture.getAttribute("href") !== picture.dataset.whole) picture.setAttribute("href", picture.dataset.whole);
  }

  #zoom(how) {
    const scale = { in: this.#panzoom.getScale() * STEP, out: this.#panzoom.getScale() / STEP, whole: 1 }[how];
    if (scale) this.#panzoom.zoom(scale);
  }

  #pressed({ isPrimary, clientX, clientY }) {
    this.#press = isPrimary ? { x: clientX, y: clientY, lastY: clientY, isTap: true } : null;
  }

  #dragged({ clientX, clientY, pointerType, buttons }) {
    const press = this.#press;
    if (!press || !buttons) return;
    if (Math.hypot(clientX - press.x, clientY - press.y) > TAP_SLACK) press.isTap = false;
    const down = clientY - press.lastY;
    press.lastY = clientY;
    // At its edge, an enlarged map hands the drag on to the page.
    const [frame, sheet] = ["frame", "sheet"].map((name) => this.#part(name).getBoundingClientRect());
    const beyond = down > 0 ? frame.top - sheet.top : sheet.bottom - frame.bottom;
    if (pointerType === "touch" && !press.isTap && beyond < 1 && this.#panzoom.getScale() > 1.01) scrollBy(0, -down);
  }

  #clicked({ clientX, clientY, target }) {
    if (this.#press?.isTap) this.#tap(this.#pointAt(clientX, clientY), target.closest("[data-token]")?.dataset.token);
  }

  #tap(point, token) {
    this.#cursor = point;
    if (!this.field) return;
    const choice = token && this.field.form.querySelector(`input[data-token="${CSS.escape(token)}"]`);
    if (choice) return choice.click();
    const tap = new CustomEvent("map:tap", { cancelable: true, detail: { point, pixel: 1 / this.#projection.scale } });
    if (this.dispatchEvent(tap)) fill(this.field, `${written(point)}/${this.dataset.width}`);
  }

  #keyed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const zoom = { "+": "in", "=": "in", "-": "out", 0: "whole" }[event.key];
    const takesTaps = this.hasAttribute("for");
    const arrow = (takesTaps || this.#panzoom.getScale() > 1.01) && ARROWS[event.key];
    const isTap = takesTaps && ["Enter", " "].includes(event.key);
    if (!zoom && !arrow && !isTap) return;
    event.preventDefault();
    if (zoom) this.#zoom(zoom);
    else if (!takesTaps) this.#panBy(-40 * arrow[0], -40 * arrow[1]);
    else this.#moveCursor(arrow || [0, 0], event.shiftKey ? 2 : 14);
    if (isTap) this.#tap(this.#cursor);
  }

  #panBy(x, y) {
    const scale = this.#panzoom.getScale();
    this.#panzoom.pan(x / scale, y / scale, { relative: true });
  }

  #moveCursor([right, down], pixels) {
    const { scale, left, top } = this.#projection;
    const frame = this.#part("frame").getBoundingClientRect();
    const middle = { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
    const from = this.#cursor ?? this.#chosen ?? this.#pointAt(middle.x, middle.y);
    const { x, y } = (this.#cursor = this.#onTheMap({ x: from.x + (right * pixels) / scale, y: from.y + (down * pixels) / scale }));
    const arm = 12 / scale;
    this.#part("marks").setAttribute("viewBox", this.#drawing.getAttribute("viewBox"));
    this.#part("cursor").setAttribute("d", `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`);
    this.#panBy(middle.x - left - x * scale, middle.y - top - y * scale);
  }
}

customElements.define("map-viewer", MapViewer);

for (const type of ["change", "htmx:afterSettle"]) {
  document.addEventListener(type, () => document.querySelectorAll("map-viewer").forEach((viewer) => {
    viewer.showField();
    viewer.sharpen();
  }));
}
