// Keeps an open page up to date, without ever touching a form that somebody is using.

const touched = new WeakSet();
document.addEventListener("input", ({ target }) => target.form && touched.add(target.form));

const inUse = (form) => touched.has(form) || form.matches("[aria-busy], :has(:is(textarea, input, select, .editor *):focus)");
const isUsedForm = (node) => node instanceof HTMLFormElement && inUse(node);
// A turn that is over stays only for the sake of words typed in it.
const isEmptyTurn = (form) => form.matches(".prompt form") && ![...form.querySelectorAll("textarea, [type=text]")].some(({ value }) => value);
const mustStay = (node) => isUsedForm(node) && !isEmptyTurn(node);
const holdsFormInUse = (node) => node instanceof Element && [node, ...node.querySelectorAll("form")].some(mustStay);
// Most of a page is posts that have not changed, and a slow phone is long at merging them node by node.
const isSamePost = (node, fresh) => node.matches?.(".post") && node.isEqualNode(fresh);

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed: (node, fresh) => !isUsedForm(node) && !node.hasAttribute?.("data-keep") && !isSamePost(node, fresh),
  beforeNodeRemoved: (node) => !holdsFormInUse(node),
  beforeAttributeUpdated: (name) => name !== "open",
});

// A refresh may bring in a form with previews of its own, and htmx must be shown what was merged in.
// Only after a refresh: processing an element again makes htmx forget the request that it is waiting for,
// and a slow preview would then land on top of a later one.
document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "live" && htmx.process(document.body));

// A script that is merged in does not run, so an element that needs one names it.
document.addEventListener("htmx:afterSettle", () => {
  for (const element of document.querySelectorAll("[data-module]:not(:defined)")) import(element.dataset.module);
});

// A hidden page does not poll. One that has had neither news nor a touch for a while rests: it skips most of its polls.
const RESTS_AFTER = 120000;
const RESTING_POLLS_ONE_IN = 4;
let stirredAt = performance.now();
let pollsDue = 0;
const isResting = () => performance.now() - stirredAt > RESTS_AFTER;

function stir({ type }) {
  const mayBeBehind = isResting() || type === "visibilitychange";
  const poll = document.querySelector("[data-poll]");
  stirredAt = performance.now();
  if (poll && mayBeBehind) htmx.trigger(poll, "wake");
}

// Not `pointerdown`, nor an element's focus: news would move the page under a finger that is halfway through a tap.
for (const type of ["click", "keydown", "input", "scroll", "mousemove", "visibilitychange"]) document.addEventListener(type, stir);
for (const type of ["focus", "online"]) window.addEventListener(type, stir);

document.addEventListener("htmx:afterSettle", () => (stirredAt = performance.now()));

document.addEventListener("htmx:beforeRequest", (event) => {
  if (!event.target.matches("[data-poll]")) return;
  if (document.hidden || (isResting() && ++pollsDue % RESTING_POLLS_ONE_IN)) event.preventDefault();
});

// The post that the page starts from may have been deleted or moved: then it follows the end of the scene.
document.addEventListener("htmx:responseError", ({ target, detail }) => {
  if (detail.xhr.status !== 404 || !target.matches("[data-poll]")) return;
  const [address] = detail.pathInfo.requestPath.split("&");
  if (address !== detail.pathInfo.requestPath) setTimeout(() => htmx.ajax("GET", address, { source: target }));
});

// Messages are at the top of the page, where the reader may not be. They stay in sight until the next touch or key.
function floatMessages() {
  const notices = document.querySelector(".notices");
  notices.classList.toggle("notices--floating", Boolean(notices.querySelector(":scope > p[role=status]")));
}

for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, () => document.querySelector(".notices--floating")?.classList.remove("notices--floating"));
}
