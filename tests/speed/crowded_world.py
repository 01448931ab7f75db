"""The world of the access tests, with several more of each kind of thing that a page lists."""

from combat.sheet_edits import SheetEdit
from rolnegro.advancement.actions import award
from rolnegro.campaigns.models import Role
from rolnegro.case.theories.actions import Written, add_note, add_theory
from rolnegro.chapters.actions import Recap, begin_chapter, close_chapter
from rolnegro.chapters.models import RecapReaders
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.actions.drafting import save_draft
from rolnegro.characters.profiles import Profile
from rolnegro.common.richtext.passages import split
from rolnegro.drafts.actions import DraftCopy, keep
from rolnegro.languages.actions import add_languages
from rolnegro.members.actions.applying import apply
from rolnegro.members.actions.inviting import invite
from rolnegro.notifications import passes
from rolnegro.scenes.actions.asking_for_posts import ask_for_post
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.system import GUMSHOE
from rolnegro.systems.sombra.gear.asking.actions import ask
from rolnegro.systems.sombra.system import SOMBRA
from rolnegro.votes.asking import NewVote
from rolnegro.votes.notices import Question
from tests.access.roles import GM, PLAYER
from tests.access.world import RATINGS
from tests.case.table import give, link, prepare
from tests.factories import MemberFactory, UserFactory, by, make_character


def crowd(w, times):
    for n in range(times):
        for grow in _people, _story, _case, _catalogue, _another_campaign:
            grow(w, n)
    assert passes.gather()


def _people(w, n):
    seat = w.members[f"player {n}"] = MemberFactory(campaign=w.members[GM].campaign)
    sheets, gear = {GUMSHOE: RATINGS}, {SOMBRA: w.keys["thug_template"]}
    w.keys["newest"] = add_character(w.by(GM), Profile(f"Ana {n}"), sheets, player=seat.key, templates=gear)
    add_character(w.by(GM), Profile(f"Extra {n}"), sheets, listed=True)
    save_draft(by(seat), None, Profile(f"Borrador {n}"), sheets, submit=True)
    ask(by(seat), w.keys["newest"], [], ["a"])
    award(w.by(GM), w.named("newest"), 1)
    add_languages(w.by(GM), [f"Lengua {n}"])
    apply(UserFactory(), w.keys["pitch_link"], "¿Hay sitio?")
    invite(w.by(GM), Role.PLAYER)
    keep(w.members[PLAYER], DraftCopy(f"draft{n}", 1, f"/c/{n}/", "/c/page/", "Hola", {"body": ["Hola"]}))


def _story(w, n):
    w.keys["latest"] = open_scene(w.by(GM), SceneSetup(f"Escena {n}", w.named("greta", "newest")))
    chapter = begin_chapter(w.by(GM), f"Capítulo {n}", w.named("latest"))
    passage = f'<aside data-for="{w.keys["greta"]}"><p>@Greta</p></aside>'
    w.post(GM, "latest", split(f"<p>@{w.secret('public_entry')}</p>{passage}"))
    w.post(f"player {n}", "latest", "Psst.", speaker="newest", to=["greta"])
    w.post(GM, "latest", "", additions=[NewVote(Question("¿Vamos?", ("Sí", "No")))])
    close_chapter(w.by(GM), chapter, f"Capítulo {n}", Recap("Pasó.", RecapReaders.PLAYERS))


def _case(w, n):
    gm = w.members[GM]
    entry, known = prepare(gm, f"Pista {n}", "Una huella."), gm.campaign.unfiltered_entries.earliest("pk")
    link(gm, known, entry)
    give(gm, entry, w.keys["latest"])
    give(gm, known, w.keys["latest"], w.named("newest"))
    add_note(w.by(f"player {n}"), known.key, Written("Ojo.", True))
    add_theory(w.by(f"player {n}"), f"Teoría {n}", Written("Fue él.", True), [known.key, entry.key])


def _catalogue(w, n):
    card = w.card(f"Golpe {n}")
    w.foe(f"Matón {n}", minor=card)
    for holder in w.named("greta", "newest"):
        adjust(w.by(GM), holder, SheetEdit(), "Un golpe", deal=card)


def _another_campaign(w, n):
    gm = MemberFactory(role=Role.GM)
    cast = [make_character(gm, MemberFactory(campaign=gm.campaign, user=w.users[PLAYER]), "Inés").key]
    scene = open_scene(by(gm), SceneSetup("El faro", cast))
    write_post(by(gm), scene, NewPost(Words("@Inés"), ""))
    ask_for_post(by(gm), scene, cast, Words(""))
