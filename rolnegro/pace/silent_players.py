"""When a player's silence lets their standing orders, or the campaign's default, answer for them."""

from datetime import timedelta

from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.models import Membership
from rolnegro.pace.automatic_steps import AutomaticStep, AwaitedPrompt, SilentPlayer
from rolnegro.pace.automation import STAND_INS, automation_of
from rolnegro.pace.models import StandingOrders
from rolnegro.pace.orders import Orders
from rolnegro.scenes.models import Prompt


def next_step(awaited: AwaitedPrompt, *, deadlines: bool) -> AutomaticStep | None:
    """The step that answers for a silent player. Nobody stands in for the GM."""
    character = awaited.prompt.character
    if character is None or character.player is None:
        return None
    if not (why := _reason(awaited, character.player, deadlines=deadlines)):
        return None
    standing = StandingOrders.objects.filter(character=character).first()
    default = OnSilence.EXCUSE if why is Automatic.AWAY else OnSilence(awaited.campaign.on_silence)
    silent = SilentPlayer(awaited, standing.orders if standing else Orders(), default)
    stand_in = (
        automation_of(awaited.encounter).stand_in if awaited.encounter else STAND_INS.get(awaited.prompt.kind)
    )
    return AutomaticStep(why, stand_in(silent) if stand_in else None)


def _reason(awaited: AwaitedPrompt, player: Membership, *, deadlines: bool) -> Automatic:
    if player.is_away(awaited.campaign.date_of(awaited.now)) and not _waits_for_the_return(awaited, player):
        return Automatic.AWAY
    if deadlines and awaited.prompt.due_at and awaited.prompt.due_at <= awaited.now:
        # Nobody is to blame for a deadline that fell on their first day back.
        eve = awaited.campaign.date_of(awaited.prompt.due_at) - timedelta(days=1)
        return Automatic.AWAY if player.is_away(eve) and not awaited.encounter else Automatic.DEADLINE
    return Automatic.ORDERS if awaited.encounter and _is_still_gone(awaited, player) else Automatic.NO


def _waits_for_the_return(awaited: AwaitedPrompt, player: Membership) -> bool:
    """A request waits for an absent player if it falls due once they are back. An encounter never waits so long."""
    due_at = awaited.prompt.due_at
    if awaited.encounter or due_at is None or due_at <= awaited.now:
        return False
    return not player.is_away(awaited.campaign.date_of(due_at))


def _is_still_gone(awaited: AwaitedPrompt, player: Membership) -> bool:
    """One absence costs the group one deadline: until the player does anything, an encounter waits no more."""
    missed = Prompt.unfiltered.filter(
        topic=awaited.prompt.topic, character=awaited.prompt.character, missed_by=player
    )
    since = missed.order_by("-pk").values_list("due_at", flat=True).first()
    return since is not None and not player.actions.filter(at__gte=since, automatic=Automatic.NO).exists()
