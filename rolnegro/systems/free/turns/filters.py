"""Filters that draw a turn list."""

from collections.abc import Sequence

from rolnegro.common.templating import template_filter
from rolnegro.scenes.models import Post
from rolnegro.systems.free.rules.turns.events import Deed, Did, Event, InitiativeSet, RoundBegan
from rolnegro.systems.free.rules.turns.state import Side
from rolnegro.systems.free.turns.wording import SIDES


@template_filter
def side_name(side: Side) -> str:
    return str(SIDES[side])


@template_filter
def initiatives(events: Sequence[Event]) -> list[Event]:
    """A start's arrivals and their initiatives, which its post folds away. Any other step has none to fold."""
    return [one for one in events if isinstance(one, Did | InitiativeSet)] if RoundBegan(1) in events else []


@template_filter
def worth_telling(events: Sequence[Event], post: Post) -> list[Event]:
    """The rest. A post that a character speaks need not say that they take their turn."""
    folded = initiatives(events)
    return [
        event
        for event in events
        if event not in folded
        and not (post.character_id and isinstance(event, Did) and event.deed is Deed.ACTS)
    ]
