// Keeps the questions about recipients in step, and their names on the send button.
// The server refuses a post where the answers disagree.

function nameRecipients(form) {
  const label = form.querySelector("[data-recipients]");
  if (!label) return;
  const names = [...form.querySelectorAll("[name=recipients]:checked")].map((box) => box.labels[0].textContent.trim());
  const list = new Intl.ListFormat(document.documentElement.lang).format(names);
  label.textContent = names.length ? label.dataset.recipients.replace("{}", () => list) : label.dataset.nobody;
}

function isAllPrivate(value) {
  if (!value.startsWith("<!--rich-->") || !value.includes("<aside")) return false;
  const { body } = new DOMParser().parseFromString(value, "text/html");
  for (const passage of body.querySelectorAll("aside[data-for]")) passage.remove();
  return !body.textContent.trim() && !body.querySelector("img, hr, table");
}

// The button does not say "for everyone" of a text in which nothing is.
function namePassage(form) {
  const label = form?.querySelector(".composer__everyone");
  if (label) label.textContent = label.dataset[isAllPrivate(form.elements.body.value) ? "private" : "usual"];
}

document.addEventListener("input", ({ target }) => target.name === "body" && namePassage(target.form));

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  if (!form?.elements.reach) return;
  if (target.name === "recipients" && target.checked) form.elements.reach.value = "named";
  if (target.name === "reach" && target.checked && target.value !== "named") {
    for (const box of form.querySelectorAll("[name=recipients]")) box.checked = false;
  }
  nameRecipients(form);
});

// A restored draft ticks boxes without a change, and a browser may tick them again on going back.
const nameAll = () => [...document.forms].forEach((form) => (nameRecipients(form), namePassage(form)));
document.addEventListener("story:set", () => setTimeout(nameAll), true);
window.addEventListener("pageshow", nameAll);
