// Keeps the composer's two questions about recipients in step. The server refuses a post where they disagree.

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  if (form?.id !== "composer") return;
  if (target.name === "recipients" && target.checked) form.elements.reach.value = "named";
  if (target.name === "reach" && target.value !== "named") {
    for (const box of form.querySelectorAll("[name=recipients]")) box.checked = false;
  }
});
