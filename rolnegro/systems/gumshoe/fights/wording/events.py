"""The log of a group fight, as sentences. The rules are never run to word one."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.fight import events as e
from combat.fight.state import Ending, RewardKind
from combat.objectives import Objective
from combat.sheets import Fate
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import listed, minus, signed
from rolnegro.systems.gumshoe.cards.wording.played import word_played
from rolnegro.systems.gumshoe.sheets.wording import word_effect
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.gumshoe.terms import COLUMNS, ENDINGS, LEADS, OBJECTIVES, TERMS


def word_event(event: e.Event, campaign: Campaign) -> str:
    for part in (_before_the_rolls, _who_fights, _turns, _corrections, _cards, _afterwards):
        if found := part(event, campaign):
            sentence, values = found
            return sentence % {"name": getattr(event, "name", ""), **values}
    raise ValueError(f"no words for {event}")


Sentence = tuple[str, dict[str, Any]] | None


def _before_the_rolls(event: e.Event, campaign: Campaign) -> Sentence:
    match event:
        case e.Started(foe, objective, names):
            sentence = _("A fight begins: %(names)s against %(foe)s. The foe's objective: %(objective)s.")
            return sentence, {"names": listed(names), "foe": foe, "objective": OBJECTIVES[objective]}
        case e.Voted(objective=None):
            return _("%(name)s abstains."), {}
        case e.Voted(objective=Objective() as objective):
            return _("%(name)s votes: %(objective)s."), {"objective": OBJECTIVES[objective]}
        case e.VoteTied():
            return _("The vote has no winner. The GM decides."), {}
        case e.ObjectiveFixed(chosen, objective, _column, base):
            sentence = (
                _("The group's objective: %(objective)s. Base difficulty %(base)s.")
                if chosen is objective
                else _(
                    "This foe never surrenders, so the objective is: %(objective)s. Base difficulty %(base)s."
                )
            )
            return sentence, {"objective": OBJECTIVES[objective], "base": minus(base)}
        case e.ColumnChanged(column, base):
            sentence = _("The GM uses the %(column)s column: base difficulty %(base)s.")
            return sentence, {"column": COLUMNS[column], "base": minus(base)}
        case e.Spent(points=points):
            return _("%(name)s declares a spend of %(points)d."), {"points": points}
        case e.SpendsLocked(spends, difficulty):
            sentence = _("Spends are locked: %(spends)s. Target Difficulty %(difficulty)s.")
            each = ", ".join(f"{spend.name} {spend.value}" for spend in spends)
            return sentence, {"spends": each, "difficulty": minus(difficulty)}
        case e.OrderChanged(order, names):
            return _("Order of action: %(order)s."), {"order": ", ".join(names) or TERMS["order"][order]}
    return None


def _who_fights(event: e.Event, campaign: Campaign) -> Sentence:
    match event:
        case e.StayedOut():
            return _("%(name)s stays out of the fight."), {}
        case e.Excused(reason=""):
            return _("%(name)s takes no part, at no cost to the group."), {}
        case e.Excused(reason=reason):
            return _("%(name)s takes no part, at no cost to the group: %(reason)s"), {"reason": reason}
        case e.Recalled():
            return _("%(name)s is back in the fight."), {}
        case e.AbsenceFixed(absent, toll, extras):
            sentence = ngettext(
                "%(absent)d character stays out: each spend counts %(absent)d less, and the Toll is %(toll)d.",
                "%(absent)d characters stay out: each spend counts %(absent)d less, and the Toll is %(toll)d.",
                absent,
            )
            if extras:
                sentence += " " + _("Paid from Fighting to make it up: %(extras)s.")
            each = ", ".join(f"{extra.name} {extra.value}" for extra in extras)
            return sentence, {"absent": absent, "toll": toll, "extras": each}
    return None


def _turns(event: e.Event, campaign: Campaign) -> Sentence:
    match event:
        case e.Rolled(score=score):
            sentence = _("%(name)s rolls a %(die)d: margin %(margin)s, Total %(total)s.")
            return sentence, {"die": score.die, "margin": minus(score.margin), "total": minus(score.total)}
        case e.TollPaid(payment=()):
            return _("%(name)s has nothing left to pay the Toll with."), {}
        case e.TollPaid(payment=payment, unpaid=unpaid):
            part = _("%(points)d from %(ability)s")
            parts = (
                part % {"points": one.value, "ability": gumshoe_rules(campaign).ability_name(one.name)}
                for one in payment
            )
            if unpaid:
                return _("%(name)s pays what they can of the Toll: %(parts)s."), {"parts": listed(parts)}
            return _("%(name)s pays the Toll: %(parts)s."), {"parts": listed(parts)}
        case e.TollRefused(unable=unable):
            return _("%(name)s cannot pay the Toll.") if unable else _("%(name)s does not pay the Toll."), {}
        case e.TollRefunded(in_part=True):
            return _("%(name)s gets back as much of the Toll as their pools have room for."), {}
        case e.TollRefunded():
            return _("%(name)s gets the Toll back."), {}
        case e.CardDealt(card=card):
            return _("%(name)s takes the card “%(title)s”."), {"title": card.title}
    return None


def _corrections(event: e.Event, campaign: Campaign) -> Sentence:
    match event:
        case e.MarginCorrected(before=before, after=after):
            sentence = _("%(name)s: with the same die, the margin goes from %(before)s to %(after)s.")
            return sentence, {"before": minus(before.raw_margin), "after": minus(after.raw_margin)}
        case e.CardTakenBack(title=title):
            # The same whatever became of the card, since a hand is private.
            return _("%(name)s no longer takes the card “%(title)s”."), {"title": title}
        case e.SheetPutRight(effects=effects):
            changes = " · ".join(word_effect(one, campaign) for one in effects)
            return _("The sheet of %(name)s is put right: %(changes)s."), {"changes": changes}
        case e.TotalCorrected(total, lead, None):
            return _("The Total so far is %(total)s. %(lead)s."), {"total": minus(total), "lead": LEADS[lead]}
        case e.TotalCorrected(total=total, ending=Ending() as ending):
            sentence = _("%(ending)s, with a Total of %(total)s, once every Toll is settled.")
            return sentence, {"ending": ENDINGS[ending], "total": minus(total)}
        case e.RewardTakenBack(spent=True):
            return _("%(name)s loses the reward, but what they had spent of it stays spent."), {}
        case e.RewardTakenBack():
            return _("The reward of %(name)s is taken back."), {}
    return None


def _cards(event: e.Event, campaign: Campaign) -> Sentence:
    match event:
        case e.CardsPlayed(played=played):
            return "%(name)s: %(played)s", {"played": " ".join(word_played(one, campaign) for one in played)}
        case e.TollRaised(raises=raises, toll=toll):
            cards = ", ".join(f"{one.name} {signed(one.value)}" for one in raises)
            return _("The Toll for %(name)s is %(toll)d (%(cards)s)."), {"toll": toll, "cards": cards}
        case e.SituationsSet(()):
            return _("No situation that a card names holds here."), {}
        case e.SituationsSet(situations):
            return _("Cards count these situations: %(situations)s."), {"situations": listed(situations)}
    return None


def _narration(event: e.Narrated) -> str:
    if event.passed is None:
        return _("%(name)s has had their say.") if event.name else _("The GM has had their say.")
    if event.passed:
        return _("%(name)s passes on narrating.") if event.name else _("The GM passes on narrating.")
    return _("%(name)s narrates.") if event.name else _("The GM narrates.")


def _afterwards(event: e.Event, campaign: Campaign) -> Sentence:
    match event:
        case e.Narrated():
            return _narration(event), {}
        case e.Decided(ending, None):
            return "%(ending)s.", {"ending": ENDINGS[ending]}
        case e.Decided(ending, int(total)):
            return _("%(ending)s, with a Total of %(total)s."), {
                "ending": ENDINGS[ending],
                "total": minus(total),
            }
        case e.RewardChosen(kind=kind, subject=subject):
            return _("%(name)s chooses a reward: %(reward)s."), {
                "reward": word_reward(kind, subject, campaign)
            }
        case e.Consented(granted=True):
            return _("The GM accepts what %(name)s offers."), {}
        case e.Consented():
            return _("The GM declines what %(name)s offers."), {}
        case e.RewardGiven(kind=kind, subject=subject):
            return _given(kind), {"subject": _subject(kind, subject, campaign)}
        case e.FateChanged(fate=fate):
            return word_fate(fate), {}
    return None


def word_fate(fate: Fate) -> str:
    """The sentence for a fate, with `name` still to be filled in."""
    return {
        Fate.IN_PLAY: _("%(name)s is still in play."),
        Fate.OUT: _("That card was too much: %(name)s is out of play."),
        Fate.DYING: _("That was the final Injury: %(name)s will die, unless a reward cancels it."),
        Fate.DEAD: _("%(name)s dies."),
    }[fate]


def word_reward(kind: RewardKind, subject: str, campaign: Campaign) -> str:
    """A reward as a choice. `subject` is an ability's code, or the name of the one to rescue."""
    return {
        RewardKind.REFILL: _("Refill %(subject)s"),
        RewardKind.PUSH: _("Gain a Push and keep it"),
        RewardKind.RESCUE: _("Offer the Push to save %(subject)s"),
        RewardKind.REDIRECT: _("Offer the Push to redirect the defeat"),
    }[kind] % {"subject": _subject(kind, subject, campaign)}


def _given(kind: RewardKind) -> str:
    return {
        RewardKind.REFILL: _("%(name)s refills %(subject)s."),
        RewardKind.PUSH: _("%(name)s gains a Push."),
        RewardKind.RESCUE: _("%(name)s gives up a Push to cancel the Injury that was killing %(subject)s."),
        RewardKind.REDIRECT: _("%(name)s gives up a Push to redirect the defeat. The Total stands."),
    }[kind]


def _subject(kind: RewardKind, subject: str, campaign: Campaign) -> str:
    return gumshoe_rules(campaign).ability_name(subject) if kind is RewardKind.REFILL else subject
