// Sends images one after another, and puts each at the caret.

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
      request.timeout = 180_000;
      request.upload.addEventListener("progress", ({ loaded, total }) => (progress.value = loaded / total || 0));
      request.addEventListener("loadend", () => done(request.response ?? (request.status === 413 ? { error: words.tooBig } : {})));
      request.send(data);
    });

  async function add(file, errors) {
    [progress.hidden, progress.value, status.textContent] = [false, 0, words.uploading];
    const { src, error } = await send(file);
    if (src) squire.insertImage(src, { alt: words.image });
    else errors.push(`${file.name}: ${error ?? words.notSent}`);
    waiting -= 1;
    [progress.hidden, status.textContent] = [true, errors.join(" ")];
  }

  const holdThePost = (event) => {
    if (!waiting) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    status.textContent = words.wait;
  };
  form.addEventListener("submit", holdThePost, true);

  return (files) => {
    const errors = [];
    waiting += files.length;
    for (const file of files) queue = queue.then(() => add(file, errors));
  };
}
