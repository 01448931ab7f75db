// The nodes that are drawn in the editor otherwise than they are stored.

function drawn(tag, className, innerTags = []) {
  return () => {
    const dom = Object.assign(document.createElement(tag), { className });
    const contentDOM = innerTags.reduce((outer, inner) => outer.appendChild(document.createElement(inner)), dom);
    return { dom, contentDOM };
  };
}

export const nodeViews = {
  // A real `details` would fold at a tap or a space in its summary.
  spoiler: drawn("div", "editor__spoiler"),
  summary: drawn("div", "editor__summary"),
  table: drawn("div", "editor__scroller", ["table", "tbody"]),
};
