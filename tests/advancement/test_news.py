"""Who is notified of an award, a request and its answer."""

from rolnegro.advancement.models import Award
from rolnegro.notifications import inbox, passes
from tests.advancement.advancing import approve, ask, award, press
from tests.play.table import GM


def alerts(table, who):
    assert passes.gather()
    return [one for one in inbox.listed(table.members[who].user_id) if "#advancement" in one.path]


def told(table):
    return {who: texts for who in table.members if (texts := {one.text for one in alerts(table, who)})}


def test_each_step_tells_the_other_side_for_as_long_as_it_is_true(table):
    awarded = "The GM has awarded advancement points to Greta"
    award(table, 4)
    assert told(table) == {"Greta": {awarded}}
    first = ask(table, {"Fighting": 1})
    assert told(table) == {GM: {"An improvement for Greta awaits your approval"}, "Greta": {awarded}}
    press(table, "review_purchase", first, verdict="return")
    assert told(table) == {"Greta": {awarded, "The GM has returned the improvement for Greta"}}
    second = ask(table, {"Fighting": 2})
    assert len(alerts(table, GM)) == 1
    approve(table, second)
    assert told(table) == {"Greta": {awarded, "The GM has approved the improvement for Greta"}}
    for key in second, Award.objects.get().key:
        press(table, "undo_advancement", key)
    assert told(table) == {}


def test_one_award_tells_each_player_of_their_own_character(table):
    table.do(GM, "advancement", points=1, who=list(table.keys.values()))
    assert told(table) == {name: {f"The GM has awarded advancement points to {name}"} for name in table.names}
