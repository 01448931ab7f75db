from rolnegro.campaigns.models import Membership
from rolnegro.case.inquiry.models import Lead
from rolnegro.case.models import Knowledge
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.investigation.ability_list import listed
from tests.case.leads import hide
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported


def test_a_copy_keeps_the_list_the_leads_and_an_open_offer(sleuths):
    """A copy on the same server gets new keys, which the offer and the GM's question must follow."""
    sleuths.do(GM, "investigative", names="Ocultismo")
    hide(sleuths, "El favor", "Teología", sells=0, is_offered=True)
    hide(sleuths, "El rosario", "Teología")
    sleuths.post("Greta", "Rezo.", investigate="Teología")
    sleuths.campaign.refresh_from_db()
    copy = sleuths.campaign = imported(exported(sleuths.campaign, by=sleuths.members[GM]))
    Membership.objects.filter(characters__name="Greta", campaign=copy).update(
        user=sleuths.members["Greta"].user
    )
    Membership.objects.filter(role="gm", campaign=copy).update(user=sleuths.members[GM].user)

    assert "Ocultismo" in listed(copy)
    assert {lead.scene.campaign for lead in Lead.unfiltered.filter(entry__campaign=copy)} == {copy}
    asked = dict(Prompt.unfiltered.filter(scene__campaign=copy).values_list("kind", "key"))
    sleuths.do("Greta", "prompt", asked["benefit"])
    sleuths.do(GM, "prompt", asked["investigation"], clue=copy.unfiltered_entries.get(title="El rosario").key)
    learned = Knowledge.unfiltered.filter(character__name="Greta").order_by("pk")
    assert list(learned.values_list("part__entry__campaign", "part__entry__title")) == [
        (copy.pk, "El favor"),
        (copy.pk, "El rosario"),
    ]
