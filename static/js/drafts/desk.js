// One form, and the draft that is being written in it.
// A draft has one writer: a form that changes a draft begun elsewhere goes on under a key of its own, and replaces
// only the version that it saw. So an old tab cannot write over what another device has added.

import { loadTools } from "../writing/tools.js";
import { now } from "./copies.js";
import { copies, setup } from "./page.js";
import { Status, button, line, link } from "./status.js";
import { canJoin, excerpt, fill, hasWords, isSecret, joined, lacksFields, valuesOf, wordsOf } from "./values.js";

const SAVE_AFTER = 1500;
const LONGEST_WAIT = 10000;
const RETRY_AFTER = 15000;
const isAnswer = "answers" in setup;
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

function addressOf(form) {
  const url = new URL(form.getAttribute("action") || location.href, location.href);
  url.searchParams.delete("next");
  return url.pathname + url.search;
}

export function signInLink() {
  const back = isAnswer ? setup.listUrl : location.pathname + location.search;
  return link(setup.signIn, `${setup.signInUrl}?${new URLSearchParams({ next: back })}`);
}

export class Desk {
  constructor(form) {
    this.form = form;
    this.address = addressOf(form);
    this.status = new Status();
    this.discardButton = button(setup.discard, () => this.discard());
    this.blank = this.known = valuesOf(form);
    const page = form.id === "composer" ? this.address.replace(/[^/]+\/$/, "") : this.address;
    const here = !isAnswer && form.closest("#live") ? location.pathname : page;
    this.place = { form: this.address, page: here, title: document.title.split(" · ")[0].slice(0, 100) };
    this.draft = {};
    this.others = [];
    if (setup.answers && hasWords(form, this.known)) {
      this.hold({ ...this.place, key: setup.answers, at: Number(setup.answersAt) || 0, values: this.known }, true);
      // Words that their form could no longer take are offered in another.
      if (!this.address.startsWith(location.pathname)) this.write(this.known);
    }
  }

  // The newest draft fills an empty form. Any other is offered, and replaces nothing unasked.
  async welcome(drafts) {
    await this.makeRoomFor(drafts);
    const current = valuesOf(this.form);
    const isEmpty = !hasWords(this.form, current) && !current.sources?.[0];
    const words = wordsOf(this.form, current);
    const isThisOne = (draft) => words && words === wordsOf(this.form, draft.values) && !isAnswer;
    const found = !this.draft.values && drafts.find((draft) => isEmpty || isThisOne(draft));
    if (found) this.restore(found);
    this.offer(drafts);
  }

  async makeRoomFor(drafts) {
    if (!drafts.some(({ values }) => lacksFields(this.form, values))) return;
    await loadTools(this.form);
    this.blank = { ...valuesOf(this.form), ...this.blank };
  }

  // The browser is not to remember a draft's words too: going back, it would show them after they were sent,
  // or to whoever has signed in since. A page that answers a form would go back to the older words in its markup.
  hold(draft, isKept) {
    Object.assign(this, { draft, isKept });
    this.form.autocomplete = draft.values && isKept && !isAnswer ? "off" : "on";
  }

  restore(draft, values = draft.values) {
    this.isFilling = true;
    fill(this.form, values);
    this.isFilling = false;
    this.hold(draft, true);
    this.known = valuesOf(this.form);
    this.isRestored = true;
    this.status.say(setup.restored, [this.discardButton]);
  }

  offer(drafts) {
    const isHeld = ({ key, at }) => [this.draft, this.draft.replaces].some((one) => one?.key === key && one.at >= at);
    this.others = drafts.filter((draft) => !isHeld(draft));
    this.status.offers.replaceChildren(...this.others.map((draft) => this.rowFor(draft)));
    this.status.showIn(this.form);
  }

  rowFor(draft) {
    const words = excerpt(wordsOf(this.form, draft.values), wordsOf(this.form, this.known));
    const discard = () => {
      copies.keep({ ...draft, values: null });
      this.offer(this.others.filter((one) => one !== draft));
    };
    return line(
      `${setup.another} «${words}»${isSecret(draft.values) ? ` · ${setup.secret}` : ""}`,
      button(setup.recover, () => this.recover(draft)),
      button(setup.discard, discard),
    );
  }

