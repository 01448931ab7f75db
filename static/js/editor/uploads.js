// Sends images one after another, and puts each where the caret was when it was chosen.

import { Fragment, Plugin } from "../../vendor/prosemirror/prosemirror.js";
import { insertAtTop, passageAround } from "./passages.js";
import { nodes } from "./schema.js";

const STALLED_AFTER = 180_000; // A large photo may take longer than this, so long as it keeps moving.
const PAUSES = [2000, 4000, 8000]; // Before each new try, while the server is busy with other images.

/** An image chosen for a passage stays in one, even if that has gone while the image was on its way. */
function insert({ tr }, image, pos, passage) {
  if (!passage || passageAround(tr.doc.resolve(pos))) return tr.insert(pos, image);
  return insertAtTop(tr, pos, Fragment.from(passage.copy(Fragment.from(nodes.paragraph.create(null, image)))));
}

export function uploader({ view, box, words, field: { form } }, url) {
  const status = box.querySelector(".editor__status");
  const progress = box.querySelector("progress");
  let queue = Promise.resolve();
  let waiting = 0;

  // The state is the place of each image on its way, by its upload.
  const plugin = new Plugin({
    state: {
      init: () => new Map(),
      apply: (tr, places) => new Map([...places, ...(tr.getMeta(plugin) ?? [])].map(([upload, pos]) => [upload, tr.mapping.map(pos)])),
    },
  });

  // Unlike fetch, XMLHttpRequest tells how much has been sent.
  const send = (file) =>
    new Promise((done) => {
      const request = new XMLHttpRequest();
      const data = new FormData();
      data.append("csrfmiddlewaretoken", form.querySelector("[name=csrfmiddlewaretoken]").value);
      data.append("file", file);
      request.open("POST", url);
      request.setRequestHeader("Accept", "application/json");
      request.responseType = "json";
      const giveUpLater = () => setTimeout(() => request.abort(), STALLED_AFTER);
      let timer = giveUpLater();
      request.upload.addEventListener("progress", ({ loaded, total }) => {
        progress.value = loaded / total || 0;
        clearTimeout(timer);
        timer = giveUpLater();
      });
      request.addEventListener("loadend", () => {
        clearTimeout(timer);
        done(request.response ?? (request.status === 413 ? { error: words.tooBig } : {}));
      });
      request.send(data);
    });

  async function sendPatiently(file) {
    for (const pause of PAUSES) {
      const answer = await send(file);
      if (!answer.busy) return answer;
      await new Promise((wake) => setTimeout(wake, pause));
    }
    return send(file);
  }

  // On a phone, the toolbar can be the last thing on the screen.
  const bringIntoSight = () => status.scrollIntoView({ block: "nearest" });

  async function receive(upload, errors) {
    const { file, passage } = upload;
    [progress.hidden, progress.value, status.textContent] = [false, 0, words.uploading];
    const { src, error } = await sendPatiently(file);
    const pos = plugin.getState(view.state).get(upload) ?? view.state.selection.to;
    if (src) view.dispatch(insert(view.state, nodes.image.create({ src, alt: words.image }), pos, passage));
    else errors.push(`${file.name}: ${error ?? words.notSent}`);
    waiting -= 1;
    [progress.hidden, status.textContent] = [true, errors.join(" ")];
    if (!src) bringIntoSight();
  }

  const holdThePost = (event) => {
    if (!waiting) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    status.textContent = words.wait;
    bringIntoSight();
  };
  form.addEventListener("submit", holdThePost, true);

  function add(files) {
    const { tr, selection: { $to } } = view.state;
    const uploads = files.map((file) => ({ file, passage: passageAround($to)?.node }));
    view.dispatch(tr.setMeta(plugin, uploads.map((upload) => [upload, $to.pos])));
    const errors = [];
    waiting += files.length;
    for (const upload of uploads) queue = queue.then(() => receive(upload, errors));
  }

  return { plugin, add };
}
