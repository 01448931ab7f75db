// Asks for a link's address, under the editor.

function address(typed) {
  const scheme = /^[^\s@/:]+@[^\s@/]+$/.test(typed) ? "mailto:" : "https://";
  try {
    const url = new URL(/^[a-z]+:(?!\d)/i.test(typed) ? typed : scheme + typed);
    return /^(https?|mailto):$/.test(url.protocol) && !/\s/.test(typed) ? url.href : null;
  } catch {
    return null;
  }
}

export function linkAsker(squire, box) {
  const panel = box.querySelector(".editor__link");
  const status = box.querySelector(".editor__status");
  const input = Object.assign(document.createElement("input"), { inputMode: "url", autocapitalize: "off", autocomplete: "off" });
  panel.querySelector("label").append(input);
  let link;

  function close() {
    status.textContent = "";
    squire.focus();
    panel.hidden = true;
  }

  function accept() {
    const typed = input.value.trim();
    const href = address(typed);
    if (typed && !href) return (status.textContent = status.dataset.badLink);
    close();
    if (link) {
      const whole = new Range();
      whole.selectNode(link);
      squire.setSelection(whole);
    }
    if (href) squire.makeLink(href);
    else if (link) squire.removeLink();
    const after = squire.getSelection();
    after.collapse(false);
    squire.setSelection(after);
  }

  panel.querySelector("button").addEventListener("click", accept);
  input.addEventListener("keydown", (event) => {
    const act = { Enter: accept, Escape: close }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });

  return (current) => {
    if (!panel.hidden) return close();
    link = current;
    input.value = link?.getAttribute("href") ?? "";
    panel.hidden = false;
    input.focus();
  };
}
