"""Characters' tabs, and an image behind each kind of audience."""

from rolnegro.campaigns.accents import Accent
from rolnegro.characters.actions.tabs import set_portrait, write_tab
from rolnegro.common.richtext.cleaning import cleaned
from rolnegro.common.richtext.plain import as_html
from rolnegro.images.actions import upload
from rolnegro.looks.actions import set_banner, set_look
from tests.access.roles import GM, PLAYER
from tests.images.files import saved, showing


def images(w):
    def image(name, role=GM):
        w.keys[name] = upload(w.by(role), saved())
        return cleaned(showing(w.keys[name]))

    image("unused_image", PLAYER)
    w.post(GM, "harbour", image("public_image"))
    w.post(GM, "harbour", image("private_image"), to=["greta"])
    w.post(GM, "train", image("image_after_leaving"))
    for name, character in ("portrait", "greta"), ("hidden_portrait", "unlisted"):
        image(name)
        set_portrait(w.by(GM), *w.named(character, name))
    image("cover")
    set_look(w.by(GM), Accent.PETROL, w.keys["cover"])
    for scene in "harbour", "cellar", "attic":
        image(f"{scene}_banner")
        set_banner(w.by(GM), *w.named(scene, f"{scene}_banner"))
    for tab in "story", "gear", "notes", "gm-notes":
        text = cleaned(as_html(w.secret(f"{tab}_tab")) + image(f"{tab}_image"))
        write_tab(w.by(GM), w.keys["greta"], tab, text)
    write_tab(
        w.by(GM),
        w.keys["unlisted"],
        "story",
        cleaned(as_html(w.secret("unlisted_story")) + image("unlisted_image")),
    )
