"""When a player's silence lets their standing orders, or the campaign's default, answer for them."""

from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.models import Membership
from rolnegro.scenes.models import Prompt
from rolnegro.waiting.cues import Cue, Owed, Silence
from rolnegro.waiting.models import Orders, StandingOrders
from rolnegro.waiting.stand_ins import stand_in_for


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
    if player.is_away(owed.campaign.date_of(owed.now)):
        return Automatic.AWAY
    if deadlines and owed.prompt.due_at and owed.prompt.due_at <= owed.now:
        return Automatic.DEADLINE
    return Automatic.ORDERS if owed.encounter and _is_still_gone(owed, player) else Automatic.NO


def _is_still_gone(owed: Owed, player: Membership) -> bool:
    """One absence costs the group one deadline: until the player does anything, an encounter waits no more."""
    missed = Prompt.objects.filter(topic=owed.prompt.topic, character=owed.prompt.character, missed_by=player)
    since = missed.order_by("-pk").values_list("due_at", flat=True).first()
    return since is not None and not player.actions.filter(at__gte=since, automatic=Automatic.NO).exists()
