"""The access test's campaign with a generated past, and a request for each row of its table of routes.

That test fails unless the table knows every route, so a new page or form joins the benchmark by itself.
"""

import re
from dataclasses import replace

from django.conf import settings

from rolnegro.encounters.answers import ControlsAnswer
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from tests.access import world, world_theories
from tests.access.markers import markers
from tests.access.roles import ALL, ANONYMOUS, GM, GMS, GRETAS, OTHER, OUTSIDER, PLAYER, RIVAL
from tests.access.route import Route, fill, status
from tests.access.routes import ROUTES
from tests.access.visits import Visitor
from tests.benchmarks.every_route import PREVIEW
from tests.benchmarks.prose import COMMON_WORD
from tests.benchmarks.sweeps import Prepared
from tests.benchmarks.worlds.asking import request
from tests.benchmarks.worlds.history import play_the_past
from tests.factories import MemberFactory
from tests.play.pages import form_on
from tests.systems.gumshoe.spreadsheets.files import Upload

ARCHIVE = (settings.ASSETS_DIR / "tests/releases/0.1.0/campaign.zip").read_bytes()
MORE = [
    Route("scene $campaign $past_scene", get=GRETAS),
    Route("chapter $campaign $past_chapter", get=GRETAS),
    Route("case_entry $campaign $past_entry", get=GRETAS),
    Route("entries_to_mention $campaign", get=GRETAS, query={"q": "pista"}),
    Route("search $campaign", get=GRETAS, query={"q": COMMON_WORD}),
    Route("catch_up $campaign $greta", get=GRETAS, query={"since": "2020-01-01"}),
    Route("invitation $pitch_link", post={OUTSIDER}, form={"message": "Hola"}, shows=("synopsis",)),
    Route("account_logout", post={PLAYER}),
    Route("import_campaign", post=GMS, form={"file": Upload(ARCHIVE)}),
    Route("invite_to_seat $campaign $free_seat", post=GMS),
    Route("ask_for_gear $campaign $gunwoman", post={PLAYER}, form={"guns": "a"}),
    Route(
        "close_current_chapter $rivals",
        post={RIVAL},
        form={"title": "Fin", "recap": "Ardió.", "readers": "table"},
    ),
    Route("mark_read", post={PLAYER}, form={"upto": "$everything"}),
    Route("undo_mark $campaign $past_scene", post=GMS, form={"map": "$past_map", "seen": "$past_mark"}),
]
"""Rows for what the past has added, and for the forms that the table sends only to have them do nothing."""
IDLE = {"account_logout", "import_campaign", "mark_read", "undo_mark", "account_signup"}
IDLE |= {"add_device", "renew_device", "remove_device", "try_discord"}
"""The table's forms for these do nothing. The last four would need a push service or Discord."""
PREVIEWED = {"prompt", "roll_test", "team_up", "request_roll", "new_fight", "new_gunfight", "new_chase"}
PREVIEWED |= {"new_foe", "edit_foe", "new_card", "new_post"}
"""Forms that are drawn again, with their odds, as they are filled in."""
OF_MANY_KINDS = {"prompt", "give_direction"}
ROLES = [PLAYER, OTHER, GM, *sorted(ALL - {PLAYER, OTHER, GM})]


class GrownWorld(world.World):
    def __init__(self, scale):
        self.users, self.members, self.keys = {}, {}, {}
        for step in world.STEPS:
            step(self)
            if step is world_theories.theories:
                play_the_past(self, scale)
        self.prepare_more()

    def prepare_more(self):
        """What the rows in `MORE` act on."""
        campaign, gm = self.members[GM].campaign, Visitor(self, GM)
        self.keys["free_seat"] = MemberFactory(campaign=campaign, user=None, name="Ausente").key
        self.keys["rivals"] = self.members[RIVAL].campaign.key
        open_scene(self.by(RIVAL), SceneSetup("El faro", []))
        news = Visitor(self, PLAYER).ask(Route("home")).text
        self.keys["everything"] = max(re.findall(r'name="upto" value="([^"]+)"', news), key=len)
        marking = Route("mark_map $campaign $past_scene", form={"points": "1,1 3,3"})
        gm.ask(marking, "POST")
        undoing = form_on(gm.ask(marking), "undo")
        self.keys |= {"past_map": undoing["map"], "past_mark": undoing["seen"]}


def build(scale):
    w = GrownWorld(scale)
    forms = [row for row in ROUTES if row.name not in IDLE] + MORE
    requests = [_request(w, row, role, "GET") for row in ROUTES + MORE for role in _readers(row)]
    requests += [
        _request(w, row, role, "POST")
        for row in forms + _previews(forms)
        for role in _let_in(row, "POST")[:1]
    ]
    posts = Post.unfiltered.filter(scene__campaign=w.members[GM].campaign).count()
    pages = {row.name for row in ROUTES if row.get is not None} - OF_MANY_KINDS
    return Prepared(requests, {"posts": posts, "pages": pages, "actions": _every_action()})


def _previews(forms):
    return [
        replace(
            row, post=status(200, _let_in(row, "POST")), form=row.form | {"preview": "odds"}, writes=False
        )
        for row in forms
        if row.name in PREVIEWED
    ]


def _every_action():
    """A prompt that only points to the GM's controls has no form."""
    names = {row.name for row in ROUTES if row.post is not None} - OF_MANY_KINDS
    names |= {
        f"prompt:{code}" for code, kind in PROMPT_KINDS.items() if not issubclass(kind.form, ControlsAnswer)
    }
    for code, kind in ENCOUNTER_KINDS.items():
        names |= {f"give_direction:{code}:{name}" for name in kind.presenter.directions}
    return names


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
    words += [PREVIEW] if row.form.get("preview") == "odds" else []
    title = " ".join([f"`{row.name}`", *words, *(f"?{key}" for key in row.query), f"({role})"])
    user, path, query = w.users.get(role), row.path(w.keys), fill(row.query, w.keys)
    return request(title, name, user, path, query, status=expected, secrets=secrets, **sent)
