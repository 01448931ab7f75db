"""The reader's hands in a scene, and the page behind each of their buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from combat.hands import offers
from combat.refusals import Refusal
from rolnegro.campaigns.submitting import posted, render_form, submit
from rolnegro.characters.audiences import Reader
from rolnegro.characters.page_access import for_members
from rolnegro.characters.queries import approved
from rolnegro.scenes.access import access_to_scene
from rolnegro.systems.gumshoe.cards.hands.display import hands
from rolnegro.systems.gumshoe.cards.hands.forms import CardPlayForm
from rolnegro.systems.gumshoe.cards.hands.queries import CardRule
from rolnegro.systems.gumshoe.cards.hands.wording import word_offer
from rolnegro.systems.gumshoe.cards.push_kinds import kinds_of
from rolnegro.systems.gumshoe.refusals import word_refusal
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules


@require_safe
@for_members
def own_hands(request: HttpRequest, reader: Reader, key: str) -> HttpResponse:
    access = access_to_scene(reader, key)
    context = {"scene": access.scene, "hands": hands(access)}
    return render(request, "systems/gumshoe/cards/hands/in_scene.html", context)


@for_members
def play_card(request: HttpRequest, reader: Reader, key: str, card: str, number: int) -> HttpResponse:
    holder, rule, campaign = approved(reader, key), CardRule(key, card, number), reader.campaign
    try:
        offer = rule.offer_in(holder)
        obstacle = offers.obstacle(
            offer, sheet_of(holder), gumshoe_rules(campaign).house, kinds_of(holder.investigative, campaign)
        )
    except Refusal as gone:
        offer, obstacle = None, gone
    came_from = request.GET.get("scene", "")
    form = CardPlayForm(reader, holder, offer, posted(request), scene=came_from)
    if post := submit(request, reader, form, lambda sent: form.send(sent, rule)):
        return redirect(reverse("scene", args=[campaign.key, form.data["scene"]], fragment=f"post-{post}"))
    route, target = ("scene", came_from) if came_from == form.initial["scene"] else ("character", key)
    return render_form(
        request,
        "systems/gumshoe/cards/hands/play.html",
        form,
        holder=holder,
        title=word_offer(offer, campaign) if offer else holder.name,
        obstacle=word_refusal(obstacle, campaign) if obstacle else "",
        back=reverse(route, args=[campaign.key, target]),
    )
