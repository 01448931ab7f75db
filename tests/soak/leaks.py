"""The check on secrets must notice each kind of leak. These leaks are not mended, so they come last.

Each function makes a secret, yields a page that might show it besides the scene, and then lets it out
behind the journal's back.
"""

import html
import re
from dataclasses import replace

from rolnegro.campaigns.models import Campaign
from rolnegro.case.models import Entry
from rolnegro.characters.models import Character, Reach
from rolnegro.common.keys import new_key
from rolnegro.scenes.models import Passage, Post
from rolnegro.scenes.posts.notices import NOTICE
from tests.case.table import give
from tests.maps.bank import HALL, VAULT, change_map
from tests.play.table import GM
from tests.soak import audit_journal, case_moves, free_moves, map_moves, scene_moves
from tests.soak.damage import caught
from tests.soak.journal import marks_in
from tests.soak.moves import start_encounter
from tests.systems.sombra.gunfights.table import THUGS


def leak_secrets(trial, people):
    table = next(person.table for person in people if person.table.plays == "turns")
    gm, _first, outsider, *_rest = [person for person in people if person.table is table]
    journal = gm.journal

    def look(address):
        Campaign.objects.update(edition=new_key())
        outsider.read_scene()
        map_moves.look_at_map(outsider)
        outsider.visit(address or outsider.scene.path, statuses=(200, 404))
        return list(audit_journal.pages_keep_secrets(journal))

    for name, leak in LEAKS.items():
        while gm.read_scene().forms_at("/close-vote/"):
            scene_moves.close_vote(gm)
        steps = leak(gm, outsider)
        address = next(steps)
        trial.faults += look(address)
        next(steps, None)
        caught(trial, name, look(address))
        # What is out by now must not stand in for the next leak.
        journal.leaks.clear()
        journal.secret_votes.clear()
        for readers in journal.readers.values():
            readers.add(outsider.member)


def _passage(gm, outsider):
    scene_moves.write_passage(gm, told=[outsider.name])
    told = Passage.unfiltered.latest("pk")
    scene_moves.write_passage(gm, told=[])
    yield
    Passage.unfiltered.filter(pk__gt=told.pk).update(reach=told.reach, audience=told.audience)


def _private_vote(gm, outsider):
    scene_moves.call_vote(gm, told=gm.table.names[:1])
    yield
    question = Post.unfiltered.latest("pk")
    Post.unfiltered.filter(pk=question.pk).update(reach=Reach.EVERYONE, body="")


def _secret_ballot(gm, outsider):
    scene_moves.call_vote(gm, told=[], is_secret=True)
    question = Post.unfiltered.latest("pk")
    yield
    notice = NOTICE.dump(replace(question.notice, secret=False))
    Post.unfiltered.filter(pk=question.pk).update(stored_notice=notice)


def _entry(gm, outsider):
    case_moves.write_entry(gm)
    entry = Entry.unfiltered.latest("pk")
    yield entry.get_absolute_url()
    give(gm.table.members[GM], entry, gm.table.scene)


def _second_part(gm, outsider):
    case_moves.write_entry(gm)
    entry = Entry.unfiltered.latest("pk")
    gm.journal.readers[marks_in(entry.title)[0]].update(gm.everyone())
    give(gm.table.members[GM], entry, gm.table.scene)
    yield entry.get_absolute_url()
    give(gm.table.members[GM], entry, gm.table.scene, parts=[1])


def _hidden_token(gm, outsider):
    map_moves.place_token(gm, "hidden")
    yield
    form = map_moves.board(gm)
    for token in form.choices["token"][1:]:
        gm.browser.submit(form, do="reveal", token=token)


def _token_under_fog(gm, outsider):
    map_moves.place_token(gm, "vault")
    yield
    form = map_moves.board(gm)
    for token in form.choices["token"][1:]:
        gm.browser.submit(form, do="place", token=token, at="1,1")


def _picture_under_fog(gm, outsider):
    yield
    change_map(gm.table.members[GM], gm.table.scene, clearings=(HALL, VAULT))


def _hidden_extra(gm, outsider):
    if not gm.scene.forms_at("/close-phase/"):
        start_encounter(gm)
        gm.read_scene()
    free_moves.hide_extra(gm)
    yield
    for address in set(re.findall(r'href="([^"]*/direct/reveal/[^"]*)"', gm.read_scene().text)):
        gm.browser.submit(gm.visit(html.unescape(address)).form("/reveal/"))


def _free_sheet(gm, outsider):
    free_moves.write_on_sheet(gm)
    thug = gm.table.keys[THUGS[0]]
    yield gm.table.url("character", thug)
    Character.objects.filter(key=thug).update(player=outsider.member)


LEAKS = {
    "a passage for the wrong reader": _passage,
    "a private vote in the open": _private_vote,
    "the count of a secret vote": _secret_ballot,
    "an entry that was not given": _entry,
    "a part that was not given": _second_part,
    "a hidden token": _hidden_token,
    "a token under fog": _token_under_fog,
    "a hidden extra": _hidden_extra,
    "the GM's free sheet": _free_sheet,
    "the picture under fog": _picture_under_fog,
}
