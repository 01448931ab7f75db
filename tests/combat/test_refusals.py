import pickle

from combat.refusals import Refusal


def test_a_refusal_can_cross_from_one_process_to_another():
    arrived = pickle.loads(pickle.dumps(Refusal("overspend", spend=7, pool=6)))
    assert (arrived.code, arrived.params) == ("overspend", {"spend": 7, "pool": 6})
