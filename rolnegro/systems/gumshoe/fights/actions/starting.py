"""Starting a group fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from combat.fight import engine
from combat.fight.state import Fight, Fighter, Modifier, Order
from combat.objectives import Objective
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader, addressing
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.decks.queries import foes
from rolnegro.encounters.actions.opening import check_size, open_encounter
from rolnegro.encounters.models import RULING, DifficultyModifier, Ruling
from rolnegro.encounters.run import Run
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.gumshoe.ability_tests.asking import able_to_roll
from rolnegro.systems.gumshoe.fights.kind import GroupFight, sheets
from rolnegro.systems.gumshoe.system import gumshoe_rules, require_gumshoe


@dataclass(frozen=True)
class FightSetup:
    """A new fight's set-up. `foe` and `fighters` are keys, and an objective already `agreed` skips the vote."""

    foe: str
    foe_objective: Objective
    fighters: Sequence[str]
    agreed: Objective | None = None
    order: Order | None = None
    suggested_modifiers: bool = True
    situations: tuple[str, ...] = ()


@action("fight.start", gm_only=True)
def start_fight(act: Act, scene_key: str, setup: FightSetup, words: Words = SILENCE) -> str:
    access = access_to_scene(Reader(act.actor), scene_key)
    require_gumshoe(act.campaign)
    foe = foes(act.actor).filter(key=setup.foe).first()
    if foe is None:
        raise Refused(_("That foe is no longer in the bestiary."), field="foe")
    characters = _called(able_to_roll(access), setup.fighters)
    encounter = open_encounter(act, access, GroupFight.code, foe.name)
    suggested = foe.suggested_modifiers if setup.suggested_modifiers else ()
    DifficultyModifier.unfiltered.bulk_create(
        DifficultyModifier(
            encounter=encounter,
            label=line.name,
            value=line.value,
            stored_ruling=RULING.dump(Ruling(accepted=True, value=line.value)),
            **addressing(act),
        )
        for line in suggested
    )
    fight = Fight(
        key=encounter.key,
        foe=foe.as_rule(),
        foe_objective=setup.foe_objective,
        settings=gumshoe_rules(act.campaign).fight_settings,
        fighters=_fighters(characters),
        order=setup.order or Order(gumshoe_rules(act.campaign).order),
        modifiers=tuple(Modifier(line.name, line.value) for line in suggested),
        situations=setup.situations,
    )
    run = Run(act, encounter, fight)
    run.apply(engine.start(fight, sheets(run.cast), setup.agreed), words)
    return encounter.key


def _called(able: list[Character], keys: Sequence[str]) -> list[Character]:
    check_size(keys, "fighters")
    characters = [character for character in able if character.key in keys]
    if len(characters) < len(set(keys)):
        raise Refused(
            _("Only a character who is in this scene, and still in play, can fight."), field="fighters"
        )
    return characters


def _fighters(characters: list[Character]) -> tuple[Fighter, ...]:
    """Each player has one vote, however many characters they bring, and the GM's characters have none."""
    fighters = []
    for one in characters:
        theirs = [other.key for other in characters if one.player_id and other.player_id == one.player_id]
        others = tuple(key for key in theirs if key != one.key)
        fighters.append(Fighter(one.key, one.name, votes=theirs[:1] == [one.key], shares_vote_with=others))
    return tuple(fighters)
