"""Starting a turn list, adding to it, and taking a turn with its dice and its move."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import EVERYONE, Reader
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.encounters.actions.opening import check_size, open_encounter
from rolnegro.encounters.dice_replay import StepDice
from rolnegro.encounters.run import Run
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.additions import Addition, Writing, post_with
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.rows import require_open
from rolnegro.scenes.queries import prompt_to_answer, speakers
from rolnegro.systems.free.rules.turns import engine
from rolnegro.systems.free.rules.turns.commands import Entrant, Join, Take
from rolnegro.systems.free.rules.turns.state import TurnList
from rolnegro.systems.free.system import require_free, template_of
from rolnegro.systems.free.turns.kind import TurnsKind, roller
from rolnegro.systems.free.turns.wording import wording_refusals


def candidates(access: Access) -> list[Character]:
    """The players' characters in the scene, and any of the GM's."""
    return living(speakers(access))


@action("turns.start", gm_only=True)
def start_turns(
    act: Act,
    scene_key: str,
    title: str,
    entrants: Sequence[Entrant],
    words: Words = SILENCE,
    *,
    by_sides: bool = False,
    notation: str = "",
) -> str:
    require_free(act.campaign)
    access = access_to_scene(Reader(act.actor), scene_key)
    _check_entrants(access, entrants, TurnList())
    encounter = open_encounter(act, access, TurnsKind.code, title)
    run, dice = Run(act, encounter, TurnList()), StepDice(act, encounter)
    cast = run.cast_with(run.kind.participants(run.state, Join(tuple(entrants))))
    with wording_refusals():
        step = engine.start(entrants, roller(cast, dice), by_sides=by_sides, notation=notation)
    step = replace(step, state=step.state.following(template_of(act.campaign)))
    dice.settle(step)
    dice.record(run.apply(step, words).post)
    return encounter.key


@action("turns.join", gm_only=True)
def join(act: Act, key: str, command: Join) -> None:
    run = Run.resume(act, key)
    _check_entrants(access_to_scene(Reader(act.actor), run.encounter.scene.key), command.entrants, run.state)
    run.play(command)


def _check_entrants(access: Access, entrants: Sequence[Entrant], turns: TurnList) -> None:
    joining = [one.combatant for one in entrants]
    check_size(one.key for one in (*turns.combatants, *joining))
    if {one.key for one in joining if not one.is_extra} - {one.key for one in candidates(access)}:
        raise Refused(_("Only a character who is in this scene, and still in play, can fight."))


@action("turns.take")
def take_turn(
    act: Act,
    prompt_key: str,
    words: Words = SILENCE,
    additions: Sequence[Addition] = (),
    *,
    passes: bool = False,
    has_dice: bool = False,
) -> str:
    """The `additions`, which are open rolls and a move, go in the turn's one post. Gives that post's key."""
    prompt, access = prompt_to_answer(Reader(act.actor), prompt_key)
    require_open(prompt)
    run, character = Run.resume(act, prompt.topic), prompt.character
    turn = Take(character.key if character else None, passes, has_dice)
    step = run.kind.step(run.state, turn, run.cast, StepDice(act, run.encounter))
    # Not `run.play`, which writes the post itself: a roll from the sheet has to.
    writing = Writing(act, access, character or Voice.DIRECTOR, words, EVERYONE)
    post = post_with(writing, additions) if additions else writing.post()
    run.append(step.state, step.events, None, post, EVERYONE, command=run.kind.commands.dump(turn))
    return post.key
