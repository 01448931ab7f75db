"""A change to a Sistema Sombra sheet, in words. A wound reads the same whether it is true or felt."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import listed, signed
from rolnegro.systems.sombra.sheets.wording.wounds import word_wound
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from rolnegro.systems.sombra.terms import TERMS
from sombra import effects
from sombra.gear import Carried
from sombra.rules import Rules
from sombra.sheets import PRIMARY, SECONDARY, Mark
from sombra.wounds import Wound

INITIATIVES = {PRIMARY: gettext_lazy("Primary initiative"), SECONDARY: gettext_lazy("Secondary initiative")}
_MARKS = {
    (Mark.KNOCKED_OUT, True): gettext_lazy("Is knocked out"),
    (Mark.KNOCKED_OUT, False): gettext_lazy("Comes round"),
    (Mark.DEAD, True): gettext_lazy("Dies"),
    (Mark.DEAD, False): gettext_lazy("Is not dead after all"),
}


def word_sombra_effect(effect: effects.Effect, campaign: Campaign) -> str:  # noqa: C901
    match effect:
        case effects.ScoreChange():
            return _score(effect, sombra_rules(campaign))
        case effects.WeaponChange(before, after):
            return _weapon(before, after)
        case effects.AmmoChange(name=name, loaded=loaded, spare=spare):
            return _ammunition(name, loaded, spare)
        case effects.GripChange(name=name, after=grip):
            return f"{name}: {TERMS['grip'][grip]}"
        case effects.RepairChange(name=name, after=repair):
            return f"{name}: {TERMS['repair'][repair]}"
        case effects.ArmourChange():
            return _armour(effect)
        case effects.WoundChange(before=was, after=now):
            return capfirst(_wound(was, now))
        case effects.WoundRetracted():
            return _("A wound that had healed is taken back")
        case effects.MarkChange(mark, added):
            return str(_MARKS[mark, added])
        case effects.Examined():
            return _examined(effect, campaign)
    assert_never(effect)


def word_truth_and_belief(changes: Sequence[tuple[effects.Effect, str]]) -> list[str]:
    """A GM reads a wound's true and felt changes as one line if they agree, and otherwise each by its name."""
    worded = [(one.felt if isinstance(one, effects.WoundChange) else None, words) for one, words in changes]
    agreed = Counter(words for felt, words in worded if felt) & Counter(
        words for felt, words in worded if felt is False
    )
    unmatched, entry = {True: agreed.copy(), False: agreed.copy()}, []
    for felt, words in worded:
        if felt is None:
            entry.append(words)
        elif unmatched[felt][words]:
            unmatched[felt][words] -= 1
            entry += [] if felt else [words]
        else:
            entry.append(
                (_("%(change)s (as it is felt)") if felt else _("%(change)s (the hidden truth)"))
                % {"change": words}
            )
    return entry


def score_name(key: str, rules: Rules) -> str:
    if key in INITIATIVES:
        return str(INITIATIVES[key])
    return trait_name(next((one for one in rules.qualities if one.key == key), None) or rules.trait(key))


def _score(change: effects.ScoreChange, rules: Rules) -> str:
    named = {"name": score_name(change.key, rules), "before": change.before, "after": change.after}
    if any(quality.key == change.key for quality in rules.qualities):
        return (
            _("Gains the quality “%(name)s”") if change.after else _("Loses the quality “%(name)s”")
        ) % named
    if change.after is None:
        return _("%(name)s, which was %(before)d, is left blank") % named
    if change.before is None:
        return f"{named['name']} {change.after}"
    return _("%(name)s from %(before)d to %(after)d") % named


def _weapon(before: Carried | None, after: Carried | None) -> str:
    if after is None:
        assert before is not None
        return _("No longer has “%(name)s”") % {"name": before.weapon.name}
    if before is None or before.weapon != after.weapon:
        return _("Now has “%(name)s”") % {"name": after.weapon.name}
    return _("%(name)s: ammunition is now “%(kind)s”") % {
        "name": after.weapon.name,
        "kind": TERMS["ammunition"][after.ammunition],
    }


def _ammunition(name: str, loaded: int, spare: int) -> str:
    named = {"name": name, "loaded": signed(loaded), "spare": signed(spare)}
    if loaded and spare:
        return _("%(name)s: rounds loaded %(loaded)s, spare %(spare)s") % named
    return (
        _("%(name)s: rounds loaded %(loaded)s") if loaded else _("%(name)s: spare rounds %(spare)s")
    ) % named


def _armour(change: effects.ArmourChange) -> str:
    if not change.after:
        return _("No longer wears armour")
    return _("Now wears: %(armour)s") % {"armour": listed(piece.name for piece in change.after)}


def _wound(before: Wound | None, after: Wound | None) -> str:
    if after is None:
        assert before is not None
        return _("Gone from the sheet: %(wound)s") % {"wound": word_wound(before)}
    if before is None:
        return word_wound(after)
    if before.damage != after.damage:
        return _("Turns out otherwise: %(wound)s") % {"wound": word_wound(after)}
    if before.written_off != after.written_off:
        return _("%(wound)s, since nothing counts below 0") % {"wound": word_wound(after)}
    news = []
    if (lost := after.lost - before.lost) > 0:
        news.append(ngettext("loses %(points)d point", "loses %(points)d points", lost) % {"points": lost})
    elif lost:
        news.append(
            ngettext("regains %(points)d point", "regains %(points)d points", -lost) % {"points": -lost}
        )
    if before.bleeds_every != after.bleeds_every:
        news.append(_("bleeds again") if after.bleeds_every else _("stops bleeding"))
    if not news and before.treated != after.treated:
        news.append(_("is treated, to no effect") if after.treated else _("is untreated again"))
    told = listed(news) if news else _("goes on bleeding")
    return f"{TERMS['location'][after.location]}: {told}"


def _examined(change: effects.Examined, campaign: Campaign) -> str:
    named = {"medic": campaign.characters.filter(key=change.medic).first() or _("A medic")}
    if change.added:
        return _("%(medic)s examines a wound, and sees it as it is") % named
    return _("%(medic)s has not examined a wound after all") % named
