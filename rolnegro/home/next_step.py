"""The one thing for a new player to do next, from their seat to their first post."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from rolnegro.characters.audiences import Reader
from rolnegro.characters.missed_stretches import left_with_the_gm
from rolnegro.characters.models import Character
from rolnegro.characters.queries import visible
from rolnegro.characters.slots import CharacterPage
from rolnegro.scenes.access import Access, access_to_all_scenes
from rolnegro.scenes.models import Scene
from rolnegro.scenes.ordering import scene_order


class Stage(StrEnum):
    NO_CHARACTER = auto()
    WITH_THE_GM = auto()
    UNSENT = auto()
    AWAITS_APPROVAL = auto()
    AWAITS_A_SCENE = auto()
    FIRST_POST = auto()


@dataclass(frozen=True)
class NextStep:
    stage: Stage
    character: Character | None = None
    scene: Scene | None = None
    """Where to write: the first post, or a greeting while they wait for the GM."""


def next_step(reader: Reader, accesses: Sequence[Access] | None = None) -> NextStep | None:
    """None for anyone but a player who has no character, or has yet to post as one."""
    if reader.is_gm or reader.is_spectator or (reader.characters and not reader.member.is_newcomer):
        return None
    accesses = access_to_all_scenes(reader) if accesses is None else accesses
    scenes = sorted((one.scene for one in accesses if one.may_post), key=scene_order)
    # Of the two scenes that a campaign starts with, the later is Off-topic.
    talk = next((one for one in reversed(scenes) if one.out_of_character), None)
    if reader.characters:
        story = next((one for one in scenes if not one.out_of_character), None)
        return NextStep(
            Stage.FIRST_POST if story else Stage.AWAITS_A_SCENE, reader.characters[0], story or talk
        )
    drafts = list(visible(reader).filter(player=reader.member))
    if sent := next((one for one in drafts if one.awaits_approval), None):
        return NextStep(Stage.AWAITS_APPROVAL, sent, talk)
    if drafts:
        return NextStep(Stage.UNSENT, drafts[-1])
    former = left_with_the_gm(reader.member)
    return NextStep(Stage.WITH_THE_GM, former, talk) if former else NextStep(Stage.NO_CHARACTER)


def on_their_page(page: CharacterPage) -> NextStep | None:
    """The step for a player's own sheet or sent draft. An unsent draft has its own buttons."""
    is_theirs = page.tab is None and page.reader.plays(page.character)
    step = next_step(page.reader) if is_theirs else None
    return step if step and step.character == page.character and step.stage != Stage.UNSENT else None
