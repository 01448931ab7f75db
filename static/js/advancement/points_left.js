// Shows the points that are left as improvements are chosen. The server decides whether they can be paid.

const form = document.querySelector("[data-points]");

function tally() {
  const steps = (field) => Number(field.type === "checkbox" ? field.checked : field.value);
  const fields = [...form.querySelectorAll("[data-cost]")];
  const left = fields.reduce((rest, field) => rest - steps(field) * field.dataset.cost, Number(form.dataset.points));
  form.querySelector("[data-left]").textContent = String(left).replace("-", "−");
  form.querySelector("[data-over]").hidden = left >= 0;
}

form.addEventListener("input", tally);
window.addEventListener("pageshow", tally);
tally();
form.querySelector("[data-tally]").hidden = false;
