"""Writing and editing posts with passages, as the editor sends them."""

from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.stories import RICH
from rolnegro.common.richtext.passages import joined
from rolnegro.scenes.models import Post
from rolnegro.scenes.passages.reading import to_edit
from rolnegro.scenes.posts.amending import find_own_whole, version


def p(*paragraphs):
    return "".join(f"<p>{one}</p>" for one in paragraphs)


def only_for(table, words, *names):
    """With no names, it is for the GM alone."""
    return f'<aside data-for="{" ".join(table.keys[name] for name in names)}">{p(words)}</aside>'


def write(table, who, *pieces, **data):
    table.post(who, RICH + "".join(pieces), **data)
    return Post.unfiltered.latest("pk").key


def opened(table, who, key):
    """The markup that the editor is given, and the version that it starts from."""
    reader = Reader(table.members[who])
    post = find_own_whole(reader, key)[0]
    return joined(to_edit(reader, post)), version(post)


def edit(table, who, key, change):
    markup, seen = opened(table, who, key)
    table.do(who, "edit_post", key, body=RICH + change(markup), seen=seen)


def swap(table, who, key, old, new):
    assert old in opened(table, who, key)[0]
    edit(table, who, key, lambda markup: markup.replace(old, new))
