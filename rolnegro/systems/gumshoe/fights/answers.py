"""Answering the prompts of a group fight. Each form turns what was chosen into a command."""

from collections import Counter

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from combat.abilities import TOLL_POOLS
from combat.fight import commands as c
from combat.fight.narration import NarrationInvitation
from combat.fight.plans import StopReason
from combat.fight.state import Fighter, Order, Reward, RewardKind
from combat.fight.view import Choices, FightView
from combat.objectives import Objective
from combat.sheets import Named
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.odds import Odds
from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.common.forms.taps import taps
from rolnegro.encounters.answers import ControlsAnswer, EncounterAnswer
from rolnegro.encounters.narrations import undone_words
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.systems.gumshoe.death_warnings import word_dangers, word_the_dying
from rolnegro.systems.gumshoe.fights.forms.plans import PlanFields, ballot
from rolnegro.systems.gumshoe.fights.plans import PlanStatus, intent_of, may_plan, planned_for
from rolnegro.systems.gumshoe.fights.wording.events import word_reward
from rolnegro.systems.gumshoe.fights.wording.plans import STOP_REASONS
from rolnegro.systems.gumshoe.system import gumshoe_rules


class FightAnswer(EncounterAnswer):
    fight: FightView

    @cached_property
    def who(self) -> str:
        return self.prompt.character.key if self.prompt.character else ""

    @property
    def fighter(self) -> Fighter:
        return self.fight.fighters[self.who]

    @cached_property
    def choices(self) -> Choices:
        choices: Choices = self.encounter_view.choices(self.encounter_view.known[self.who])
        return choices

    @cached_property
    def planned(self) -> PlanStatus | None:
        return planned_for(self.access.reader, self.encounter_view.encounter, self.prompt)

    @property
    def may_plan(self) -> bool:
        character = self.prompt.character
        return (
            character is not None
            and may_plan(self.access.reader, character)
            and self.choices.plan_options.is_open
        )

    @property
    def stop_reason(self) -> str:
        """Why their plan has not answered this."""
        return (
            str(STOP_REASONS[self.planned.stop_reason]) if self.planned and self.planned.stop_reason else ""
        )

    def offer_words(self, command: type[c.Roll | c.SettleToll | c.Narrate], otherwise: str = "") -> None:
        """Fills in the words of the same step, if it was undone. They are looked for only when the form is drawn."""
        asked = self.encounter_view.encounter, self.access, command.code, self.who or None
        self.fields["body"].initial = lambda: for_editing(undone_words(*asked) or otherwise)

    def word(self, reward: Reward) -> str:
        rescues = reward.kind is RewardKind.RESCUE
        subject = self.fight.fighters[reward.subject].name if rescues else reward.subject
        return word_reward(reward.kind, subject, self.access.reader.campaign)


class WholeTurnAnswer(FightAnswer, PlanFields):
    """A vote or a spend, asked with all that follows it, so that one visit plays the fight.

    It asks for the one `step` alone when the GM acts for a player, and when an answer is being changed.
    """

    step: str
    """The field that answers the prompt itself."""
    other_buttons: tuple[str, ...] = ("step",)

    def prepare(self) -> None:
        assert self.prompt.character is not None
        self.ask_for_plan(self.prompt.character, self.planned.plan if self.planned else None)
        if self.planned and self.planned.stop_reason is StopReason.HARDER:
            self.initial["spend"] = self._suggested_spend()
        self.is_whole = self.may_plan and ("seen" in self.data if self.is_bound else self.prompt.is_awaited)
        self.plays = self.is_whole and not self.choice
        if not self.is_whole:
            self.fields = {self.step: self.fields[self.step]}
        if not self.plays:
            for name, field in self.fields.items():
                field.required = name == self.step and self.choice != "stay_out"
        if self.choice in self.other_buttons:
            self.second_button = self.choice

    def warn(self) -> list[str]:
        return super().warn() if self.is_whole else []

    def clean_spend(self) -> int:
        return super().clean_spend() if self.plays else self.cleaned_data["spend"]

    def send(self, submission: Submission) -> str:
        return self.send_plan(submission) if self.plays else super().send(submission)


