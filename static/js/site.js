// Small comforts on every page. Nothing depends on them.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone) document.cookie = `tz=${zone}; path=/; max-age=31536000; samesite=lax`;

// Only a page that is gone back to, or reloaded, can have its fields filled in again with what was already sent.
const isFresh = performance.getEntriesByType("navigation")[0]?.type === "navigate";
document.addEventListener("formdata", ({ target, formData }) => {
  const hasFields = target.querySelector("textarea, select, input:not([type=hidden])");
  if (formData.has("form_key") && (isFresh || !hasFields)) formData.set("meant", "");
}, true);

document.addEventListener("submit", (event) => event.target.setAttribute("aria-busy", "true"));
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
});

for (const button of document.querySelectorAll("[data-print], [data-copy]")) button.hidden = false;
for (const button of document.querySelectorAll("[data-share]")) button.hidden = !navigator.share;

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) window.print();

  const share = target.closest("[data-share]");
  if (share) {
    const field = document.getElementById(share.dataset.share);
    // Closing the sheet rejects too. The text is then left selected, to be copied.
    await navigator.share({ text: field.value }).catch(() => field.select());
  }

  const copy = target.closest("[data-copy]");
  if (copy) {
    const field = document.getElementById(copy.dataset.copy);
    field.select();
    // The clipboard API exists only over HTTPS and on loopback; elsewhere the text is left selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(field.value);
    copy.textContent = copy.dataset.copied;
  }
});
