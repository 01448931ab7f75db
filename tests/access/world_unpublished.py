"""A scene that is ready for both players and the spectators, and a post that waits in the harbour."""

from rolnegro.characters.models import Reach
from rolnegro.common.richtext.passages import split
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.actions import upload
from rolnegro.looks.actions import set_banner
from rolnegro.scenes.actions.setting_up import SceneSetup
from rolnegro.scenes.actions.writing import NewPost
from rolnegro.scenes.models import UnpublishedPost
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.unpublished.actions import prepare_scene, save_post
from tests.access.roles import GM
from tests.images.files import saved, showing


def unpublished(w):
    setup = SceneSetup(w.secret("unpublished_title"), w.named("greta", "lourdes"), open_to_spectators=True)
    w.keys["lighthouse"] = prepare_scene(w.by(GM), setup, Words(w.secret("unpublished_opening")))
    for name in "lighthouse_banner", "unpublished_image":
        w.keys[name] = upload(w.by(GM), saved())
    set_banner(w.by(GM), *w.named("lighthouse", "lighthouse_banner"))

    passage = f'<aside data-for="{w.keys["greta"]}">{as_html(w.secret("unpublished_passage"))}</aside>'
    body = split(as_html(w.secret("unpublished_words")) + passage + showing(w.keys["unpublished_image"]))
    post = NewPost(
        Words(body, w.secret("unpublished_notes")),
        new_speaker=w.secret("unpublished_speaker"),
        reach=Reach.NAMED,
        recipients=w.named("greta"),
    )
    save_post(w.by(GM), w.keys["harbour"], post)
    w.keys["unpublished_post"] = UnpublishedPost.unfiltered.latest("pk").key
