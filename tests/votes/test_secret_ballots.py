"""What the GM can take out of the site says nothing of a secret ballot before its result does."""

from datetime import timedelta

import pytest

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.scenes.models import Post, Prompt
from tests.play.table import GM
from tests.transfer.archive.files import exported, imported, unpacked
from tests.votes.table import JUDGE, PUB, SHIP


def move(table):
    """Goes on playing in an imported copy, with everyone in their seat."""
    copy = imported(exported(table.campaign), table.members[GM].user)
    for member in table.members.values():
        Membership.objects.filter(campaign=copy, name=member.name).update(user=member.user)
    table.campaign = Campaign.objects.get(pk=copy.pk)
    table.keys = dict(copy.characters.values_list("name", "key"))
    table.question = Post.unfiltered.filter(scene__campaign=copy).earliest("pk").key


@pytest.mark.parametrize("withdrawn", [False, True])
def test_the_archive_and_the_book_are_the_same_whatever_was_chosen(table, withdrawn):
    table.ask(vote_secret="on")
    taken = []
    for choice in (SHIP,), (JUDGE,), ():
        table.vote("Lourdes", *choice)
        book = table.read(GM, "printable_book", eyes="own", dice="on", notes="on")
        taken.append((unpacked(exported(table.campaign))["prompts"], book))
    assert taken[0] == taken[1] == taken[2]
    if withdrawn:
        table.vote("Lourdes", PUB)
        table.do("Greta", "delete_post", table.question)
        ballots = unpacked(exported(table.campaign))["prompts"]
        assert all(one["closed_by"] and one["terms"] == ballots[0]["terms"] for one in ballots)


def test_the_imported_vote_asks_again_with_time_to_answer(table):
    table.ask(vote_secret="on")
    table.vote("Lourdes", JUDGE)
    move(table)
    again = Prompt.unfiltered.get(topic=table.question, character__name="Lourdes")
    assert (again.is_awaited, again.time_left) == (True, timedelta(hours=72))
    for name, choice in ("Greta", SHIP), ("Fabian", PUB), ("Lourdes", PUB):
        table.vote(name, choice)
    assert table.tally() == [["Greta"], [], ["Lourdes", "Fabian"], []]


def test_a_closed_secret_vote_keeps_its_result(table):
    table.ask(vote_secret="on")
    for name in table.names:
        table.vote(name, JUDGE)
    move(table)
    original, copy = table.results()
    assert copy == original
