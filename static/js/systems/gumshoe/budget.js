// Adds up a draft's ratings as they are typed. The server decides whether it fits the budget.

const section = document.querySelector("[data-budget]");
const budget = Number(section.dataset.budget) || Infinity;

function tally() {
  const boxes = [...section.querySelectorAll("input")];
  const spent = boxes.reduce((sum, box) => sum + Math.max(0, box.valueAsNumber || 0), 0);
  section.querySelector("[data-spent]").textContent = spent;
  section.querySelector("[data-over]").hidden = spent <= budget;
}

section.addEventListener("input", tally);
window.addEventListener("pageshow", tally);
tally();
section.querySelector("[data-tally]").hidden = false;
