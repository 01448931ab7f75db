"""Writing a campaign's decks, its bestiary and its catalogue."""

from rolnegro.decks.actions.cards import CardDraft, delete_card, save_card
from rolnegro.decks.actions.catalogue import delete_entry, rename_template, save_gear, save_template
from rolnegro.decks.actions.foes import FoeDraft, delete_foe, save_foe
from rolnegro.decks.actions.hazards import HazardDraft, delete_hazard, save_hazard

__all__ = [
    "CardDraft",
    "FoeDraft",
    "HazardDraft",
    "delete_card",
    "delete_entry",
    "delete_foe",
    "delete_hazard",
    "rename_template",
    "save_card",
    "save_foe",
    "save_gear",
    "save_hazard",
    "save_template",
]
