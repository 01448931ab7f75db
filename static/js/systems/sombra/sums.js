// An empty box that stands for the sum of others shows that sum as they are typed. The server names them.

function showSums() {
  for (const box of document.querySelectorAll("[data-sum]")) {
    const sum = box.dataset.sum.split(" ").reduce((total, name) => total + box.form.elements[name].valueAsNumber, 0);
    if (!Number.isNaN(sum)) box.placeholder = sum;
  }
}

document.addEventListener("input", showSums);
window.addEventListener("pageshow", showSums);
