"""A second tap on any button of the GM's map pages does nothing more."""

from rolnegro.campaigns.models import Action
from rolnegro.maps.marking.undoing import last_change
from tests.play.table import GM


def test_each_form_of_a_map_acts_once(bank):
    def twice(route, *args, **data):
        before = Action.objects.count()
        first, second = (bank.send(GM, route, bank.scene, *args, form_key=before, **data) for _ in range(2))
        assert (first.status_code, second.status_code, second.url) == (302, 302, first.url), route
        assert Action.objects.count() == before + 1, route

    twice("change_map", bank.map, do="open", door="door")
    twice("show_map", bank.map)
    twice("mark_map", points="1,1 3,3")
    twice("undo_mark", map=bank.map, seen=last_change(bank.map).latest)
    twice("remove_map", bank.map)
    twice("reuse_map", source=bank.map)
    twice("remove_map", bank.view().map_key)
    twice("add_blank_map", title="Plano", width=9, height=9)
    assert bank.view().layout.width == 9
