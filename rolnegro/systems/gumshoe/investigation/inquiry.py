"""What comes of using an investigative ability: clues, and benefits that cost a Push."""

from dataclasses import dataclass

from django.db.models import Q

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.case.inquiry.inquiries import Inquiry
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.models import Knowledge, Part
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.posts.asides import in_confidence
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.gumshoe.investigation.names import among


@dataclass(frozen=True)
class Use:
    """An ability, as the sheet spells it. It is `paid` if a Push was spent that has bought nothing."""

    ability: str
    paid: bool = False


@dataclass(frozen=True)
class Offer:
    """The key of the part that a Push would buy. Its player is told only the `ability`."""

    ability: str
    part: str


USES = PromptTerms("investigation", Use)
OFFERS = PromptTerms("benefit", Offer)


class AbilityInquiry(Inquiry[Use]):
    stored = USES

    def finds(self, lead: Lead) -> bool:
        return among(self.terms.ability, lead.abilities)

    def benefits(self) -> list[Lead]:
        """The leads with something to sell to the character. A later part is for whoever has the first."""
        leads = self.leads().filter(benefit__position=0) | self.leads(known=True).exclude(benefit=None)
        for_sale = [one for one in leads.select_related("entry__character") if self.finds(one)]
        learned = Knowledge.unfiltered.filter(character=self.character).values_list("part", flat=True)
        known = set(learned) if for_sale else set()
        return [one for one in for_sale if one.benefit_id not in known]

    def unoffered(self) -> list[Lead]:
        offered = self._offered()
        return [one for one in self.benefits() if one.benefit and one.benefit.key not in offered]

    def hand_over_what_is_free(self, act: Act) -> bool:
        """It also offers one benefit that the GM has put on offer, or hands it over if it is paid for."""
        found = super().hand_over_what_is_free(act)
        held = self.unoffered()
        if self.terms.paid:
            leads = [one for one in self.benefits() if one.is_offered or one not in held]
        else:
            leads = [one for one in held if one.is_offered]
        if leads:
            self.offer(act, leads[0])
        return found or bool(leads)

    def is_more_held(self) -> bool:
        return super().is_more_held() or bool(self.unoffered())

    def offer(self, act: Act, lead: Lead) -> None:
        """Asks the player for a Push. One that was spent beforehand buys this benefit, and no other."""
        assert lead.benefit is not None
        self.require_present()
        if self.terms.paid:
            self.give(act, lead.benefit, paid_by=self.post.action)
            self.terms = Use(self.terms.ability)
        else:
            offer, address = Offer(self.terms.ability, lead.benefit.key), in_confidence(self.character)
            OFFERS.ask(act, self.post, [self.character], offer, address)

    def _offered(self) -> set[str]:
        waiting = self.post.scene.unfiltered_prompts.filter(kind=OFFERS.kind, character=self.character)
        return {OFFERS.of(one).part for one in waiting.filter(closed_by=None)}


def still_to_buy(campaign: Campaign, prompt: Prompt) -> Part | None:
    """What an offer sells, unless it is gone, or its character has come by it or has lost the entry meanwhile."""
    begun = Knowledge.unfiltered.filter(character=prompt.character_id, part__position=0).values("part__entry")
    for_sale = Part.unfiltered.filter(
        Q(position=0) | Q(entry__in=begun), entry__campaign=campaign, key=OFFERS.of(prompt).part
    )
    return for_sale.exclude(unfiltered_knowledge__character=prompt.character_id).first()


def withdraw_needless_offers(act: Act, _delivery: object) -> None:
    waiting = Prompt.unfiltered.filter(scene__campaign=act.campaign, kind=OFFERS.kind, closed_by=None)
    close_prompts(act, [one for one in waiting if still_to_buy(act.campaign, one) is None])
