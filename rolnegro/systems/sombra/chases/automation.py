"""What the site does by itself in a chase."""

from functools import partial

from chases import orders
from chases.commands import Command, Declare, Reopen, Resolve, RollWish
from chases.orders import Riding
from chases.state import Chase
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.encounters.actions.playing import direct
from rolnegro.encounters.models import Encounter
from rolnegro.pace.automatic_steps import Move, SilentPlayer
from rolnegro.pace.automation import Advancer, EncounterAutomation
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.chases.standing_orders import CHASE_ORDERS
from rolnegro.systems.sombra.fighting.automation import UpdatedEncounter, has_fallen, take_out
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import sombra_rules


def _stand_in(silent: SilentPlayer) -> Move | None:
    """A silent player's move: ride safely, since nobody can be lifted out of a car, or roll what they asked to."""
    riding, rolls = silent.orders.get(CHASE_ORDERS), silent.awaited.prompt.kind == "roll_wish"
    if riding is None and silent.default is OnSilence.WAIT and not rolls:
        return None
    now = UpdatedEncounter(silent.awaited)
    if now.owes_nothing:
        return now.updating()
    if rolls:
        return now.answering(RollWish(now.who))
    sheet = unfiltered_sheet(now.cast.characters[now.who])
    plan = orders.follow(riding or Riding.SAFELY, now.state, now.who, sheet, sombra_rules(now.cast.campaign))
    return now.answering(Declare(now.state.cycle, now.who, plan))


class _Advancer(Advancer[Chase, Command]):
    """A chase's round is its cycle, which may take several commands to play."""

    prompt_kind = "drive_on"

    def round_of(self, state: Chase) -> int:
        return state.cycle

    def round_played_by(self, command: Command) -> int | None:
        return int(command.stage.split()[0]) if isinstance(command, Resolve) else None

    def play(self, encounter: Encounter, state: Chase, words: Words) -> Move:
        return partial(direct, key=encounter.key, command=Resolve(state.stage, onward=True), words=words)

    def reopens(self, command: Command) -> bool:
        return isinstance(command, Reopen)


AUTOMATION = EncounterAutomation(_stand_in, has_fallen, take_out, advancer=_Advancer())
