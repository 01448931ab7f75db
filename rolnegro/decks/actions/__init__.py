"""Writing a campaign's decks, its bestiary and its catalogue."""

from rolnegro.decks.actions.cards_and_foes import (
    CardDraft,
    FoeDraft,
    delete_card,
    delete_foe,
    save_card,
    save_foe,
)
from rolnegro.decks.actions.catalogue import delete_entry, rename_template, save_gear, save_template

__all__ = [
    "CardDraft",
    "FoeDraft",
    "delete_card",
    "delete_entry",
    "delete_foe",
    "rename_template",
    "save_card",
    "save_foe",
    "save_gear",
    "save_template",
]
