"""Where the last post of a copied page ends, and the site's own links begin."""

from collections.abc import Collection, Sequence

from rolnegro.transfer.threads.reading import marks
from rolnegro.transfer.threads.reading.values import Line

LONGEST_LINK = 60


def footer_start(lines: Sequence[Line], above: Collection[str]) -> int:
    """The footer's place among the lines under the last date, or their number if there is none.

    It starts at the site's legal lines, or before them at a pager or at a line that was also `above` the first post.
    A story may hold such a line too, so those count only if nothing but links comes after them.
    """
    own = max((place for place, line in enumerate(lines) if marks.is_of_a_post(line.text)), default=0)
    after = range(own + 1, len(lines))
    start = next((place for place in after if marks.LEGAL.fullmatch(lines[place].text)), len(lines))
    for place in reversed(range(own + 1, start)):
        text = lines[place].text
        if marks.PAGER.fullmatch(text) or text in above:
            start = place
        elif len(text) > LONGEST_LINK or text.endswith((".", "!", "?", "…", ":")) or marks.label_of(text):
            break
    return start
