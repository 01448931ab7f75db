// Saves what is written in any form with a story in it, and brings it back.

import { Desk, signInLink } from "./desk.js";
import "./going_back.js";
import { copies, setup } from "./page.js";
import { Status, line } from "./status.js";

const desks = new Map();

async function findForms(handedOver) {
  for (const [form, desk] of desks) if (!form.isConnected && !desk.timer) desks.delete(form);
  const forms = new Set([...document.querySelectorAll("form textarea[data-rich]")].map((story) => story.form));
  const fresh = [...forms].filter((form) => !desks.has(form)).map((form) => new Desk(form));
  for (const desk of fresh) desks.set(desk.form, desk);
  for (const [form, desk] of desks) desk.status.showIn(form);
  if (!fresh.length) return;

  await handedOver;
  const found = await copies.of(fresh.map((desk) => desk.address));
  for (const desk of fresh) desk.welcome(found.filter((draft) => draft.form === desk.address));
}

function saveNow() {
  for (const desk of desks.values()) if (desk.timer) desk.save();
}

for (const type of ["input", "change"]) document.addEventListener(type, ({ target }) => desks.get(target.form)?.notice());
window.addEventListener("online", saveNow);
document.addEventListener("visibilitychange", saveNow);
document.addEventListener("htmx:afterSettle", () => findForms());

window.addEventListener("submit", (event) => {
  const desk = desks.get(event.target);
  if (!desk || desk.mayLeave || event.defaultPrevented) return;
  event.preventDefault();
  desk.send(event.submitter);
});

document.addEventListener("live:sending", ({ target }) => desks.get(target)?.stamp());
document.addEventListener("live:sent", ({ target }) => desks.get(target)?.finish());
document.addEventListener("live:unsent", ({ target: form }) => {
  const desk = desks.get(form);
  if (!desk) form.querySelector(".draft-status")?.remove();
  const status = desk?.status ?? new Status();
  status.showIn(form);
  status.say(navigator.onLine ? setup.noAnswer : setup.offline, [], { loud: true });
});

// A live page whose login has expired stays as it is, and says why nothing new arrives.
const signedOut = line(setup.signedOut, signInLink());
signedOut.classList.add("notice");
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr.status === 403) document.querySelector(".notices").append(signedOut);
  else if (detail.successful) signedOut.remove();
});

const handedOver = copies.handOver();
findForms(handedOver);
// The list was drawn before the server had this device's drafts.
if (document.getElementById("draft-list")) handedOver.then((any) => any && location.reload());
