// Opens a scene where its reader left off, and opens the links of its bar in a drawer.

(() => {
  const start = document.getElementById(document.getElementById("live").dataset.opensAt);
  // Going back, or reloading, the browser returns to where the reader was.
  const isArriving = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (start && isArriving && !location.hash) start.scrollIntoView();
  if (start || location.hash) floatMessages();

  const drawer = () => document.getElementById("drawer");
  let opener = null;

  function showState() {
    if (!opener?.isConnected) opener = null;
    if (drawer()) drawer().hidden = !opener;
    for (const link of document.querySelectorAll("[data-drawer]")) link.ariaExpanded = link === opener;
  }

  // Says whether the drawer now holds the link's page.
  async function load(link) {
    const text = await fetch(link.href).then((response) => response.text()).catch(() => "");
    const content = new DOMParser().parseFromString(text, "text/html").getElementById("at-hand");
    if (content && link === opener) {
      Idiomorph.morph(drawer().querySelector(".drawer__content"), [...content.children], { morphStyle: "innerHTML" });
    }
    return Boolean(content);
  }

  async function open(link) {
    opener = link;
    if (!(await load(link))) return location.assign(link.href);
    showState();
    if (link !== opener) return;
    drawer().scrollTop = 0;
    drawer().focus({ preventScroll: true });
    const column = drawer().parentElement;
    column.scrollTop += link.getBoundingClientRect().top - column.getBoundingClientRect().top;
  }

  function close() {
    if (drawer()?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    opener = null;
    showState();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-drawer]");
    if (event.target.closest(".drawer__close, #to-turn")) close();
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link !== opener) open(link);
    else if (!drawer().hidden) close();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());

  // On a phone the drawer would lie over the field.
  document.addEventListener("focusin", ({ target }) => {
    if (opener && target.closest("#turn") && getComputedStyle(drawer()).position === "fixed") close();
  });

  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "live") return;
    showState();
    if (opener) load(opener);
  });
  showState();
})();
