"""Playing a card from one's hand."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat import death_risk
from combat.card_rules.marks import Shared
from combat.hands import sharing
from combat.hands.offers import CardOffer, Choices, after_paying, obstacle, pickable, pools_to_refill
from combat.sheets import Named
from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.wording.numbers import signed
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
    pool = OneOf(label=_("Which pool to refill"), widget=forms.RadioSelect({"class": "flow"}), required=False)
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
        self.allies = queries.allies_in_any(self.accesses, holder)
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
        self._offer_pools(pools_to_refill(taken, sheet_of(holder), self.house) if taken else {}, reader)
        self.shares = self._add_shares(taken.shared, reader) if taken and taken.shared else {}

    def _offer_pools(self, gains: dict[str, int], reader: Reader) -> None:
        if not gains:
            del self.fields["pool"]
            return
        name = gumshoe_rules(reader.campaign).ability_name
        offer(self, "pool", [(pool, f"{name(pool)} {signed(gain)}") for pool, gain in gains.items()])
        self.initial["pool"] = max(gains, key=gains.__getitem__)

    def _add_shares(self, shared: Shared, reader: Reader) -> dict[str, forms.BoundField]:
        """Adds a field for each pool that can bear the loss, filled in as it was taken."""
        sheet, shares = sheet_of(self.holder), {}
        for share in sharing.movable(shared, sheet):
            self.initial[f"lose_{share.name}"] = share.value
        for pool, points in sharing.bearable(shared, sheet, self.house).items():
            label = gettext("%(ability)s (up to %(points)d)") % {
                "ability": gumshoe_rules(reader.campaign).ability_name(pool),
                "points": points,
            }
            self.fields[f"lose_{pool}"] = forms.IntegerField(
                label=label, min_value=0, max_value=points, required=False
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
        choices = Choices(data.get("picked", ""), shares, data.get("pool", ""))
        return use_card(submission, data["scene"], rule, data.get("spend", 0), Words(data["body"]), choices)
