// A scene shows one writing box: the browser keeps one of the folds named "writing" open.
// This chooses which, and takes the words along between an owed turn and the composer.

const FOLD = "details[name=writing]";
let chosen; // The fold that the reader last used.
let origin; // The last fold to give its words to the composer.

const openFold = () => document.querySelector(`${FOLD}[open]`);
const bodyOf = (fold) => fold.querySelector("textarea[name=body]");
const hasWords = (fold) => Boolean(bodyOf(fold)?.value.trim());
const hasPassage = (fold) => /^<!--rich-->.*<aside/s.test(bodyOf(fold).value);
const isTurn = (fold) => fold.matches("[data-turn]");
const isSecret = (fold) => fold.matches("[data-secret]");
const isComposer = (fold) => fold.id === "only-write";

function write(field, value) {
  field.value = value;
  for (const type of ["story:set", "input"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function choose(field, property, value) {
  field[property] = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

// Words for some readers stay where they are, unless they are going back to the secret turn that they came from.
function mayNarrate(composer, turn) {
  const { reach, sources } = bodyOf(composer).form.elements;
  if (sources.value) return false;
  if (turn === origin && isSecret(turn) && reach.value === "gm") return true;
  return reach.value === "everyone" && (isTurn(turn) || turn === origin);
}

function addressAs(turn, composer) {
  const { form } = bodyOf(composer);
  const { speaker } = turn.dataset;
  origin = turn;
  if (form.querySelector(`select[name=speaker] [value="${speaker}"]`)) choose(form.elements.speaker, "value", speaker);
  if (!isSecret(turn)) return;
  const gmAlone = form.querySelector("[name=reach][value=gm]");
  choose(gmAlone, "checked", true);
  gmAlone.closest("details").open = true;
}

// Words never replace others, never pass from one character's turn to another's, and never take a passage
// to a box that would refuse it.
function carry(from, to) {
  if (!hasWords(from) || hasWords(to)) return;
  if (hasPassage(from) && !bodyOf(to)?.matches("[data-passages]")) return;
  if (isComposer(to)) addressAs(from, to);
  else if (!(isComposer(from) && mayNarrate(from, to))) return;
  write(bodyOf(to), bodyOf(from).value);
  write(bodyOf(from), "");
}

// The first owed turn has the box, or else the composer. It is never taken from someone who is using it.
function settle() {
  const open = openFold();
  if (open && (isTurn(open) || open === chosen || hasWords(open))) return;
  const first = document.querySelector(`${FOLD}[data-turn], #only-write`);
  if (first) first.open = true;
}

document.addEventListener("click", (event) => {
  const summary = event.target.closest(`${FOLD} > summary`);
  if (!summary) return;
  event.preventDefault();
  const [from, to] = [openFold(), summary.parentElement];
  if (from === to) {
    if (!isTurn(to)) to.open = false;
    return settle();
  }
  to.open = true;
  chosen = to;
  if (from) carry(from, to);
  if (isComposer(to)) bodyOf(to).focus();
  else summary.scrollIntoView({ block: "nearest" });
});

// The bar's "Your turn" leads to the turn, also for someone who had chosen only to write.
document.addEventListener("click", ({ target }) => {
  const isOwed = target.closest(".bar__turn--owed") && !document.querySelector(`${FOLD}[data-turn][open]`);
  if (isOwed) document.querySelector(`${FOLD}[data-turn] > summary`)?.click();
});

for (const type of ["focusin", "keydown", "pointerdown"]) {
  document.addEventListener(type, ({ target }) => {
    const fold = target.closest?.(`${FOLD}[open]`);
    if (fold) chosen = fold;
  });
}
document.addEventListener("submit", () => (chosen = null), true);
document.addEventListener("live:sent", ({ target }) => target.closest(".prompt__fold")?.removeAttribute("open"));
document.addEventListener("htmx:afterSettle", settle);