  // The composer takes both texts if it can. Otherwise what was being written is offered in its turn.
  async recover(draft) {
    await this.makeRoomFor([draft]);
    if (!this.others.includes(draft)) return; // The second of two taps.
    const current = valuesOf(this.form);
    const isComposer = this.form.id === "composer";
    const joins = isComposer && canJoin(this.form, draft.values, current);
    // A quote is not a draft until something is added to it.
    if (isComposer && !joins && !this.draft.values && hasWords(this.form, current)) this.write(current);
    const former = joins ? { ...this.draft, values: null } : this.draft;
    this.restore(draft, joins ? joined(this.form, draft.values, current) : draft.values);
    this.write(this.known);
    if (former.key) copies.keep(former);
    this.offer(former.values ? [former, ...this.others] : this.others);
  }

  discard() {
    this.restore(this.draft, this.blank);
    this.isRestored = false;
    this.write(null);
    this.status.say("");
    this.save();
  }

  notice() {
    const values = valuesOf(this.form);
    if (this.isFilling || same(values, this.known)) return;
    this.known = values;
    if (hasWords(this.form, values)) this.write(values);
    else if (this.draft.values) this.write(null);
  }

  write(values) {
    const { key, at = 0 } = this.draft;
    const isOwn = key && key === this.ownKey;
    let draft = { ...this.draft, values };
    if (values && !isOwn) draft = { ...this.place, values, key: (this.ownKey = newKey()), replaces: key && { key, at } };
    if (values || isOwn) draft.at = Math.max(now(), at + 1);
    this.hold(draft, copies.keepOnDevice(draft));
    this.saveAtAPause();
  }

  // While the device holds each letter, the server's copy can wait for a pause in the typing, though not for long.
  saveAtAPause() {
    if (!this.timer) this.waitingSince = Date.now();
    else if (!this.isKept || Date.now() - this.waitingSince > LONGEST_WAIT) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), SAVE_AFTER);
  }

  async save() {
    clearTimeout(this.timer);
    this.timer = null;
    const { draft } = this;
    const answer = await copies.keepOnServer(draft);
    const { state, error = "", others = [] } = answer;
    if (!this.draft.key) return answer;
    if (["offline", "signedOut"].includes(state)) this.timer ??= setTimeout(() => this.save(), RETRY_AFTER);
    if (state === "saved" && draft.values && !same(others, this.others.map(({ key, at }) => [key, at]))) {
      copies.of([this.address]).then((drafts) => this.offer(drafts));
    }
    if (draft !== this.draft && state === "saved") return answer;

    const controls = this.isRestored && draft.values ? [this.discardButton] : [];
    const here = this.isKept ? setup.onDevice : setup.unsaved;
    if (!draft.values) this.status.say("");
    else if (state === "saved") this.status.say(setup.saved, controls);
    else if (state === "signedOut") this.status.say(`${here} ${setup.signedOut}`, [signInLink()]);
    else this.status.say(`${here} ${error}`.trim(), controls);
    return answer;
  }

  // The page is left only once the server has just answered. The form's key makes a repeat harmless.
  async send(submitter) {
    if (this.isAsking) return;
    this.isAsking = true;
    this.notice();
    const { state, error } = await (this.draft.values ? this.save() : copies.onServer([]));
    this.isAsking = false;
    this.form.removeAttribute("aria-busy");
    if (state === "offline") return this.status.say(error ? `${setup.notSent} ${error}` : setup.offline, [], { loud: true });
    if (state === "signedOut" && this.isKept) return this.status.say(setup.signedOut, [signInLink()], { loud: true });

    this.stamp();
    // A form ignores a request to submit while its last submit event is still being handled.
    setTimeout(() => {
      this.mayLeave = true;
      this.form.requestSubmit(submitter?.form === this.form ? submitter : null);
      this.mayLeave = false;
    });
  }

  // Tells the server which draft the form takes with it, and the last post that its writer has seen.
  stamp() {
    this.notice();
    const { key = "", at = 0 } = this.draft;
    this.carry("draft_key", key);
    this.carry("draft_at", at);
    const shown = document.getElementById("last-shown");
    if (shown && this.form.elements.last_seen) this.carry("last_seen", shown.dataset.at);
  }

  // The form has acted without leaving the page. The draft that this one grew from may not have been cleared yet.
  finish() {
    clearTimeout(this.timer);
    this.timer = null;
    const { draft } = this;
    this.draft = {};
    if (draft.replaces) copies.keep({ ...draft, values: null });
    else if (draft.key) copies.forget(draft);
  }

  carry(name, value) {
    const hidden = () => Object.assign(document.createElement("input"), { type: "hidden", name });
    (this.form.elements[name] ?? this.form.appendChild(hidden())).value = value;
  }
}