class VoteAnswer(WholeTurnAnswer):
    step = "objective"

    def command(self) -> c.Command:
        return c.Vote(self.who, self.vote)


class BreakTieAnswer(FightAnswer):
    objective = OneOf(label=_("The group's objective"), widget=taps())

    def prepare(self) -> None:
        offer(self, "objective", ballot(self.fight, self.fight.tied))

    def command(self) -> c.Command:
        return c.BreakTie(Objective(self.cleaned_data["objective"]))


class SpendAnswer(WholeTurnAnswer):
    step = "spend"
    other_buttons = ("step", "stay_out")

    def command(self) -> c.Command:
        return (
            c.StayOut(self.who)
            if self.choice == "stay_out"
            else c.Spend(self.who, self.cleaned_data["spend"])
        )


class WithdrawAnswer(FightAnswer):
    def command(self) -> c.Command:
        return c.StayOut(self.who)


class SetOrderAnswer(FightAnswer):
    def prepare(self) -> None:
        for place, fighter in enumerate(self.fight.lineup, 1):
            label = gettext("Place %(number)d") % {"number": place}
            self.fields[f"place_{place}"] = OneOf(
                label=label, choices=named(self.fight.lineup), initial=fighter.key
            )

    def command(self) -> c.Command:
        return c.SetOrder(Order.FREE, tuple(self.cleaned_data.values()))


class RollAnswer(FightAnswer):
    body = StoryField(label=_("What do you try to do?"), rows=3)

    def prepare(self) -> None:
        self.offer_words(c.Roll, intent_of(self.planned.plan) if self.planned else "")

    def odds(self) -> Odds:
        return {"roll": (self.choices.difficulty, [one.own.success for one in self.choices.spend_odds])}

    def warn(self) -> list[str]:
        return word_dangers((self.fighter.name, one.danger) for one in self.choices.spend_odds)

    def command(self) -> c.Command:
        return c.Roll(self.who)


class TollAnswer(FightAnswer):
    """One question for each point of the Toll: which pool it comes from."""

    second_button = "refuse"
    body = StoryField(label=_("Tell how it goes (optional)"), rows=3)

    def prepare(self) -> None:
        self.offer_words(c.SettleToll)
        toll, campaign = self.choices.toll, self.access.reader.campaign
        if toll is None:
            return
        pools = [(code, self.choices.sheet.points(code)) for code in TOLL_POOLS]
        sources = [
            (code, f"{gumshoe_rules(campaign).ability_name(code)} ({points})")
            for code, points in pools
            if points
        ]
        suggested = (
            [part.name for part in toll.suggested for _point in range(part.value)] if toll.payable else []
        )
        for number, source in enumerate(suggested, 1):
            label = (
                gettext("Pay from")
                if toll.due == 1
                else gettext("Point %(number)d, from") % {"number": number}
            )
            self.fields[f"point_{number}"] = OneOf(
                label=label,
                choices=sources,
                initial=source,
                required=self.choice != "refuse",
                widget=taps(),
            )

    def odds(self) -> Odds:
        toll, turn = self.choices.toll, self.fighter.turn
        return {"toll": (toll.due, turn.score.margin, toll.danger)} if toll and turn else {}

    @property
    def points(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "body"]

    @property
    def takes_words(self) -> bool:
        return self.choices.toll is not None and self.choices.toll.refusable

    def command(self) -> c.Command:
        sources = Counter(self.cleaned_data[field.name] for field in self.points)
        payment = None if self.choice == "refuse" else tuple(Named(*source) for source in sources.items())
        return c.SettleToll(self.who, payment, narrates=bool(self.words()))


