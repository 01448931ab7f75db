// The marking page: each tap adds a point to the tool's field, and the map shows the points so far.

import { fill, pointIn, written } from "./viewer.js";

const THUMB = 12;
const viewer = document.querySelector("map-viewer");
const { field } = viewer;
const takeBack = document.getElementById("take-back-point");

const points = () => field.value.split(/\s+/).map(pointIn).filter(Boolean);
const keep = (kept) => fill(field, kept.map(written).join(" "));

function show() {
  const all = points();
  const [one, other] = all;
  const corners = field.dataset.shape === "area" && all.length === 2 ? [one, { ...one, x: other.x }, other, { ...one, y: other.y }] : all;
  const line = all.length > 1 && field.dataset.shape ? `M${corners.map(written).join(" ")}` : "";
  viewer.trace(all, line && field.dataset.shape === "area" ? `${line}Z` : line);
  takeBack.hidden = !all.length;
}

function add({ point, pixel }) {
  const all = points();
  const away = (other) => Math.hypot(other.x - point.x, other.y - point.y);
  const isDoubleTap = all.length && away(all.at(-1)) < (THUMB / 2) * pixel;
  // A tool that has all its points moves the nearest.
  const replaced = isDoubleTap ? all.at(-1) : all.length >= field.dataset.most && all.toSorted((a, b) => away(a) - away(b))[0];
  field.form.elements.reach.value = THUMB * pixel;
  keep(replaced ? all.map((one) => (one === replaced ? point : one)) : [...all, point]);
}

if (field) {
  viewer.addEventListener("map:tap", (event) => {
    event.preventDefault();
    add(event.detail);
  });
  takeBack.addEventListener("click", () => keep(points().slice(0, -1)));
  for (const type of ["input", "change", "pageshow"]) addEventListener(type, show);
  show();
}
