"""The Injury and Shock decks, the bestiary, and the catalogue and tables of Sistema Sombra."""

from django.urls import include, path

from combat.cards import Harm
from rolnegro.systems.gumshoe.cards.editor import views as cards
from rolnegro.systems.gumshoe.foes import views as foes
from rolnegro.systems.gumshoe.hazards import views as hazards
from rolnegro.systems.gumshoe.spreadsheets import views as spreadsheets
from rolnegro.systems.sombra.catalogue import views as catalogue
from rolnegro.systems.sombra.tables import views as sombra_tables

in_decks = [
    path("", cards.deck, {"harm": Harm.INJURY}, name="decks"),
    path("shocks/", cards.deck, {"harm": Harm.SHOCK}, name="shock_deck"),
    path("cards/new/", cards.edit, name="new_card"),
    path("cards/<slug:key>/", cards.edit, name="edit_card"),
    path("cards/<slug:key>/delete/", cards.delete, name="delete_card"),
    path("foes/", foes.bestiary, name="bestiary"),
    path("foes/new/", foes.edit, name="new_foe"),
    path("foes/<slug:key>/", foes.edit, name="edit_foe"),
    path("foes/<slug:key>/delete/", foes.delete, name="delete_foe"),
    path("hazards/", hazards.hazards, name="hazards"),
    path("hazards/new/", hazards.edit, name="new_hazard"),
    path("hazards/<slug:key>/", hazards.edit, name="edit_hazard"),
    path("hazards/<slug:key>/delete/", hazards.delete, name="delete_hazard"),
    path("spreadsheets/", spreadsheets.spreadsheets, name="spreadsheets"),
    path("spreadsheets/import/", spreadsheets.confirm, name="import_sheets"),
    path("spreadsheets/xlsx/", spreadsheets.workbook, name="export_workbook"),
    path("spreadsheets/csv/<slug:code>/", spreadsheets.sheet, name="export_sheet"),
]
for_sombra = [
    path("tables/", sombra_tables.tables, name="sombra_tables"),
    path("tables/<slug:name>/", sombra_tables.edit_table, name="edit_sombra_table"),
    path("tables/<slug:name>/reset/", sombra_tables.reset, name="reset_sombra_table"),
    path("lists/<slug:kind>/", sombra_tables.trait_list, name="trait_list"),
    path("lists/<slug:kind>/<slug:key>/", sombra_tables.trait, name="edit_trait"),
    path("<slug:section>/", catalogue.catalogue, name="catalogue"),
    path("<slug:section>/new/", catalogue.edit, name="new_entry"),
    path("<slug:section>/<slug:key>/", catalogue.edit, name="edit_entry"),
    path("<slug:section>/<slug:key>/delete/", catalogue.delete, name="delete_entry"),
]
urlpatterns = [
    path("c/<slug:campaign>/decks/", include(in_decks)),
    path("c/<slug:campaign>/decks/sombra/", include(for_sombra)),
]
