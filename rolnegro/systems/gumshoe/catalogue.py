"""The sections that group fights have under the Catalogue tab."""

from django.utils.translation import gettext_lazy as _

from rolnegro.decks.sections import Section
from rolnegro.systems.gumshoe.cards.editor.views import injury_deck

CATALOGUE = (
    Section("injury", _("Injuries"), "decks", view=injury_deck),
    Section("shock", _("Shocks"), "shock_deck"),
    Section("foes", _("Bestiary"), "bestiary"),
    Section("hazards", _("Hazards"), "hazards"),
    Section("spreadsheets", _("Spreadsheets"), "spreadsheets"),
)
