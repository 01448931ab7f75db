"""Every route, by every method, as every role.

A new feature adds its things to `world.py`, its addresses to `routes.py` and its secrets to `markers.py`.
"""

import re
import uuid
from collections import Counter

import pytest
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from rolnegro.case.models import Opened
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.encounters.models import Encounter
from rolnegro.hosting import clock
from rolnegro.pace.catching_up import CatchUp
from rolnegro.systems.sombra.catalogue.map_cover import cover_kinds
from rolnegro.systems.sombra.fighting.whereabouts import timed_elsewhere
from tests.access import books, markup
from tests.access.markers import markers
from tests.access.prepared_queries import compared_with_the_plain_orm
from tests.access.roles import ALL, GM, MEMBERS, OTHER, PLAYER, RIVAL, SPECTATOR
from tests.access.route import Route
from tests.access.routes import ROUTES
from tests.access.visits import METHODS, Visitor, cursor_of, database, possible_writes, rolled_back
from tests.factories import make_character

pytestmark = pytest.mark.django_db

AT_THE_TABLE = (GM, PLAYER, SPECTATOR)
MARKS = "scenes_unread"
OPENED = Opened._meta.db_table
LIVE = {"scene", "combat_log", "panel", "direct_encounter", "job"}
"""The pages that poll themselves. To any other, a poll is one more GET."""


