// The composer's tools. The fields of a roll are fetched when its fold opens; if that fails, its button still works.

const loading = new WeakMap();

function load(button) {
  if (!loading.has(button)) {
    const target = button.parentElement;
    const request = { source: button, target, select: `#${target.id} > *`, swap: "innerHTML", values: { preview: button.value } };
    const asked = htmx.ajax("POST", button.form.getAttribute("action"), request);
    loading.set(button, asked.catch(() => {}).then(() => loading.delete(button)));
    // Tells a live page that the form is in use, or a refresh would take the fields away.
    button.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return loading.get(button);
}

export const loadTools = (within) => Promise.all([...within.querySelectorAll("[data-loads]")].map(load));

document.addEventListener("toggle", ({ target }) => target.matches(".box-tools > [open]") && loadTools(target), true);

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add-image]")) target.form.querySelector("[data-tool=image]").click();
});
