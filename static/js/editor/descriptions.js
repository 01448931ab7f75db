// A field under the editor for each image in it, which holds the image's alternative text.

export function describeImages(root, box) {
  const list = box.querySelector(".editor__images");
  const unnamed = box.querySelector(".editor__status").dataset.image;
  let images = [];

  function fieldFor(image) {
    const label = Object.assign(document.createElement("label"), { className: "field__label" });
    const thumbnail = Object.assign(new Image(), { src: image.src, alt: "" });
    const input = Object.assign(document.createElement("input"), { type: "text", maxLength: 300 });
    input.value = image.alt === unnamed ? "" : image.alt;
    input.addEventListener("input", () => (image.alt = input.value.trim() || unnamed));
    // Enter would send the post.
    input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    label.append(thumbnail, list.dataset.label, input);
    return label;
  }

  function follow() {
    const now = [...root.querySelectorAll("img")];
    if (now.length === images.length && now.every((image, at) => image === images[at])) return;
    images = now;
    list.replaceChildren(...images.map(fieldFor));
  }

  follow();
  new MutationObserver(follow).observe(root, { subtree: true, childList: true });
}
