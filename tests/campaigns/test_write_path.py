import pytest
from django.http import Http404

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.campaigns.write_path import Submission, action
from rolnegro.common.refusals import Refused
from tests.campaigns.table import fresh
from tests.factories import by


@action("test.lengthen")
def lengthen(act, *, refuse=False):
    act.campaign.synopsis += "x"
    act.campaign.save()
    if refuse:
        raise Refused("no")
    return f"made-{act.sequence}"


@action("test.roll", gm_only=True)
def roll(act):
    return str(act.dice(6))


def test_actions_are_recorded_in_sequence(table):
    assert [lengthen(by(table.player)), roll(by(table.gm, 4))] == ["made-1", "4"]
    recorded = table.campaign.actions.order_by("sequence").values_list("sequence", "actor", "verb", "result")
    assert list(recorded) == [
        (1, table.player.pk, "test.lengthen", "made-1"),
        (2, table.gm.pk, "test.roll", "4"),
    ]


def test_a_form_seen_before_gets_its_earlier_result(table):
    sent = by(table.player)
    assert lengthen(sent) == lengthen(sent) == "made-1"
    assert fresh(table.campaign).synopsis == "x"


def test_a_repeated_form_rolls_no_second_die(table):
    sent = by(table.gm, 2, 6)
    assert roll(sent) == roll(sent) == "2"


def test_a_form_key_belongs_to_its_sender(table):
    assert lengthen(Submission(table.player, "same")) != lengthen(Submission(table.other, "same"))


def test_a_refusal_leaves_nothing_and_the_form_can_be_sent_again(table):
    sent = by(table.player)
    with pytest.raises(Refused):
        lengthen(sent, refuse=True)
    assert (fresh(table.campaign).synopsis, fresh(table.campaign).sequence) == ("", 0)
    assert lengthen(sent) == "made-1"


def test_the_work_sees_the_campaign_as_it_is_under_the_lock(table):
    Campaign.objects.update(synopsis="new")
    lengthen(by(table.player))
    assert fresh(table.campaign).synopsis == "newx"


@pytest.mark.parametrize("change", [{"active": False}, {"role": Role.PLAYER}])
def test_rights_lost_since_the_request_began_are_gone(table, change):
    Membership.objects.filter(pk=table.gm.pk).update(**change)
    with pytest.raises(Http404):
        roll(by(table.gm, 1))
    assert not table.campaign.actions.exists()


def test_the_pace_is_limited_for_each_member(table, settings):
    settings.WRITES_PER_MINUTE = 1
    sent = by(table.player)
    lengthen(sent)
    with pytest.raises(Refused, match="The limit is 1 "):
        lengthen(by(table.player))
    assert lengthen(sent) == "made-1"
    assert lengthen(by(table.other)) == "made-2"
