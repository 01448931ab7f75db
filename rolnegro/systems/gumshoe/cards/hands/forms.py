"""Playing a card from one's hand."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat import death_risk
from combat.card_rules.consequences import LoseShared
from combat.hands import sharing
from combat.hands.offers import CardOffer, Choices, after_paying, obstacle, pickable
from combat.sheets import Named
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.ability_tests.forms.spends import SpendField, SpendForm
from rolnegro.systems.gumshoe.ability_tests.test_previews import Dangers, preview_test
from rolnegro.systems.gumshoe.cards.hands import queries
from rolnegro.systems.gumshoe.cards.hands.actions import ask_ally, use_card
from rolnegro.systems.gumshoe.cards.hands.queries import CardRule
from rolnegro.systems.gumshoe.death_warnings import word_dangers, word_no_spend_dangers
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


class CardPlayForm(SpendForm):
    """The form for a card's offer. It has no `offer` once the card is gone, and then only keeps what was typed."""

    scene = OneOf(label=_("In which scene"))
    ally = OneOf(label=_("Whom you ask"), widget=forms.RadioSelect({"class": "flow"}))
    picked = OneOf(
        label=_("Which card to discard"), widget=forms.RadioSelect({"class": "flow"}), required=False
    )
    spend = SpendField()
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(
        self,
        reader: Reader,
        holder: Character,
        taken: CardOffer | None,
        data: QueryDict | None,
        *,
        scene: str,
    ) -> None:
        super().__init__(data)
        self.holder, self.house = holder, gumshoe_rules(reader.campaign).house
        self.offer, self.accesses = taken, queries.playable_scenes(reader, holder)
        offer(self, "scene", [(access.scene.key, access.scene.title) for access in self.accesses])
        if len(self.accesses) == 1:
            self.fields["scene"].widget = forms.HiddenInput()
        keys = [access.scene.key for access in self.accesses]
        self.initial["scene"] = scene if scene in keys else next(iter(keys), None)
        self.allies = list(
            {one.key: one for access in self.accesses for one in queries.allies(access, holder)}.values()
        )
        offer(self, "ally", named(self.allies))
        if taken and taken.test and not taken.needs_an_ally:
            sheet = sheet_of(holder)
            paid = sheet if obstacle(taken, sheet, self.house) else after_paying(taken, sheet, self.house)
            self.test_preview = preview_test(
                taken.test, holder, self.house, dangers=self._dangers, sheet=paid
            )
        else:
            del self.fields["spend"]
        if not (taken and taken.needs_an_ally):
            del self.fields["ally"]
        if cards := pickable(taken, sheet_of(holder)) if taken else []:
            offer(self, "picked", [(one.key, one.card.title) for one in cards])
            self.initial["picked"] = cards[0].key
        else:
            del self.fields["picked"]
        self.shares = self._add_shares(taken.debt, reader) if taken and taken.debt else {}

    def _add_shares(self, debt: LoseShared, reader: Reader) -> dict[str, forms.BoundField]:
        """Adds a field for each pool that can bear the loss, filled in as for someone who does not choose."""
        sheet, shares = sheet_of(self.holder), {}
        for share in sharing.unchosen(debt, sheet, self.house):
            self.initial[f"lose_{share.name}"] = share.value
        for pool in sharing.pools(debt, sheet, self.house):
            label = gettext("%(ability)s (you have %(points)d)") % {
                "ability": gumshoe_rules(reader.campaign).ability_name(pool),
                "points": sheet.points(pool),
            }
            self.fields[f"lose_{pool}"] = forms.IntegerField(
                label=label, min_value=0, max_value=sheet.points(pool), required=False
            )
            shares[pool] = self[f"lose_{pool}"]
        return shares

    def _dangers(self, spend: int) -> Dangers:
        assert self.offer is not None
        return [(self.holder.name, death_risk.of_offer(self.offer, spend, sheet_of(self.holder), self.house))]

    def warn(self) -> list[str]:
        if self.offer is None or self.test_preview:
            return []
        if not self.offer.needs_an_ally:
            return word_dangers(self._dangers(0))
        dangers = [(self.holder.name, death_risk.of_asking(self.offer, sheet_of(self.holder), self.house))]
        warnings = (word_no_spend_dangers if self.offer.test else word_dangers)(dangers)
        return [*warnings, gettext("Whoever you ask is told of this.")] if warnings else []

    def send(self, submission: Submission, rule: CardRule) -> str:
        data = self.cleaned_data
        if "ally" in data:
            return ask_ally(submission, data["scene"], rule, data["ally"], Words(data["body"]))
        shares = tuple(Named(pool, data[field.name] or 0) for pool, field in self.shares.items())
        choices = Choices(data.get("picked", ""), shares)
        return use_card(submission, data["scene"], rule, data.get("spend", 0), Words(data["body"]), choices)
