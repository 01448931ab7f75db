// Going back, a browser ticks the archetype again, but does not restore all that the server had filled in for it. So
// the page's place in the history keeps the boxes, and with them what the player emptied or unticked.

const sheet = document.getElementById("sombra-sheet");
const nameOf = (box) => (box.type === "checkbox" ? `${box.name} ${box.value}` : box.name);
const property = (box) => (box.type === "checkbox" ? "checked" : "value");

function keep() {
  const boxes = [...sheet.querySelectorAll("input")].map((box) => [nameOf(box), box[property(box)]]);
  history.replaceState({ ...history.state, sombraSheet: Object.fromEntries(boxes) }, "");
}

function putBack() {
  const chosen = document.querySelector("[name=archetype]:checked");
  if (!chosen || chosen.value === chosen.form.elements.archetype_shown.value) return;
  const kept = history.state?.sombraSheet ?? {};
  for (const box of sheet.querySelectorAll("input")) {
    if (nameOf(box) in kept) box[property(box)] = kept[nameOf(box)];
  }
  // The server adds the sheet up again, and fills it in if nothing was kept.
  chosen.dispatchEvent(new Event("change", { bubbles: true }));
}

sheet?.addEventListener("input", keep);
sheet?.addEventListener("htmx:afterSettle", keep);
window.addEventListener("pageshow", () => setTimeout(putBack));
