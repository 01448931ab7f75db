"""Using one editor on a page."""

from playwright.sync_api import expect

from rolnegro.common.forms.stories import RICH

SET = "(field, value) => { field.value = value; field.dispatchEvent(new Event('story:set')); }"
SELECT = """(editor, [first, last]) => {
  const find = (words) => {
    const texts = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(words));
    return [texts.currentNode, texts.currentNode.data.indexOf(words)];
  };
  const [start, [node, offset]] = [find(first), find(last ?? first)];
  editor.focus();
  getSelection().setBaseAndExtent(...start, node, offset + (last?.length ?? 0));
  document.dispatchEvent(new Event("selectionchange"));
}"""


def use(box, name):
    """Presses one of an editor's buttons, wherever it is kept."""
    button = box.get_by_role("button", name=name, exact=True)
    if not button.is_visible():
        box.get_by_role("button", name="More tools").click()
    button.click()


class Writer:
    """Someone with the caret in the first editor within a part of the page."""

    def __init__(self, page, within="#composer"):
        self.keys, self.box = page.keyboard, page.locator(f"{within} .editor").first
        self.field, self.editor = self.box.locator("[data-rich]"), self.box.locator(".editor__page")
        self.field.focus()
        expect(self.editor).to_be_focused()

    @property
    def value(self):
        return self.field.input_value().removeprefix(RICH)

    def start_with(self, markup):
        self.field.evaluate(SET, RICH + markup)

    def select(self, first, last=None):
        """From the start of some words to the end of others. With no `last`, puts the caret before the first."""
        self.editor.evaluate(SELECT, [first, last])

    def type(self, text):
        self.keys.type(text)

    def press(self, *keys):
        for key in keys:
            self.keys.press(key)

    def use(self, *names):
        for name in names:
            use(self.box, name)
