"""Beginning and closing chapters through their forms."""

from rolnegro.chapters.models import Chapter
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.posts.posting import Words
from tests.factories import by
from tests.play.pages import form_on
from tests.play.table import GM


def scene(table, title, *cast, **more):
    setup = SceneSetup(title, [table.keys[name] for name in cast], **more)
    return open_scene(by(table.members[GM]), setup, Words(f"Empieza {title}."))


def begin(table, title, *scenes):
    table.do(GM, "begin_chapter", title=title, scenes=scenes)
    return Chapter.objects.latest("pk").key


def closing(table, key, **changes):
    """The form that closes a chapter, as the page draws it."""
    return form_on(table.get(GM, "close_chapter", key)) | changes


def close(table, key, recap="", **changes):
    table.do(GM, "close_chapter", key, **closing(table, key, recap=recap, **changes))


def in_order(page, *words):
    places = [page.index(one) for one in words]
    return places == sorted(places)
