"""An entry that all know is mentioned behind each audience, and Greta's in the open, by a former title."""

from rolnegro.case.models import Entry
from rolnegro.common.richtext.passages import split
from rolnegro.common.richtext.plain import as_html
from tests.access.roles import GM


def mentions(w):
    def mentioning(name):
        return as_html(f"{w.secret(name)} @{w.secret('public_entry')}")

    w.post(GM, "harbour", mentioning("private_mention"), to=["greta"])
    w.post(GM, "cellar", mentioning("mention_in_a_hidden_scene"))
    passage = f'<aside data-for="{w.keys["greta"]}">{mentioning("mention_in_a_passage")}</aside>'
    w.post(GM, "harbour", split(mentioning("public_mention") + passage))

    gretas = Entry.unfiltered.filter(key=w.keys["gretas_entry"])
    gretas.update(title="La llave")
    w.post(GM, "harbour", "Nadie sabe de @La llave.")
    gretas.update(title=w.secret("gretas_entry"))
