from combat.foes import TIERS, Column


def test_the_tiers_from_weakest_to_worst():
    columns = (Column.ESCAPE, Column.OTHER, Column.KILL)
    assert [(*map(threat.base, columns), threat.toll) for threat in TIERS.values()] == [
        (2, 3, 3, 0),
        (2, 3, 4, 0),
        (3, 4, 5, 1),
        (3, 4, 6, 1),
        (3, 6, 7, 2),
        (4, 7, 8, 3),
        (5, 8, 10, 4),
    ]
