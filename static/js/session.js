// A browser's tabs share one session, so each page notes whose it is now, and the others follow.
// Someone else's page is hidden. One whose owner has signed in again takes the new token for its forms.

(() => {
  const { account, tokenCookie, ended, signIn, signInUrl } = document.currentScript.dataset;
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const main = document.querySelector("main");
  const notice = element("main", { className: "frame stack" });
  const href = `${signInUrl}?${new URLSearchParams({ next: location.pathname + location.search })}`;
  notice.append(element("h1", { textContent: ended }), element("p"));
  notice.lastChild.append(element("a", { className: "button button--primary", textContent: signIn, href }));

  function follow() {
    main.hidden = localStorage.getItem("account") !== account;
    if (main.hidden) return main.before(notice);
    notice.remove();
    const token = document.cookie.match(`(?:^|; )${tokenCookie}=(\\w+)`)?.[1];
    if (token) for (const field of document.querySelectorAll("[name=csrfmiddlewaretoken]")) field.value = token;
  }

  try {
    // A page from the history may be an old copy.
    if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") localStorage.setItem("account", account);
    if (localStorage.getItem("account") === null || !account) return;
  } catch {
    return; // A browser may forbid storage.
  }
  for (const type of ["pageshow", "storage", "visibilitychange", "submit"]) window.addEventListener(type, follow, true);
  // Or it would fill with what the other person may read.
  document.addEventListener("htmx:beforeRequest", (event) => main.hidden && event.preventDefault());
})();