class NarrateAnswer(FightAnswer):
    second_button = "pass"
    body = StoryField(label=_("Your narration"), error_messages={"required": _("Write something, or pass.")})

    def prepare(self) -> None:
        self.offer_words(c.Narrate)
        self.fields["body"].required = self.choice != "pass"

    def words(self) -> Words:
        return SILENCE if self.choice == "pass" else super().words()

    @property
    def invitations(self) -> list[tuple[NarrationInvitation, Fighter | None]]:
        own = [one for one in self.fight.invitations if one.narrator == (self.who or None)]
        return [(invitation, self.fight.fighters.get(invitation.about)) for invitation in own]

    def command(self) -> c.Command:
        return c.Narrate(self.who or None, passes=self.choice == "pass")


class ChooseRewardAnswer(FightAnswer):
    reward = OneOf(label=_("Your reward"), widget=taps())

    def prepare(self) -> None:
        offer(
            self,
            "reward",
            [(f"{one.kind} {one.subject}", self._describe(one)) for one in self.choices.rewards],
        )
        # A life to save or a defeat to turn comes first, and is never chosen for the player.
        usual = [one for one in self.choices.rewards[:1] if one.kind is RewardKind.PUSH]
        if chosen := self.fighter.reward or next(iter(usual), None):
            self.initial["reward"] = f"{chosen.kind} {chosen.subject}"

    def warn(self) -> list[str]:
        return word_the_dying(self.fight)

    def _describe(self, reward: Reward) -> str:
        if reward.kind is not RewardKind.REFILL:
            return self.word(reward)
        pool = self.choices.sheet.pool(reward.subject)
        return f"{self.word(reward)} ({pool.points}/{pool.rating})"

    def command(self) -> c.Command:
        kind, subject = self.cleaned_data["reward"].split(" ")
        return c.ChooseReward(self.who, RewardKind(kind), subject)


class ConsentAnswer(FightAnswer):
    second_button = "decline"

    def prepare(self) -> None:
        self.who = self.prompt.about.split()[0]

    def warn(self) -> list[str]:
        return word_the_dying(self.fight)

    @property
    def offered(self) -> str:
        return self.word(self.fighter.reward) if self.fighter.reward else ""

    def command(self) -> c.Command:
        return c.Consent(self.who, granted=self.choice != "decline")


_FOLDER = "systems/gumshoe/fights/prompts"
PROMPTS = (
    PromptKind(
        "break_tie",
        BreakTieAnswer,
        pgettext_lazy("what is owed", "break the tie"),
        _FOLDER,
        "fights#objective",
    ),
    PromptKind(
        "consent", ConsentAnswer, pgettext_lazy("what is owed", "answer an offer"), _FOLDER, "fights#rewards"
    ),
    PromptKind(
        "narrate",
        NarrateAnswer,
        pgettext_lazy("what is owed", "narrate"),
        _FOLDER,
        "fights#outcome",
        is_invitation=True,
    ),
    PromptKind(
        "order", SetOrderAnswer, pgettext_lazy("what is owed", "set the order"), _FOLDER, "fights#order"
    ),
    PromptKind(
        "reward",
        ChooseRewardAnswer,
        pgettext_lazy("what is owed", "choose a reward"),
        _FOLDER,
        "fights#rewards",
    ),
    PromptKind("roll", RollAnswer, pgettext_lazy("what is owed", "roll"), _FOLDER, "fights#turn"),
    PromptKind(
        "rule", ControlsAnswer, pgettext_lazy("what is owed", "rule on proposals"), _FOLDER, "new-gm#rulings"
    ),
    PromptKind(
        "spend", SpendAnswer, pgettext_lazy("what is owed", "declare a spend"), _FOLDER, "fights#spends"
    ),
    PromptKind("toll", TollAnswer, pgettext_lazy("what is owed", "settle the Toll"), _FOLDER, "fights#toll"),
    PromptKind("vote", VoteAnswer, pgettext_lazy("what is owed", "vote"), _FOLDER, "fights#objective"),
    PromptKind(
        "withdraw", WithdrawAnswer, pgettext_lazy("what is owed", "withdraw"), _FOLDER, "fights#absence"
    ),
)
