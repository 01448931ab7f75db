// Sends a live page's forms without leaving it. The answer is the page itself: see `rolnegro/common/in_place.py`.
// A form hears `live:sending`, and then `live:sent` if it acted, or `live:unsent` if no answer came.
// The page hears `live:shown` once it shows the answer. A form or a button with `data-leaves` is sent the usual way.
// A form with `data-brief` has a few of the fields of another page's form, whose refusal it shows in itself.

(() => {
  const PATIENCE = 30000;
  const live = () => document.getElementById("live");
  const tell = (form, what) => form.dispatchEvent(new Event(`live:${what}`, { bubbles: true }));
  const setting = (name, form, button) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const leaving = new WeakSet();

  function addressShown() {
    const url = new URL(document.querySelector("[data-poll]").getAttribute("hx-get"), location.href);
    url.searchParams.delete("seen");
    return url.pathname + url.search;
  }

  async function post(form, button) {
    const body = new FormData(form, button);
    const hasFiles = setting("enctype", form, button) === "multipart/form-data";
    // Whatever was typed from now on would be swept away with the form.
    form.inert = true;
    try {
      const response = await fetch(setting("action", form, button) || location.href, {
        method: "POST",
        body: hasFiles ? body : new URLSearchParams(body),
        headers: { "Live-Page": addressShown() },
        signal: AbortSignal.timeout(PATIENCE),
      });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      return { status: response.status, onwards: response.headers.get("Live-Location"), page };
    } catch {
      return null;
    } finally {
      form.inert = false;
      form.removeAttribute("aria-busy");
    }
  }

  async function send(form, button) {
    tell(form, "sending");
    const answer = await post(form, button);
    if (!answer) return tell(form, "unsent");
    const { status, onwards, page } = answer;
    if (onwards) {
      tell(form, "sent");
      return page.getElementById("live") ? showPage(page, form) : goTo(onwards);
    }
    const refused = status === 422 && form.getAttribute("id") && page.getElementById(form.getAttribute("id"));
    if (refused && refused.querySelector("[role=alert], [aria-invalid]")) return showRefusal(refused, form);
    const inFull = status === 422 && form.hasAttribute("data-brief") && page.querySelector("form:has([role=alert])");
    if (inFull) return showRefusal(inBrief(inFull, form), form);
    // The answer is a page of its own, such as a question or an outage. The form's key makes a repeat harmless.
    leaving.add(form);
    form.setAttribute("aria-busy", "true");
    form.requestSubmit(button?.form === form ? button : null);
  }

  function goTo(address) {
    const { pathname, search } = new URL(address, location.href);
    const isHere = pathname === location.pathname && search === location.search;
    if (isHere) location.reload();
    else location.assign(address);
  }

  function showPage(page, form) {
    const top = live().getBoundingClientRect().top;
    const known = new Set([...live().querySelectorAll(".post")].map((post) => post.id));
    const around = form.parentElement.closest("[id]").id;
    // A new element starts with no editor, no draft and new tokens.
    form.remove();
    Idiomorph.morph(live(), page.getElementById("live"));
    document.querySelector(".notices").replaceWith(page.querySelector(".notices"));
    htmx.trigger(live(), "htmx:afterSettle");
    scrollBy(0, live().getBoundingClientRect().top - top);
    floatMessages();

    const arrived = [...live().querySelectorAll(".post")].find((post) => !known.has(post.id));
    if (arrived?.getBoundingClientRect().top < 0) arrived.scrollIntoView();
    focusOn(arrived ?? document.getElementById(around) ?? live());
    tell(live(), "shown");
  }

  // A copy of a brief form, with the values and the reasons of the full one that was refused.
  function inBrief(full, form) {
    const copy = form.cloneNode(true);
    for (const input of copy.querySelectorAll("input")) input.value = full.elements[input.name]?.value ?? input.value;
    const alert = full.querySelector("[role=alert]");
    alert.append(...full.querySelectorAll(".errorlist"));
    copy.querySelector("[role=alert]")?.remove();
    copy.append(alert);
    return copy;
  }

  // The server's copy of the form has all that was typed, and may ask for more.
  function showRefusal(refused, form) {
    form.replaceChildren(...refused.childNodes);
    form.querySelector("input").dispatchEvent(new Event("input", { bubbles: true }));
    htmx.trigger(live(), "htmx:afterSettle");
    const reason = form.querySelector("[role=alert]") ?? form.querySelector("[aria-invalid]");
    reason.scrollIntoView({ block: "nearest" });
    focusOn(reason);
    tell(live(), "shown");
  }

  function focusOn(element) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }

  document.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (event.defaultPrevented || leaving.has(form) || !form.closest("#live")) return;
    if (setting("method", form, button) !== "post" || (button ?? form).closest("[data-leaves]")) return;
    event.preventDefault();
    if (!form.inert) send(form, button);
  });

  // If the page was not left after all, the next try is in place again.
  for (const type of ["click", "keydown"]) document.addEventListener(type, ({ target }) => leaving.delete(target.closest("form")), true);

  // The second of two taps may land on the button of the form that has taken the first one's place.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("#live [type=submit]")) event.preventDefault();
  });

  // A poll that overlaps a send may be older than its answer. The next poll makes up for one that is dropped.
  const isSending = () => document.querySelector("#live form[inert]");
  const sinceLastSend = new Set();
  document.addEventListener("live:sending", () => sinceLastSend.clear());
  document.addEventListener("htmx:beforeRequest", (event) => {
    if (!event.target.matches("[data-poll]")) return;
    if (isSending()) event.preventDefault();
    else sinceLastSend.add(event.detail.xhr);
  });
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (event.target === live() && !sinceLastSend.delete(event.detail.xhr)) event.preventDefault();
  });
})();
