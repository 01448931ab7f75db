// Opens a scene where its reader left off, and opens the links of its bar, and mentions, in a drawer.
// There, a link or a search form with `data-in-drawer` leads to another page of the drawer.

(() => {
  const start = document.getElementById(document.getElementById("live").dataset.opensAt);
  // Going back, or reloading, the browser returns to where the reader was.
  const isArriving = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (start && isArriving && !location.hash) start.scrollIntoView();
  if (start || location.hash) floatMessages();

  const drawer = () => document.getElementById("drawer");
  let opener = null;
  let address = "";

  function showState() {
    if (!opener?.isConnected) opener = null;
    if (drawer()) drawer().hidden = !opener;
    for (const link of document.querySelectorAll("[data-drawer]")) link.ariaExpanded = link === opener;
  }

  // Says whether there is such a page for the drawer. One that is only `refreshed` leaves what is being typed.
  async function load(url, refreshed = false) {
    const text = await fetch(url).then((response) => response.text()).catch(() => "");
    const content = new DOMParser().parseFromString(text, "text/html").getElementById("at-hand");
    if (content && opener && url === address) {
      const how = { morphStyle: "innerHTML", ignoreActiveValue: refreshed };
      Idiomorph.morph(drawer().querySelector(".drawer__content"), [...content.children], how);
    }
    return Boolean(content);
  }

  async function open(link, url = link.href) {
    [opener, address] = [link, url];
    if (!(await load(url))) return location.assign(url);
    showState();
    if (link !== opener) return;
    drawer().scrollTop = 0;
    drawer().focus({ preventScroll: true });
    const column = drawer().parentElement;
    column.scrollTop += document.getElementById("bar").getBoundingClientRect().top - column.getBoundingClientRect().top;
  }

  function close() {
    if (drawer()?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    opener = null;
    showState();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-drawer], .drawer a[data-in-drawer]");
    if (event.target.closest(".drawer__close, #to-turn")) close();
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!link.matches("[data-drawer]")) open(opener, link.href);
    else if (link !== opener) open(link);
    else if (!drawer().hidden) close();
  });
  document.addEventListener("submit", (event) => {
    if (!event.target.matches(".drawer form[data-in-drawer]")) return;
    event.preventDefault();
    event.stopPropagation();
    open(opener, `${event.target.action}?${new URLSearchParams(new FormData(event.target))}`);
  }, true);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());

  // On a phone the drawer would lie over the field.
  document.addEventListener("focusin", ({ target }) => {
    if (opener && target.closest("#turn") && getComputedStyle(drawer()).position === "fixed") close();
  });

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "live") return;
    showState();
    if (opener) load(address, true);
  });
  showState();
})();
