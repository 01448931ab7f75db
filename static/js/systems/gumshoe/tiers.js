// Shows a tier's numbers in the foe editor. Without it, the server gives blank numbers the tier's.

const tier = document.querySelector("select[data-tiers]");
const tiers = JSON.parse(tier.dataset.tiers);

function fill(overwrite) {
  for (const [name, number] of Object.entries(tiers[tier.value] ?? {})) {
    const field = tier.form.elements[name];
    if (overwrite || !field.value) field.value = number;
  }
}

tier.addEventListener("change", () => fill(true));
fill(false);
