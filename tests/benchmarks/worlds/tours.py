"""A table stopped at each kind of prompt, direction and form that the tours meet and the table of routes does not."""

from django.conf import settings

from tests.access.visits import rolled_back
from tests.benchmarks.sweeps import Prepared
from tests.benchmarks.worlds.asking import request
from tests.benchmarks.worlds.routes import name_of
from tests.play.tour import send
from tests.play.tours import TOURS


def build(_scale):
    earlier = Prepared.load(settings.DATA_DIR, "routes").requests
    reached, requests = {one.route for one in earlier if one.is_action and one.writes}, []
    for tour in TOURS:
        with rolled_back():
            names = [name for name, *_ in _played(tour)]
        for name in dict.fromkeys(name for name in names if name not in reached):
            reached.add(name)
            table, form = next((table, form) for one, table, form in _played(tour) if one == name)
            user, path = table.members[form.who].user, table.url(form.route, *form.args)
            requests.append(request(f"`{name}`", name, user, path, form.query, form.data))
    return Prepared(requests)


def _played(tour):
    """Gives each form before it is sent, so whoever stops asking has a table at which it is due."""
    table = tour.new_table()
    for form in tour.every_form(table):
        yield name_of(form.route, form.args), table, form
        assert send(table, form).status_code == 302, form
