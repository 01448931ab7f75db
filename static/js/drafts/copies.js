// A member's drafts. Each is kept on the device, under the member's key, only until the server has it.
// A draft is {key, at, form, page, title, values}. With null values, it has been discarded.
// It may have `replaces`, the {key, at} of the draft that it grew from.

const PATIENCE = 8000;

// A browser may forbid storage, or have none left.
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

const read = (name) => withStorage((storage) => JSON.parse(storage.getItem(name)), null);

// The server's time, as near as this device knows it, so that a wrong clock does not decide which draft is newer.
export const now = () => Date.now() + (read("clock-error") ?? 0);

function setClock(response) {
  const error = Date.parse(response.headers.get("Date")) - Date.now() || 0;
  withStorage((storage) => storage.setItem("clock-error", Math.abs(error) > PATIENCE ? error : 0));
}

// Gives {state}: "saved", "offline", "signedOut", or "refused" with an `error`. In an outage, "offline" has one too.
async function ask(url, fields) {
  if (!navigator.onLine) return { state: "offline" };
  try {
    const response = await fetch(url, {
      method: fields ? "POST" : "GET",
      body: fields && new URLSearchParams(fields),
      headers: { Accept: "application/json", "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value },
      signal: AbortSignal.timeout(PATIENCE),
    });
    setClock(response);
    if (response.status === 403) return { state: "signedOut" };
    const json = response.headers.get("Content-Type") === "application/json" ? await response.json() : {};
    if (response.status >= 500) return { state: "offline", error: json.error };
    return { state: response.ok ? "saved" : "refused", ...json };
  } catch {
    return { state: "offline" };
  }
}

export class Copies {
  constructor({ member, copiesUrl, discardUrl }) {
    Object.assign(this, { member, copiesUrl, discardUrl, prefix: `draft:${member}:` });
  }

  onDevice() {
    return withStorage(Object.keys, []).filter((name) => name.startsWith(this.prefix)).map(read).filter(Boolean);
  }

  // Another tab may have stored a later copy. Says whether the device now holds one.
  keepOnDevice(draft) {
    const name = this.prefix + draft.key;
    return read(name)?.at > draft.at || withStorage((storage) => storage.setItem(name, JSON.stringify(draft)) ?? true, false);
  }

  forget({ key, at }) {
    if (read(this.prefix + key)?.at <= at) localStorage.removeItem(this.prefix + key);
  }

  // The answer has `others`, the [key, at] of any other drafts of that form.
  async keepOnServer(draft) {
    const { key, at, form, page, title, values, replaces } = draft;
    const stamp = { member: this.member, draft_key: key, draft_at: at };
    if (replaces) Object.assign(stamp, { "replaced-draft_key": replaces.key, "replaced-draft_at": replaces.at });
    const answer = await (values
      ? ask(this.copiesUrl, { ...stamp, form, page, title, values: JSON.stringify(values) })
      : ask(this.discardUrl, stamp));
    if (answer.state === "saved") for (const copy of [draft, replaces]) if (copy) this.forget(copy);
    return answer;
  }

  keep(draft) {
    this.keepOnDevice(draft);
    this.keepOnServer(draft);
  }

  onServer(forms) {
    return ask(`${this.copiesUrl}?${new URLSearchParams([["member", this.member], ...forms.map((form) => ["form", form])])}`);
  }

  // The drafts of these forms, wherever they are, newest first. Someone who is not their writer gets none.
  async of(forms) {
    const held = this.onDevice();
    const { state, drafts = [] } = await this.onServer(forms);
    if (state === "signedOut") return [];
    const copies = [...drafts, ...held, ...this.onDevice()];
    const all = [...copies, ...copies.flatMap(({ replaces }) => replaces ?? [])];
    const latest = new Map(all.sort((a, b) => a.at - b.at || !a.values - !b.values).map((draft) => [draft.key, draft]));
    return [...latest.values()].filter((draft) => draft.values && forms.includes(draft.form)).sort((a, b) => b.at - a.at);
  }

  // Gives the server all that the device holds. Says whether it took anything.
  async handOver() {
    let any = false;
    for (const draft of this.onDevice()) {
      const { state } = await this.keepOnServer(draft);
      if (state === "saved") any = true;
      else if (state !== "refused") break;
    }
    return any;
  }
}
