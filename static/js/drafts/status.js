// The quiet lines under a form: how its draft stands, and what can be done about it.

function element(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

export function button(text, onclick) {
  return Object.assign(element("button", "button button--quiet", text), { type: "button", onclick });
}

export function link(text, href) {
  return Object.assign(element("a", "button", text), { href });
}

export function line(text, ...controls) {
  const row = element("p", "cluster");
  row.append(element("span", "faint", text), ...controls);
  return row;
}

let made = 0;

export class Status {
  constructor() {
    this.offers = element("div", "draft-offers");
    this.text = element("span", "faint");
    this.text.setAttribute("role", "status");
    this.controls = element("span", "cluster");
    this.box = element("div", "draft-status cluster screen-only");
    this.box.append(this.text, this.controls);
    // Without ids, a live page would reuse them for whatever it brings in.
    for (const part of [this.offers, this.box]) part.id = `draft-part-${++made}`;
  }

  // A live page may have swept them away.
  showIn(form) {
    if (this.box.parentNode !== form) form.append(this.box);
    if (this.offers.hasChildNodes() && this.offers.parentNode !== form) form.prepend(this.offers);
    if (!this.offers.hasChildNodes()) this.offers.remove();
  }

  say(text, controls = [], { loud = false } = {}) {
    if (this.text.textContent !== text) this.text.textContent = text;
    this.text.className = loud ? "notice notice--error" : "faint";
    if (controls.length !== this.controls.children.length || controls.some((one) => !one.isConnected)) {
      this.controls.replaceChildren(...controls);
    }
    if (loud) this.box.scrollIntoView({ block: "nearest" });
  }
}
