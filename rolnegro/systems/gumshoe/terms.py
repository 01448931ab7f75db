"""The names of things in group fights and d6 tests."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.abilities import AbilityClass
from combat.cards import Harm, Severity
from combat.fight.state import Ending, Order, Phase
from combat.foes import Column
from combat.margins import Lead
from combat.objectives import Objective
from combat.sheets import Fate
from rolnegro.common.wording.terms import Names

OBJECTIVES: Names = {
    Objective.KILL: pgettext_lazy("objective", "Kill"),
    Objective.RENDER_HELPLESS: pgettext_lazy("objective", "Leave helpless"),
    Objective.GAIN_SURRENDER: pgettext_lazy("objective", "Force a surrender"),
    Objective.BEAT_UP: pgettext_lazy("objective", "Beat up"),
    Objective.BLOCK: pgettext_lazy("objective", "Block"),
    Objective.DRIVE_AWAY: pgettext_lazy("objective", "Drive off"),
    Objective.ESCAPE: pgettext_lazy("objective", "Escape"),
    Objective.ESCAPE_WITH_CAPTIVE: pgettext_lazy("objective", "Escape with a hostage"),
    Objective.GAIN_ITEM: pgettext_lazy("objective", "Seize an object"),
    Objective.BREAK_THROUGH: pgettext_lazy("objective", "Break through"),
    Objective.TOPPLE: pgettext_lazy("objective", "Topple"),
}

MEANINGS: Names = {
    Objective.KILL: _("Nobody on the other side lives. One vote for this decides it."),
    Objective.RENDER_HELPLESS: _("They end up too hurt to go on, and at your mercy."),
    Objective.GAIN_SURRENDER: _("They give themselves up, on your word that they will be treated well."),
    Objective.BEAT_UP: _("Teach them a lesson and walk away. They will live."),
    Objective.BLOCK: _("Hold the line: they do not get past."),
    Objective.DRIVE_AWAY: _("They are the ones who run. No dead, no prisoners."),
    Objective.ESCAPE: _("Get away to somewhere they will not follow."),
    Objective.ESCAPE_WITH_CAPTIVE: _("Get away, dragging the weakest of them with you."),
    Objective.GAIN_ITEM: _("Snatch something that they carry, and run with it."),
    Objective.BREAK_THROUGH: _("They are in your way. Force a path to the other side."),
    Objective.TOPPLE: _("Send them over the edge, where the fall will matter."),
}

COLUMNS: Names = {
    Column.ESCAPE: pgettext_lazy("difficulty column", "Escape"),
    Column.OTHER: pgettext_lazy("difficulty column", "Other"),
    Column.KILL: pgettext_lazy("difficulty column", "Kill"),
}

ORDERS: Names = {
    Order.HIGHEST_FIRST: _("Highest spend first"),
    Order.LOWEST_FIRST: _("Lowest spend first"),
    Order.FREE: _("Free order"),
}

PHASES: Names = {
    Phase.VOTE: pgettext_lazy("phase", "Objective"),
    Phase.SPENDS: pgettext_lazy("phase", "Spends"),
    Phase.TURNS: pgettext_lazy("phase", "Turns"),
    Phase.REWARDS: pgettext_lazy("phase", "Rewards"),
    Phase.OVER: pgettext_lazy("phase", "Over"),
}

ENDINGS: Names = {
    Ending.VICTORY: _("Victory"),
    Ending.DEFEAT: _("Defeat"),
    Ending.CALLED_OFF: _("Called off: nobody fought"),
    Ending.STOPPED: _("Ended by the GM"),
}

LEADS: Names = {
    Lead.GROUP: _("The group is ahead"),
    Lead.BY_A_HAIR: _("The group is ahead by a hair"),
    Lead.FOE: _("The foe is ahead"),
}

HARMS: Names = {Harm.INJURY: _("Injury"), Harm.SHOCK: _("Shock")}
SEVERITIES: Names = {
    Severity.MINOR: pgettext_lazy("card", "Minor"),
    Severity.MAJOR: pgettext_lazy("card", "Major"),
}
FATES: Names = {
    Fate.IN_PLAY: _("In play"),
    Fate.OUT: _("Out of play"),
    Fate.DYING: _("At death's door"),
    Fate.DEAD: pgettext_lazy("fate", "Dead"),
}

TERMS: dict[str, Names] = {
    "column": COLUMNS,
    "ending": ENDINGS,
    "fate": FATES,
    "harm": HARMS,
    "lead": LEADS,
    "meaning": MEANINGS,
    "objective": OBJECTIVES,
    "order": ORDERS,
    "phase": PHASES,
    "severity": SEVERITIES,
}


ABILITY_CLASSES: Names = {
    AbilityClass.PHYSICAL.value: pgettext_lazy("ability class", "Physical"),
    AbilityClass.PRESENCE.value: pgettext_lazy("ability class", "Presence"),
    AbilityClass.FOCUS.value: pgettext_lazy("ability class", "Focus"),
}
