"""The story moving on, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from combat.card_rules.triggers import Story
from combat.hands.occasions import MINUTES_AN_HOUR, Exposure, Hours, Occasion, Refill
from combat.hands.outcomes import OverdueTest
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import listed, minus, signed
from rolnegro.systems.gumshoe.cards.wording.terms import word_minutes
from rolnegro.systems.gumshoe.moving_on.notices import MovedOn
from rolnegro.systems.gumshoe.moving_on.occasions import cause_of
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.system import gumshoe_rules

PURPOSES = {
    GumshoeCause.INTERVAL: gettext_lazy(
        "The group has found a core clue. Cards that count intervals move on."
    ),
    GumshoeCause.TIME: gettext_lazy("Hours or days go by in the story, for the cards that count them."),
    GumshoeCause.REFILL: gettext_lazy("After a rest: all pools, or only some, go back up to their ratings."),
    GumshoeCause.CHAPTER: gettext_lazy("Close the chapter with a recap. Cards that wait for its end act."),
    GumshoeCause.SCENARIO: gettext_lazy(
        "Cards act one last time, and those without Continuity are discarded. Pools and Pushes are reset."
    ),
    GumshoeCause.STORY: gettext_lazy("The scene is not told what it was, unless you write it."),
}


def word_occasion(occasion: Occasion, campaign: Campaign) -> str:
    """An occasion's name for the GM alone, since it gives a story trigger's text."""
    if isinstance(occasion, Hours):
        return _word_time(occasion.hours, occasion.minutes)
    label = str(cause_of(occasion).label)
    if isinstance(occasion, Story | Exposure):
        return f"{label}: {occasion.event}"
    if isinstance(occasion, Refill) and occasion.abilities:
        return f"{label}: {listed(map(gumshoe_rules(campaign).ability_name, occasion.abilities))}"
    return label


def word_announcement(notice: MovedOn) -> str:
    if notice.hours or notice.minutes:
        return _word_time(notice.hours, notice.minutes)
    return str(GumshoeCause(notice.cause).label)


def _word_time(hours: int, minutes: int) -> str:
    if minutes:
        total = hours * MINUTES_AN_HOUR + minutes
        return ngettext("%(time)s passes", "%(time)s pass", total) % {"time": word_minutes(total)}
    return ngettext("%(hours)d hour passes", "%(hours)d hours pass", hours) % {"hours": hours}


def word_overdue(test: OverdueTest, campaign: Campaign) -> str:
    rolled = test.attempt
    parts = [f"d6: {rolled.die}", *(f"{one.name} {signed(one.value)}" for one in rolled.card_modifiers)]
    sentence = (
        _(
            "The test of %(ability)s owed to “%(card)s” succeeds: %(result)s against %(difficulty)d (%(parts)s)."
        )
        if rolled.success
        else _(
            "The test of %(ability)s owed to “%(card)s” fails: %(result)s against %(difficulty)d (%(parts)s)."
        )
    )
    return sentence % {
        "ability": gumshoe_rules(campaign).ability_name(rolled.ability),
        "card": test.title,
        "result": minus(rolled.result),
        "difficulty": rolled.difficulty,
        "parts": ", ".join(parts),
    }
