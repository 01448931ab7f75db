"""Posts in the harbour with passages for some readers."""

from rolnegro.characters.audiences import Reader
from rolnegro.common.richtext.passages import split
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.actions import upload
from rolnegro.scenes.actions.editing import delete_post, edit_post
from rolnegro.scenes.models import Passage
from rolnegro.scenes.posts.amending import find_own_whole, version
from rolnegro.scenes.posts.posting import Words
from tests.access.markup import typed
from tests.access.roles import GM, OTHER, PLAYER
from tests.images.files import saved, showing


def passages(w):
    def only_for(name, *readers, more=""):
        return f'<aside data-for="{" ".join(w.named(*readers))}">{as_html(w.secret(name))}{more}</aside>'

    w.keys["passage_image"] = upload(w.by(GM), saved())
    around, gms = as_html(w.secret("around_the_passages")), only_for("passage_for_the_gm")
    key = w.post(GM, "harbour", split(around + only_for("earlier_passage", "greta") + gms))
    gretas = only_for("passage", "greta", more=showing(w.keys["passage_image"]))
    seen = version(find_own_whole(Reader(w.members[GM]), key)[0])
    edit_post(w.by(GM), key, Words(split(around + gretas + gms)), seen)
    w.keys["divided_post"] = key
    w.keys["passage"] = Passage.unfiltered.get(post__key=key, audience__isnull=False).key

    aloud = as_html(typed("Sonrío."))
    w.post(OTHER, "harbour", split(aloud + only_for("players_passage")), speaker="lourdes")
    w.post(GM, "harbour", split(only_for("post_of_only_a_passage", "greta")))
    w.post(PLAYER, "harbour", typed("¿Seguro?"), speaker="greta", to=[], sources=w.named("passage"))
    w.keys["deleted_with_a_passage"] = w.post(
        GM, "harbour", split(aloud + only_for("passage_of_a_deleted_post", "greta"))
    )
    delete_post(w.by(GM), w.keys["deleted_with_a_passage"])
