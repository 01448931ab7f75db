// One form, and the draft that is being written in it.

import { keepOnDevice, keepOnServer, now, onServer, setup } from "./copies.js";
import { Status, button, line, link } from "./status.js";
import { fill, hasWords, joined, valuesOf, wordsOf } from "./values.js";

const SAVE_AFTER = 1500;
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
    this.draft = { key: newKey(), at: 0, form: this.address, page: here, title: document.title.split(" · ")[0].slice(0, 100) };
    if (setup.answers && hasWords(form, this.known)) {
      Object.assign(this.draft, { key: setup.answers, at: Number(setup.answersAt) || 0 });
      this.write(this.known);
    }
  }

  // The newest draft fills an empty form. Any other is offered, and replaces nothing unasked.
  welcome(drafts) {
    for (const draft of drafts.filter(({ key }) => key !== this.draft.key)) {
      const current = valuesOf(this.form);
      const isEmpty = !hasWords(this.form, current) && !current.sources?.[0];
      const words = wordsOf(this.form, current);
      const isThisOne = words && words === wordsOf(this.form, draft.values) && !isAnswer;
      if (!this.draft.values && (isEmpty || isThisOne)) this.restore(draft);
      else this.offer(draft);
    }
    this.status.showIn(this.form);
  }

  restore(draft, values = draft.values) {
    this.isFilling = true;
    fill(this.form, values);
    this.isFilling = false;
    this.draft = draft;
    this.known = valuesOf(this.form);
    this.isRestored = true;
    this.isOnDevice = keepOnDevice(draft);
    this.status.say(setup.restored, [this.discardButton]);
  }

  offer(draft) {
    const answer = (text, act) =>
      button(text, () => {
        row.remove();
        act();
        this.status.showIn(this.form);
      });
    const row = line(
      `${setup.another} «${wordsOf(this.form, draft.values).slice(0, 60)}…»`,
      answer(setup.recover, () => this.recover(draft)),
      answer(setup.discard, () => drop(draft)),
    );
    this.status.offers.append(row);
  }

  // The composer takes both texts. In another form, what was being written is offered in its turn.
  recover(draft) {
    const former = this.draft;
    const joins = this.form.id === "composer";
    this.restore(draft, joins ? joined(this.form, draft.values, valuesOf(this.form)) : draft.values);
    this.write(this.known);
    if (!former.values) return;
    if (joins) drop(former);
    else this.offer(former);
  }

  discard() {
    const { draft } = this;
    this.restore({ ...draft, values: null }, this.blank);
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
    this.draft = { ...this.draft, values, at: Math.max(now(), this.draft.at + 1) };
    this.isOnDevice = keepOnDevice(this.draft);
    this.timer ??= setTimeout(() => this.save(), SAVE_AFTER);
  }

  async save() {
    clearTimeout(this.timer);
    this.timer = null;
    const { draft } = this;
    const answer = await keepOnServer(draft);
    const { state, error = "" } = answer;
    if (state === "offline") this.timer ??= setTimeout(() => this.save(), RETRY_AFTER);
    if (draft !== this.draft && state === "saved") return answer;

    const controls = this.isRestored && draft.values ? [this.discardButton] : [];
    const here = this.isOnDevice ? setup.onDevice : setup.unsaved;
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
    const { state, error } = await (this.draft.values ? this.save() : onServer([]));
    this.isAsking = false;
    this.form.removeAttribute("aria-busy");
    if (state === "offline") return this.status.say(error ? `${setup.notSent} ${error}` : setup.offline, [], { loud: true });
    if (state === "signedOut" && this.isOnDevice) return this.status.say(setup.signedOut, [signInLink()], { loud: true });

    this.notice();
    this.carry("draft_key", this.draft.at ? this.draft.key : "");
    this.carry("draft_at", this.draft.at);
    const shown = document.getElementById("last-shown");
    if (shown && this.form.elements.last_seen) this.carry("last_seen", shown.dataset.at);
    // A form ignores a request to submit while its last submit event is still being handled.
    setTimeout(() => {
      this.mayLeave = true;
      this.form.requestSubmit(submitter?.form === this.form ? submitter : null);
      this.mayLeave = false;
    });
  }

  carry(name, value) {
    const hidden = () => Object.assign(document.createElement("input"), { type: "hidden", name });
    (this.form.elements[name] ?? this.form.appendChild(hidden())).value = value;
  }
}

function drop(draft) {
  const dropped = { ...draft, values: null, at: draft.at + 1 };
  keepOnDevice(dropped);
  keepOnServer(dropped);
}
