// Lists, from items that each know only their level and their number. Word pastes no more than that, and Google Docs
// and Word on the web nest theirs in ways that HTML does not have.

const ROMAN = { i: 1, v: 5, x: 10, l: 50, c: 100, d: 500, m: 1000 };

function fromRoman(letters) {
  const values = [...letters].map((letter) => ROMAN[letter] ?? 0);
  return values.reduce((sum, value, index) => sum + (value < values[index + 1] ? -value : value), 0);
}

/** The number that a marker such as `3.`, `2.1`, `c)` or `iv.` stands for, or null for a bullet. Word's second bullet is `o`. */
export function numberOf(marker, format = "") {
  const digits = marker.match(/(\d{1,9})\D*$/)?.[1];
  if (digits) return Number(digits);
  const letters = marker.toLowerCase().match(/([a-z]+)[.)-]+$/)?.[1];
  if (!letters || format === "bullet") return null;
  return format.startsWith("roman") || letters.length > 1 ? fromRoman(letters) : parseInt(letters, 36) - 9;
}

const opening = (number) => (number === null ? "<ul>" : number === 1 ? "<ol>" : `<ol start="${number}">`);
const closing = ({ number }) => (number === null ? "</li></ul>" : "</li></ol>");
const follows = (item, last) => item.number === (last.number === null ? null : last.number + 1);

/** The markup of blocks, each of which is markup already or an item: `{ level, number, markup }`. */
export function joined(blocks) {
  const open = [];
  let markup = "";
  const closeWhile = (holds) => {
    while (open.length && holds(open.at(-1))) markup += closing(open.pop());
  };
  for (const block of blocks) {
    if (typeof block === "string") {
      closeWhile(() => true);
      markup += block;
      continue;
    }
    closeWhile((last) => last.level > block.level || (last.level === block.level && !follows(block, last)));
    if (open.at(-1)?.level === block.level) {
      open.pop();
      markup += "</li>";
    } else markup += opening(block.number);
    open.push(block);
    markup += `<li>${block.markup}`;
  }
  closeWhile(() => true);
  return markup;
}
