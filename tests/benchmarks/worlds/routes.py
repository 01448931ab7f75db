"""The access test's campaign with a generated past, and a request for each row of its table of routes.

That test fails unless the table knows every route, so a new page or form joins the benchmark by itself.
"""

from django.conf import settings

from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from tests.access import world, world_theories
from tests.access.markers import markers
from tests.access.roles import ALL, ANONYMOUS, GM, GMS, GRETAS, OTHER, PLAYER
from tests.access.route import Route, fill, status
from tests.access.routes import ROUTES
from tests.access.routes_encounters import FIGHT
from tests.benchmarks.prose import COMMON_WORD
from tests.benchmarks.sweeps import Prepared
from tests.benchmarks.worlds.asking import request
from tests.benchmarks.worlds.history import play_the_past
from tests.systems.gumshoe.spreadsheets.files import Upload

ARCHIVE = (settings.ASSETS_DIR / "tests/releases/0.1.0/campaign.zip").read_bytes()
ODDS_OF_A_FOE = {**FIGHT, "fighters": ["$greta", "$lourdes"], "preview": 1}
MORE = [
    Route("scene $campaign $past_scene", get=GRETAS),
    Route("chapter $campaign $past_chapter", get=GRETAS),
    Route("case_entry $campaign $past_entry", get=GRETAS),
    Route("entries_to_mention $campaign", get=GRETAS, query={"q": "pista"}),
    Route("search $campaign", get=GRETAS, query={"q": COMMON_WORD}),
    Route("catch_up $campaign $greta", get=GRETAS, query={"since": "2020-01-01"}),
    Route("new_fight $campaign $harbour", post=status(200, GMS), form=ODDS_OF_A_FOE, writes=False),
    Route("import_campaign", post=GMS, form={"file": Upload(ARCHIVE)}),
]
"""Rows for what the past has added, and for what the table sends only to have it refused."""
REPLACED = {"import_campaign"}
ROLES = [PLAYER, OTHER, GM, *sorted(ALL - {PLAYER, OTHER, GM})]


class GrownWorld(world.World):
    def __init__(self, scale):
        self.users, self.members, self.keys = {}, {}, {}
        for step in world.STEPS:
            step(self)
            if step is world_theories.theories:
                play_the_past(self, scale)


def build(scale):
    w = GrownWorld(scale)
    rows = [row for row in ROUTES if row.name not in REPLACED] + MORE
    rows += [Route(row.address, get=row.get) for row in ROUTES if row.name in REPLACED]
    requests = [_request(w, row, role, "GET") for row in rows for role in _readers(row)]
    requests += [_request(w, row, role, "POST") for row in rows for role in _let_in(row, "POST")[:1]]
    facts = {
        "posts": Post.unfiltered.filter(scene__campaign=w.members[GM].campaign).count(),
        "pages": {row.name for row in ROUTES if row.get is not None} - {"prompt", "give_direction"},
        "actions": {row.name for row in ROUTES if row.post is not None} - {"prompt", "give_direction"},
    }
    facts["actions"] |= {f"prompt:{code}" for code in PROMPT_KINDS}
    facts["actions"] |= {
        f"give_direction:{code}:{name}"
        for code, kind in ENCOUNTER_KINDS.items()
        for name in kind.presenter.directions
    }
    return Prepared(requests, facts)


def name_of(route, args):
    """One route answers every kind of prompt, and another takes all of the GM's directions. Each kind has a name."""
    if route == "prompt":
        return f"prompt:{Prompt.unfiltered.get(key=args[-1]).kind}"
    if route == "give_direction":
        return f"give_direction:{Encounter.objects.get(key=args[-2]).kind}:{args[-1]}"
    return route


def _let_in(row, method):
    """The roles whom it does not refuse. What is open to strangers does most for one of them."""
    roles = [ANONYMOUS, *ROLES] if row.public else ROLES
    return [role for role in roles if row.admits(role, method) and max(row.expects(role, method)) < 400]


def _readers(row):
    """The GM, and one other."""
    roles = sorted(_let_in(row, "GET"), key=lambda role: row.expects(role, "GET") != {200})
    return list(dict.fromkeys([*roles[:1], *([GM] if GM in roles and not row.public else [])]))


def _request(w, row, role, method):
    (expected,) = row.expects(role, method)
    secrets = tuple(
        text for text, name, readers in markers(w) if role not in readers and name not in row.shows
    )
    sent = {"form": fill(row.form, w.keys), "writes": row.writes} if method == "POST" else {}
    name = name_of(row.name, fill(row.address.split()[1:], w.keys))
    words = [word.removeprefix("$") for word in row.address.split()[1:] if word != "$campaign"]
    title = " ".join([f"`{row.name}`", *words, *(f"?{key}" for key in row.query), f"({role})"])
    user, path, query = w.users.get(role), row.path(w.keys), fill(row.query, w.keys)
    return request(title, name, user, path, query, status=expected, secrets=secrets, **sent)
