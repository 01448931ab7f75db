"""The sections that group fights have under the Catalogue tab."""

from django.utils.translation import gettext_lazy as _

from rolnegro.decks.sections import CatalogueSection
from rolnegro.systems.gumshoe.cards.editor.views import injury_deck

CATALOGUE = (
    CatalogueSection("injury", _("Injuries"), "decks", view=injury_deck),
    CatalogueSection("shock", _("Shocks"), "shock_deck"),
    CatalogueSection("foes", _("Bestiary"), "bestiary"),
    CatalogueSection("hazards", _("Hazards"), "hazards"),
    CatalogueSection("spreadsheets", _("Spreadsheets"), "spreadsheets"),
)
