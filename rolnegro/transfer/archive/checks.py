"""What a row of the core's tables must satisfy beyond its fields' types. Rows that it refers to are saved already."""

from typing import Any

from rolnegro.campaigns.archive_checks import Unfit, require
from rolnegro.campaigns.models import Action
from rolnegro.campaigns.pace import WEEKDAYS
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.images.models import Image
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


def days_off(days: Any, _row: object) -> None:
    """With every day off, no deadline could ever be worked out."""
    require(isinstance(days, list) and all(type(day) is int for day in days))
    require(set(days) < set(WEEKDAYS))


def terms(value: Any, prompt: Prompt) -> None:
    stored = PROMPT_KINDS[prompt.kind].terms
    if stored is None:
        raise Unfit
    stored.load(value)


def command(value: Any, entry: CombatLogEntry) -> None:
    ENCOUNTER_KINDS[entry.encounter.kind].commands.load(value)


def events(value: Any, entry: CombatLogEntry) -> None:
    ENCOUNTER_KINDS[entry.encounter.kind].events.load(value)


def state(value: Any, entry: CombatLogEntry) -> None:
    kind = ENCOUNTER_KINDS[entry.encounter.kind]
    keys = set(kind.participants(kind.states.load(value)))
    require(
        Character.objects.filter(campaign__scenes=entry.encounter.scene_id, key__in=keys).count() == len(keys)
    )


def action(row: Action) -> None:
    row.form_key = f"imported {row.sequence}"


def image(row: Image) -> None:
    """The row is written before its file, so that whoever cleans up finds every file."""
    row.file, row.width, row.height = f"images/{new_key()}.webp", 0, 0


def encounter(row: Encounter) -> None:
    require(row.kind in ENCOUNTER_KINDS, "kind")


def prompt(row: Prompt) -> None:
    """A topic, and the character whom a prompt is about, are looked up across all campaigns."""
    require(row.kind in PROMPT_KINDS, "kind")
    campaign, kind = row.scene.campaign_id, PROMPT_KINDS[row.kind]
    if kind.terms:
        require(row.terms, "terms")
        require(Post.unfiltered.filter(scene__campaign=campaign, key=row.topic).exists(), "topic")
    elif kind.in_encounter:  # Any other's topic may name nothing: `keys.py` sees that it is unused.
        require(Encounter.objects.filter(scene__campaign=campaign, key=row.topic).exists(), "topic")
    if kind.is_about_a_character:
        require(Character.objects.filter(campaign=campaign, key=row.about).exists(), "about")
