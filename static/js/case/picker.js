// Finds entries for a theory as their name is typed. What is ticked stays in the list, whatever is searched for next.

const PAUSE = 200;
const picker = document.getElementById("picker");
const { find, ticked, preview } = picker.form.elements;
const [list, status] = [picker.querySelector("ul"), picker.querySelector("[role=status]")];
const keysOf = (selector) => [...list.querySelectorAll(selector)].map(({ value }) => value);
let restored = []; // Ticks from a draft, whose entries have yet to be fetched.
let latest, timer;

const allTicked = () => [...new Set([...keysOf(":checked"), ...restored])];

async function search() {
  clearTimeout(timer);
  const query = (latest = new URLSearchParams([["find", find.value], ...allTicked().map((key) => ["entries", key])]));
  const response = await fetch(`${picker.dataset.choices}?${query}`, { redirect: "error" }).catch(() => null);
  if (!response?.ok) return false;
  const found = new DOMParser().parseFromString(await response.text(), "text/html");
  if (query === latest) show(found);
  return true;
}

function show(found) {
  for (const box of list.querySelectorAll("input:not(:checked)")) box.closest("li").remove();
  const kept = keysOf("input");
  for (const box of found.querySelectorAll("input")) {
    box.checked = restored.includes(box.value);
    if (!kept.includes(box.value)) list.append(box.closest("li"));
  }
  restored = [];
  status.textContent = found.querySelector("[role=status]").textContent;
}

find.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE);
});

// If that fails, the form goes the usual way, which says what is wrong and keeps the words.
preview.addEventListener("click", async (event) => {
  event.preventDefault();
  if (!(await search())) picker.form.requestSubmit(preview);
});

ticked.addEventListener("change", () => {
  restored = ticked.value.split(" ").filter(Boolean);
  search();
});

const listTicks = () => (ticked.value = allTicked().join(" "));
list.addEventListener("change", listTicks);
listTicks();
