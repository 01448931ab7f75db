// When Safari brings back a page that it kept alive, it resets every form that is not to be remembered, as one with
// a draft is (see `Desk.hold`). The editor would still show a secret's words, and the form would send them to everyone.

const FIELDS = "form[autocomplete=off] :is(input:not([type=file]), textarea, option)";
let left = [];

function stateOf(field) {
  const property = field.matches("option") ? "selected" : field.matches("[type=checkbox], [type=radio]") ? "checked" : "value";
  return [field, property, field[property]];
}

function putBack() {
  for (const [field, property, value] of left) if (field[property] !== value) field[property] = value;
}

window.addEventListener("pagehide", () => (left = [...document.querySelectorAll(FIELDS)].map(stateOf)));
// The reset is a task that is already waiting when the page is shown.
window.addEventListener("pageshow", () => setTimeout(putBack));
