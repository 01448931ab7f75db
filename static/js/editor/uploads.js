// Sends images one after another, and puts each at the caret.

const STALLED_AFTER = 180_000; // A large photo may take longer than this, so long as it keeps moving.
const PAUSES = [2000, 4000, 8000]; // Before each new try, while the server is busy with other images.

export function uploader(squire, box, form, url) {
  const status = box.querySelector(".editor__status");
  const progress = box.querySelector("progress");
  const words = status.dataset;
  let queue = Promise.resolve();
  let waiting = 0;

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

  async function add(file, errors) {
    [progress.hidden, progress.value, status.textContent] = [false, 0, words.uploading];
    const { src, error } = await sendPatiently(file);
    if (src) squire.insertImage(src, { alt: words.image });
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

  return (files) => {
    const errors = [];
    waiting += files.length;
    for (const file of files) queue = queue.then(() => add(file, errors));
  };
}
