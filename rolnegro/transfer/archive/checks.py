"""What a row must satisfy beyond the types of its fields. Rows that it refers to are saved already."""

from dataclasses import replace
from typing import Any

from rolnegro.campaigns.models import Action, Campaign
from rolnegro.campaigns.pace import WEEKDAYS
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.common.richtext.cleaning import Html, cleaned
from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.stored_json import Format
from rolnegro.decks.models import Card
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.images.markup import admitted, showing_only
from rolnegro.images.models import Image
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.notices import ToldKinds
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.systems.gumshoe.fights.models import Plan
from rolnegro.systems.gumshoe.fights.plans import PLAN
from rolnegro.transfer.archive.tables import Check


class Unfit(ValueError):
    """The value of this field is one that the site never stores."""

    def __init__(self, field: str = "") -> None:
        super().__init__(field)
        self.field = field


def require(holds: object, field: str = "") -> None:
    if not holds:
        raise Unfit(field)


def clean(markup: str, campaign: Campaign) -> Html:
    """Pages print markup unescaped. It may show only the campaign's own images."""
    require(not is_too_deep(markup))
    safe = cleaned(markup) if markup else ""
    return showing_only(safe, admitted(campaign, safe, lambda _image: True))


def loads(stored: Format[Any] | ToldKinds) -> Check:
    return lambda value, _row: stored.load(value)


def days_off(days: Any, _row: object) -> None:
    """With every day off, no deadline could ever be worked out."""
    require(isinstance(days, list) and all(type(day) is int for day in days))
    require(set(days) < set(WEEKDAYS))


def faces(pairs: Any, _row: object) -> None:
    require(isinstance(pairs, list))
    for sides, face in pairs:
        require(type(sides) is int and type(face) is int and 1 <= face <= sides)


def kept_faces(by_purpose: Any, row: object) -> None:
    for pairs in by_purpose.values():
        faces(pairs, row)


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


def card(row: Card) -> None:
    row.as_rule()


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


def plan(row: Plan) -> None:
    """Its intent is the only markup inside stored JSON."""
    planned = PLAN.load(row.stored)
    row.stored = PLAN.dump(replace(planned, intent=clean(planned.intent, row.character.campaign)))
