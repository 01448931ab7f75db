"""The forms with which the story moves on."""

from collections.abc import Collection, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat.card_rules.checks import MOST_HOURS
from combat.card_rules.triggers import Moment
from combat.hands.occasions import MINUTES_AN_HOUR, Hours, MomentPasses, Occasion, Refill
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.systems.gumshoe.moving_on import occasions
from rolnegro.systems.gumshoe.sheets.causes import GumshoeCause
from rolnegro.systems.gumshoe.system import gumshoe_rules


class OccasionForm(forms.Form):
    """The base form for an occasion.

    As it is, it serves for a new interval and for the end of a chapter or of the scenario.
    """

    who = ManyOf(label=_("Whom it affects"))
    scene = OneOf(label=_("Announce it in"), required=False)
    body = StoryField(
        label=_("What you tell the scene"),
        help_text=_("Optional. What each card does is told only to its holder and to you."),
        rows=3,
    )

    def __init__(
        self, reader: Reader, cause: GumshoeCause, engaged: Collection[str], query: Any, data: Any
    ) -> None:
        """`engaged` are the keys of those in a fight. `query` may name the `scene` that the GM came from."""
        super().__init__(data)
        self.reader, self.cause = reader, cause
        self.characters, in_a_fight = self.prepare(query), _("%(name)s (in a fight)")
        names = [
            (key, in_a_fight % {"name": name} if key in engaged else name)
            for key, name in named(self.characters)
        ]
        offer(self, "who", names)
        self.initial.setdefault("who", [one.key for one in self.characters if one.player_id])
        self.scenes = occasions.announceable_scenes(reader)
        scenes = {one.key: one.title for one in self.scenes}
        offer(self, "scene", [*scenes.items(), ("", _("No scene"))])
        self.initial["scene"] = query["scene"] if query.get("scene") in scenes else next(iter(scenes), "")

    def prepare(self, query: Any) -> list[Character]:
        """Sets up a subclass's own fields, and gives those whom the occasion can affect."""
        return occasions.in_play(self.reader)

    def occasion(self, values: Mapping[str, Any]) -> Occasion:
        return MomentPasses(Moment(self.cause.value))

    def preview(self) -> occasions.MoveOnPreview | None:
        """The preview of what was sent, or at first of what the form suggests."""
        if self.is_bound and not self.is_valid():
            return None
        values = self.cleaned_data if self.is_bound else self.initial
        if not values["who"]:
            return None
        return occasions.preview(self.reader, self.characters, values["who"], self.occasion(values))


class HoursForm(OccasionForm):
    hours = forms.IntegerField(
        label=_("How many hours"),
        help_text=_("A day is 24."),
        min_value=0,
        max_value=MOST_HOURS,
        required=False,
    )
    minutes = forms.IntegerField(
        label=_("And minutes (optional)"), min_value=0, max_value=MINUTES_AN_HOUR - 1, required=False
    )

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not (given.get("hours", 1) or given.get("minutes", 1)):
            self.add_error("hours", _("Give some hours, or some minutes."))
        return given

    def prepare(self, query: Any) -> list[Character]:
        self.initial["hours"] = 1
        return super().prepare(query)

    def occasion(self, values: Mapping[str, Any]) -> Occasion:
        return Hours(values["hours"] or 0, values.get("minutes") or 0)


class RefillForm(OccasionForm):
    abilities = ManyOf(
        label=_("Only these pools"), help_text=_("Tick none to refill them all."), required=False
    )

    def prepare(self, query: Any) -> list[Character]:
        offer(self, "abilities", named(gumshoe_rules(self.reader.campaign).abilities))
        return super().prepare(query)

    def occasion(self, values: Mapping[str, Any]) -> Occasion:
        return Refill(tuple(dict.fromkeys(values.get("abilities", ()))))


class StoryForm(OccasionForm):
    """Confirms the story trigger whose key is the query's `event`. Only those whom it can affect are on offer."""

    def prepare(self, query: Any) -> list[Character]:
        found = (one for one in occasions.awaited(self.reader) if one.key == query.get("event"))
        self.awaited = next(found, None)
        holders = list(dict.fromkeys(one for one, _title in self.awaited.holders)) if self.awaited else []
        if self.awaited and self.awaited.is_for_others:
            self.initial["who"] = []
            return [one for one in occasions.in_play(self.reader) if holders != [one]]
        self.initial["who"] = [one.key for one in holders]
        return holders

    def occasion(self, values: Mapping[str, Any]) -> Occasion:
        assert self.awaited is not None
        return self.awaited.story


FORMS: dict[str, type[OccasionForm]] = {
    GumshoeCause.INTERVAL: OccasionForm,
    GumshoeCause.SCENARIO: OccasionForm,
    GumshoeCause.TIME: HoursForm,
    GumshoeCause.REFILL: RefillForm,
    GumshoeCause.STORY: StoryForm,
}
