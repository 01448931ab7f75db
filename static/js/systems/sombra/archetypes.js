// Going back, a browser ticks the archetype again but leaves the sheet as first sent. This asks the server to fill it in.

window.addEventListener("pageshow", () => setTimeout(() => {
  const chosen = document.querySelector("[name=archetype]:checked");
  if (chosen && chosen.value !== chosen.form.elements.archetype_shown.value) {
    chosen.dispatchEvent(new Event("change", { bubbles: true }));
  }
}));
