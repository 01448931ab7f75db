"""Awarding and spending points through their forms."""

from rolnegro.advancement.models import Purchase
from rolnegro.advancement.points import POINTS
from rolnegro.characters.models import Character
from tests.play.pages import form_on
from tests.play.table import GM


def character(table, name="Greta"):
    return Character.objects.get(key=table.keys[name])


def points(table, name="Greta"):
    return POINTS.unfiltered(character(table, name)).points


def award(table, amount, name="Greta", **more):
    table.do(GM, "advancement", points=amount, who=[table.keys[name]], **more)


def choosing(table, wanted, name="Greta"):
    """The spending form as the page draws it, with so many steps of the fields that have these labels."""
    page = table.get(name, "spend_advancement", table.keys[name])
    fields = {str(field.label): key for key, field in page.context["form"].fields.items()}
    blank = {key: value for key, value in form_on(page).items() if key not in fields.values()}
    return blank | {fields[label]: steps for label, steps in wanted.items()}


def ask(table, wanted, name="Greta"):
    table.do(name, "spend_advancement", table.keys[name], **choosing(table, wanted, name))
    return Purchase.objects.latest("pk").key


def press(table, route, key, who=GM, **data):
    """Presses a button, and gives the page that follows, with its message."""
    table.do(who, route, key, **data)
    return table.read(who, "campaign")


def approve(table, key):
    return press(table, "review_purchase", key, verdict="approve")
