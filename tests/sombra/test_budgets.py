from random import Random

import pytest

from sombra.budgets import check_budget, totals, within_budget
from sombra.refusals import Refusal
from sombra.rules import Creation, House, Rules
from sombra.traits import ATTRIBUTES, SKILLS

FIVES = {one.key: 5 for one in ATTRIBUTES}


def test_a_skill_costs_its_levels_above_the_untrained_and_a_quality_its_price():
    scores = FIVES | {"handguns": 9, "drive": 1, "ambidextrous": 1}
    assert [one.spent for one in totals(scores, 2, Rules(house=House(untrained_level=2)))] == [60, 10, 2]


@pytest.mark.parametrize(
    ("more", "things", "code"),
    [
        ({"will": 6}, 2, "over_budget_in_attributes"),
        ({"drive": 1}, 2, "over_budget_in_skills"),
        ({}, 3, "over_budget_in_gear"),
        ({"primary_initiative": 11}, 2, "initiative_not_bought"),
    ],
)
def test_one_point_over_is_refused_and_only_with_a_budget(more, things, code):
    scores, rules = FIVES | {"handguns": 9}, Rules(creation=Creation(60, 9, 2))
    check_budget(scores, 2, rules)
    check_budget(scores | more, things, Rules())
    with pytest.raises(Refusal, match=code):
        check_budget(scores | more, things, rules)


def test_scores_shrink_to_just_fit_any_budget():
    random = Random(7)
    for _ in range(300):
        scores = {one.key: random.randint(1, 10) for one in (*ATTRIBUTES, *random.sample(SKILLS, 5))}
        creation = Creation(random.randint(12, 90), random.randint(1, 40))
        rules = Rules(creation=creation, house=House(untrained_level=random.randint(0, 3)))
        fitted = within_budget(scores, rules)
        for before, after in zip(totals(scores, 0, rules), totals(fitted, 0, rules), strict=True):
            assert after.spent == min(before.spent, before.limit)
        assert all(fitted[key] <= score for key, score in scores.items())
        assert all(fitted[one.key] >= 1 for one in ATTRIBUTES)
