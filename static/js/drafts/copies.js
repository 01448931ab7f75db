// A draft's two copies: one on this device, under its member's key, and one on the server.
// A draft is {key, at, form, page, title, values}. With null values, it has been discarded.

export const setup = document.getElementById("drafts").dataset;

const PATIENCE = 8000;
const prefix = `draft:${setup.member}:`;
const csrf = document.querySelector("#drafts input").value;

// A browser may forbid storage, or have none left.
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export const keepOnDevice = (draft) =>
  withStorage((storage) => storage.setItem(prefix + draft.key, JSON.stringify(draft)) ?? true, false);

const read = (name) => withStorage((storage) => JSON.parse(storage.getItem(name)), null);
export const onDevice = () =>
  withStorage(Object.keys, []).filter((name) => name.startsWith(prefix)).map(read).filter(Boolean);

// The server's time, as near as this device knows it, so that a wrong clock does not decide which copy is newer.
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
      headers: { Accept: "application/json", "X-CSRFToken": csrf },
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

export function keepOnServer({ key, at, form, page, title, values }) {
  const stamp = { draft_key: key, draft_at: at };
  if (!values) return ask(setup.discardUrl, stamp);
  return ask(setup.copiesUrl, { ...stamp, form, page, title, values: JSON.stringify(values) });
}

export async function onServer(forms) {
  const answer = await ask(`${setup.copiesUrl}?${new URLSearchParams(forms.map((form) => ["form", form]))}`);
  return answer.member && answer.member !== setup.member ? { state: "signedOut" } : answer;
}

// Gives the server all that the device holds, and forgets what it took: from then on the server knows best,
// as it alone knows what has been posted. Says whether there was anything.
export async function handOver() {
  let any = false;
  for (const draft of onDevice()) {
    const { state } = await keepOnServer(draft);
    if (state === "refused") continue;
    if (state !== "saved") break;
    any = true;
    if (read(prefix + draft.key)?.at === draft.at) localStorage.removeItem(prefix + draft.key);
  }
  return any;
}

// The newer copy of each draft, newest first.
export function newest(copies) {
  const byKey = new Map(copies.sort((a, b) => a.at - b.at).map((draft) => [draft.key, draft]));
  return [...byKey.values()].filter((draft) => draft.values).sort((a, b) => b.at - a.at);
}
