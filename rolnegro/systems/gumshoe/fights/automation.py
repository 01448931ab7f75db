"""What the site does by itself in a group fight."""

from functools import partial

from combat.fight import presence, standing_orders
from combat.fight.commands import Excuse
from combat.sheets import Fate
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.encounters.actions.playing import answer, direct
from rolnegro.encounters.history import present_state
from rolnegro.pace.automatic_steps import AwaitedPrompt, Move, SilentPlayer
from rolnegro.pace.automation import EncounterAutomation
from rolnegro.systems.gumshoe.fights import plans
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.standing_orders import FIGHT_ORDERS


def _stand_in(silent: SilentPlayer) -> Move | None:
    prompt, encounter = silent.awaited.prompt, silent.awaited.encounter
    character = prompt.character
    assert encounter is not None
    assert character is not None
    guide = silent.orders.get(FIGHT_ORDERS) or standing_orders.SilenceDefault(silent.default.value)
    command = standing_orders.stand_in(
        present_state(encounter), character.key, sheet_of(character), prompt.kind, guide
    )
    if command is None:
        return None
    if isinstance(command, Excuse):
        return lambda submission: direct(submission, encounter.key, command)
    return lambda submission: answer(submission, prompt.key, command)


def _has_fallen(character: Character, _campaign: Campaign) -> bool:
    return sheet_of(character).fate is not Fate.IN_PLAY


def _excuse(awaited: AwaitedPrompt) -> Move | None:
    encounter, character = awaited.encounter, awaited.prompt.character
    assert encounter is not None
    assert character is not None
    fight = present_state(encounter)
    if not presence.can_be_excused(fight, fight.fighter(character.key)):
        return None
    return partial(direct, key=encounter.key, command=Excuse(character.key))


AUTOMATION = EncounterAutomation(
    stand_in=_stand_in,
    has_fallen=_has_fallen,
    take_out=_excuse,
    follow_plan=plans.follow_plan,
    has_plan_known_to=plans.has_plan_known_to,
)
