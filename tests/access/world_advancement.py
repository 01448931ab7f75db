"""Greta has points, and asks to spend one. Lourdes's request was returned."""

from rolnegro.advancement import actions
from rolnegro.advancement.models import Item
from rolnegro.advancement.spending import Spending
from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from tests.access.roles import GM, OTHER, PLAYER


def advancement(w):
    def spending(name):
        return Spending(
            Reader(Membership.objects.get(pk=w.members[GM].pk)), Character.objects.get(key=w.keys[name])
        )

    def ask(role, name):
        item = Item("rating", "driving", 0, 1, 1)
        return actions.ask(w.by(role), w.keys[name], [item], spending(name).version)

    w.keys["award"] = actions.award(w.by(GM), w.named("greta"), 2, w.secret("reason_for_the_award"))
    actions.award(w.by(GM), w.named("lourdes"), 1)
    actions.return_purchase(w.by(GM), ask(OTHER, "lourdes"), w.secret("note_on_the_purchase"))
    w.keys["purchase"] = ask(PLAYER, "greta")
    w.keys["spending_seen"] = spending("greta").version
