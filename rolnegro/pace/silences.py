"""When a player's silence lets their standing orders, or the campaign's default, answer for them."""

from datetime import timedelta

from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.models import Membership
from rolnegro.pace.cues import Cue, Owed, Silence
from rolnegro.pace.models import Orders, StandingOrders
from rolnegro.pace.stand_ins import stand_in_for
from rolnegro.scenes.models import Prompt


def cue(owed: Owed, *, deadlines: bool) -> Cue | None:
    """Nobody stands in for the GM."""
    character = owed.prompt.character
    if character is None or character.player is None:
        return None
    if not (why := _reason(owed, character.player, deadlines=deadlines)):
        return None
    standing = StandingOrders.objects.filter(character=character).first()
    default = OnSilence.EXCUSE if why is Automatic.AWAY else OnSilence(owed.campaign.on_silence)
    return Cue(why, stand_in_for(owed)(Silence(owed, standing.orders if standing else Orders(), default)))


def _reason(owed: Owed, player: Membership, *, deadlines: bool) -> Automatic:
    if player.is_away(owed.campaign.date_of(owed.now)) and not _waits_for_the_return(owed, player):
        return Automatic.AWAY
    if deadlines and owed.prompt.due_at and owed.prompt.due_at <= owed.now:
        # Nobody is to blame for a deadline that fell on their first day back.
        eve = owed.campaign.date_of(owed.prompt.due_at) - timedelta(days=1)
        return Automatic.AWAY if player.is_away(eve) and not owed.encounter else Automatic.DEADLINE
    return Automatic.ORDERS if owed.encounter and _is_still_gone(owed, player) else Automatic.NO


def _waits_for_the_return(owed: Owed, player: Membership) -> bool:
    """A request does if it falls due once they are back. An encounter never holds the others up for so long."""
    due_at = owed.prompt.due_at
    if owed.encounter or due_at is None or due_at <= owed.now:
        return False
    return not player.is_away(owed.campaign.date_of(due_at))


def _is_still_gone(owed: Owed, player: Membership) -> bool:
    """One absence costs the group one deadline: until the player does anything, an encounter waits no more."""
    missed = Prompt.unfiltered.filter(
        topic=owed.prompt.topic, character=owed.prompt.character, missed_by=player
    )
    since = missed.order_by("-pk").values_list("due_at", flat=True).first()
    return since is not None and not player.actions.filter(at__gte=since, automatic=Automatic.NO).exists()