def names(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from names(pattern.url_patterns)
        else:
            yield pattern.name or str(pattern.pattern)


def test_the_table_knows_every_route():
    """A name counts once for each pattern, so that no route hides behind another's."""
    assert sorted(names(get_resolver().url_patterns)) == sorted({route.name for route in ROUTES})


class Walk:
    """One role's way through the site, and all that was wrong on it."""

    def __init__(self, world, role):
        self.world, self.role, self.visitor = world, role, Visitor(world, role)
        self.markers, self.untouched = markers(world), database()
        self.own_marks = {mark.pk for mark in world.members[role].unread.all()} if role in MEMBERS else set()
        self.faults, self.found, self.missing, self.saw_markup = [], set(), {}, False

    def visit(self, route, method):
        self.where = f"{method} {route}"
        with rolled_back():
            with possible_writes() as statements:
                answer = self.visitor.ask(route, method)
            wrote = bool(statements) and self.has_changed(method, statements)
            accepted = method == "POST" and route.admits(self.role, method) and answer.status != 422
            if accepted and answer.status == 302:
                self.check_markup(self.visitor.landing())
        expected = route.expects(self.role, method)
        self.check(answer.status in expected, f"gave {answer.status}, not {expected}")
        self.check(accepted or not wrote, "changed the database")
        self.check(wrote or not (accepted and route.writes), "did nothing, so refusing it proves nothing")
        self.check(route.name in LIVE or not cursor_of(answer.text), "polls, but is not among the LIVE")
        self.check_markers(answer.text, route.shows if route.admits(self.role, method) else ())
        self.check_markup(answer.text)
        if not route.admits(self.role, method) and method != "poll":
            self.check_looks_missing(route, method, answer)

    def has_changed(self, method, statements):
        """Reading may clear the visitor's own unread marks and note the entries that they open, and do nothing else."""
        named = [table for table in self.untouched if any(table in sql for sql in statements)]
        now = self.untouched | database(named)
        if method != "POST":
            own = Opened.objects.filter(member=self.world.members.get(self.role)).values_list("pk", flat=True)
            now[OPENED] = now[OPENED] - Counter(row for row in now[OPENED] if row[0] in own)
            cleared = self.untouched[MARKS] - now[MARKS]
            if {mark[0] for mark in cleared} <= self.own_marks:
                return now != self.untouched | {MARKS: self.untouched[MARKS] - cleared}
        return now != self.untouched

    def check(self, holds, fault):
        if not holds:
            self.faults.append(f"{self.where}: {fault}")

    def check_markers(self, text, shown_here):
        for marker, name, readers in self.markers:
            if marker in text and name not in shown_here:
                self.found.add(name)
                self.check(self.role in readers, f"shows {name}")

    def check_markup(self, text):
        self.saw_markup |= markup.AS_TEXT in text
        self.check(not markup.traces(text), f"does not keep markup as text: {markup.traces(text)}")

    def check_looks_missing(self, route, method, hidden):
        known_to_them = route.admits(self.role, "GET") or route.admits(self.role, "POST")
        if not route.secret_keys or (known_to_them and hidden.status == 405):
            return
        # Someone who holds no seat is stopped at the campaign, and anyone else at the last key.
        name = route.secret_keys[-1 if self.role in MEMBERS | {RIVAL} else 0]
        case = (hidden.status if name == "campaign" else route.name, method, *route.query, *route.form)
        if case not in self.missing:
            keys = route.keys_for(self.role, self.world)
            nowhere = uuid.uuid4() if isinstance(keys[name], uuid.UUID) else new_key()
            self.missing[case] = self.visitor.ask(route, method, keys=keys | {name: nowhere})
        self.check(hidden == self.missing[case], "differs from a missing page")


def walk_the_site(world, role):
    walk = Walk(world, role)
    # Without a seat there is nothing to tell a campaign's rows for a route apart, so one of them is enough.
    one_each = {row.name if "$campaign" in row.address else str(row): row for row in ROUTES[::-1]}
    for route in ROUTES if role in MEMBERS | {RIVAL} else one_each.values():
        for method in METHODS if route.name in LIVE else ("GET", "POST"):
            walk.visit(route, method)

    assert not walk.faults, "\n".join(walk.faults)
    assert walk.found == {name for _, name, readers in walk.markers if role in readers}
    assert walk.saw_markup or role not in MEMBERS


@pytest.mark.parametrize("role", sorted(ALL - set(AT_THE_TABLE)))
def test_a_role_gets_what_the_tables_say_and_nothing_else(world, role):
    walk_the_site(world, role)


def test_so_does_each_at_the_table_and_by_queries_that_agree_with_the_plain_orm(world):
    """A new prepared query that neither a route nor the clock reaches must be called here."""
    with compared_with_the_plain_orm(), rolled_back():
        for role in AT_THE_TABLE:
            walk_the_site(world, role)
        late = {"body": "Sigo.", "reach": "everyone", "last_seen": "2020-01-01T00:00:00+00:00"}
        Visitor(world, SPECTATOR).ask(Route("new_post $campaign $off_topic"), "POST", form=late)
        assert Reader(world.members[PLAYER]).hidden_keys
        assert cover_kinds(world.members[GM].campaign)
        greta = Character.objects.get(key=world.keys["greta"])
        assert CatchUp(greta, timezone.now()).first_unread(world.members[PLAYER])
        assert timed_elsewhere(Encounter.objects.filter(scene__campaign=greta.campaign).earliest("began"))
        assert clock.play()


def test_every_marker_has_a_reader_who_must_find_it(world):
    assert [name for _, name, readers in markers(world) if not readers & ALL] == []


@pytest.mark.parametrize("role", [GM, PLAYER])
def test_markup_in_a_refused_form_comes_back_as_text(world, role):
    visitor, returned = Visitor(world, role), 0
    for route in ROUTES:
        if route.form and route.admits(role, "POST"):
            with rolled_back():
                answer = visitor.ask(route, "POST", form=dict.fromkeys(route.form, markup.MARKUP * 30))
            assert markup.traces(answer.text) == [], route
            returned += markup.AS_TEXT in answer.text
    assert returned


def test_our_keys_in_another_campaigns_forms_are_refused(world):
    rival, visitor = world.members[RIVAL], Visitor(world, RIVAL)
    theirs = {
        "campaign": rival.campaign.key,
        "their_scene": rival.campaign.scenes.create(title="Suya", open_to_members=True).key,
        "their_character": make_character(rival, rival, "Suyo").key,
        "their_foe": rival.campaign.foes.first().key,
    }
    fight = {"foe_objective": "block", "order": "free"}
    post = {"body": "Hola", "reach": "everyone"}
    forms = [
        ("new_scene", "cast", {"title": "Robo", "cast": ["$greta"]}),
        ("edit_scene $their_scene", "cast", {"title": "Robo", "cast": ["$greta"], "past": "yes"}),
        ("new_post $their_scene", "speaker", {**post, "speaker": "$unlisted"}),
        ("new_post $their_scene", "recipients", {**post, "reach": "named", "recipients": ["$greta"]}),
        (
            "roll_test $their_scene",
            "who",
            {"who": "$greta", "ability": "health", "difficulty": 4, "spend": 1},
        ),
        ("request_roll $their_scene", "who", {"who": ["$greta"], "ability": "health", "difficulty": 4}),
        ("new_fight $their_scene", "foe", {**fight, "foe": "$foe", "fighters": ["$their_character"]}),
        ("new_fight $their_scene", "fighters", {**fight, "foe": "$their_foe", "fighters": ["$greta"]}),
        ("hand_over $their_character", "player", {"player": "$seat"}),
        ("adjust_character $their_character", "deal", {"reason": "Robo", "deal": "$card"}),
        (
            "new_foe",
            "minor major",
            {"name": "Robo", "tier": "even", "minor_injury": "$card", "major_injury": "$major"},
        ),
    ]
    untouched = database()
    for address, refused, form in forms:
        name, *rest = address.split()
        route = Route(" ".join([name, "$campaign", *rest]), form=form)
        answer = visitor.ask(route, "POST", keys=world.keys | theirs)

        assert answer.status == 422, address
        assert sorted(visitor.response.context["form"].errors) == sorted(refused.split()), address
        assert [name for marker, name, _ in markers(world) if marker in answer.text] == [], address
    assert database() == untouched


@pytest.mark.parametrize("read", [books.printed, books.epub])
@pytest.mark.parametrize(
    ("role", "eyes", "known_to", "holds", "images"),
    [
        (
            PLAYER,
            "own",
            {PLAYER},
            {"private_notes", "hidden_scene_post", "earned_text", "Total 9372", "passage"},
            4,
        ),
        (OTHER, "lourdes", {OTHER}, {"post_to_the_gm", "post_while_there"}, 1),
        (SPECTATOR, "own", {SPECTATOR}, {"public_notes", "off_topic_post", "gunfight_title"}, 1),
        (GM, "everyone", {PLAYER, OTHER}, {"post_while_there", "post_released_to_both", "Total 9371"}, 1),
    ],
)
def test_a_book_holds_what_its_reader_knows_and_no_other_secret(
    world, read, role, eyes, known_to, holds, images
):
    book = read(world, role, eyes=world.keys.get(eyes, eyes), **books.EVERYTHING)

    found = books.secrets_in(world, book)
    assert [name for name, readers in found.items() if not known_to <= readers] == []
    assert {"synopsis", "public_post", "open_token", *holds} - set(found) == set()
    assert book.count("<img ") == images
    assert markup.traces(book) == []
    assert not re.search("<(details|button|form)", book)
    assert book.count("<svg") == book.count('<figure class="posted-map">')


@pytest.mark.parametrize("read", [books.printed, books.epub])
def test_each_option_of_a_book_adds_its_own_part(world, read):
    parts = {"dice": "open_dice_reason", "notes": "private_notes", "out_of_character": "off_topic_post"}
    for chosen in [], ["notes"], ["out_of_character"]:
        book = read(world, PLAYER, eyes=world.keys["greta"], **dict.fromkeys(chosen, "on"))

        found = books.secrets_in(world, book)
        assert [name for name, readers in found.items() if PLAYER not in readers] == []
        assert {"private_post", "earned_text"} <= set(found)
        assert [option for option, name in parts.items() if name in found] == chosen
