"""A past for the access test's campaign: chapters of generated play, with something of every feature in each.

The chapters are numbered back from the latest, so both sizes end with the same ones, and differ only in length.
"""

from combat.ability_tests import AbilityTest
from rolnegro.advancement.actions import award
from rolnegro.case.models import Kind
from rolnegro.case.theories.actions import Written, add_note, add_theory
from rolnegro.chapters.actions import Recap, begin_chapter, close_chapter
from rolnegro.chapters.models import RecapReaders
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.common.richtext.passages import split
from rolnegro.common.richtext.plain import as_html
from rolnegro.dice import parse
from rolnegro.drafts.actions import DraftCopy, keep
from rolnegro.encounters.actions import playing
from rolnegro.free_rolls.rolling import FreeRoll, by_secrecy
from rolnegro.maps.additions import Move, ShowTheMap
from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from rolnegro.notifications import passes
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.free.sheets.actions import move_counter
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import roll_test
from rolnegro.systems.gumshoe.system import GUMSHOE
from rolnegro.votes.actions import cast_vote
from rolnegro.votes.asking import NewVote
from rolnegro.votes.notices import Question
from tests.access import world_fights
from tests.access.roles import GM, OTHER, PLAYER
from tests.access.world import RATINGS
from tests.benchmarks.prose import SYLLABLES, prose, seeded
from tests.benchmarks.worlds.stories import Author, fill
from tests.case.table import give, link, prepare
from tests.maps.bank import ENTRANCE, HALL, TILLS, make_bank

CHAPTERS, SCENES_A_CHAPTER, POSTS_A_SCENE, ENTRIES_A_SCENE = 2, 3, 60, 3
PLAYERS = {"greta": PLAYER, "lourdes": OTHER}


def play_the_past(w, scale):
    for number in range(CHAPTERS * scale, 0, -1):
        Chapter(w, number).play()


class Chapter:
    def __init__(self, w, number):
        self.w, self.number, self.rng, self.entries = w, number, seeded("chapter", number), []
        self.gm, self.party = w.members[GM], w.named(*PLAYERS)

    def play(self):
        w, title = self.w, f"Capítulo {self.name()}"
        key = w.keys["past_chapter"] = begin_chapter(w.by(GM), title, [])
        self.newcomers()
        for _ in range(SCENES_A_CHAPTER):
            self.scene()
        add_theory(
            w.by(PLAYER), self.name(), Written(self.text(), True), [one.key for one in self.entries[:4]]
        )
        keep(
            w.members[PLAYER],
            DraftCopy(f"d{self.number}", 1, f"/c/{self.number}/", "/c/", title, {"body": [title]}),
        )
        award(w.by(GM), self.party, 1, title)
        close_chapter(w.by(GM), key, title, Recap(self.text(), RecapReaders.PLAYERS))
        assert passes.gather()

    def name(self):
        return "".join(self.rng.choices(SYLLABLES, k=4)).title()

    def text(self):
        return as_html(prose(self.rng.randrange(1_000_000)))

    def newcomers(self):
        """One of them is a player's, as when a character dies and is replaced."""
        for player in (self.w.members[OTHER].key, None, None, None):
            add_character(self.w.by(GM), Profile(self.name(), self.text()), {GUMSHOE: RATINGS}, player=player)

    def scene(self):
        w = self.w
        setup = SceneSetup(self.name(), self.party, open_to_spectators=True)
        self.key = w.keys["past_scene"] = open_scene(w.by(GM), setup)
        cast = [
            Author(w.members[role], Character.objects.get(key=w.keys[name])) for name, role in PLAYERS.items()
        ]
        fill(self.key, [Author(self.gm), *cast], POSTS_A_SCENE + self.rng.randrange(20), recent=2)
        events = [self.clues, self.passage, self.rolls, self.vote, self.map, self.fight]
        for event in self.rng.sample(events, len(events)):
            event()

    def clues(self):
        for _ in range(ENTRIES_A_SCENE):
            entry = prepare(
                self.gm, f"Pista {self.name()}", self.text(), self.text(), kind=self.rng.choice(list(Kind))
            )
            if self.entries:
                link(self.gm, entry, self.rng.choice(self.entries), label=self.name())
            give(self.gm, entry, self.key, self.rng.choice([None, self.party[:1]]))
            self.entries.append(entry)
        self.w.keys["past_entry"] = entry.key
        add_note(self.w.by(PLAYER), entry.key, Written(self.text(), True))
        mentions = f"@{entry.title}, @{self.w.secret('public_entry')}"
        self.w.post(GM, "past_scene", self.text() + as_html(mentions))

    def passage(self):
        aside = f'<aside data-for="{self.rng.choice(self.party)}">{self.text()}</aside>'
        self.w.post(GM, "past_scene", split(self.text() + aside))

    def rolls(self):
        w, greta, test = self.w, self.party[0], AbilityTest("health", 4)
        face = self.rng.randint(1, 6)
        roll_test(w.by(PLAYER, face), self.key, greta, test, 0, Words(self.text()))
        dice = by_secrecy([FreeRoll(parse("d100"), self.name())])
        write_post(
            w.by(PLAYER, self.rng.randint(1, 100)),
            self.key,
            NewPost(Words(self.text()), greta, additions=dice),
        )
        for change in (-1, 1):
            move_counter(w.by(PLAYER), greta, "life", change, self.name())

    def vote(self):
        question = Question(f"¿{self.name()}?", (self.name(), self.name()))
        key = self.w.post(GM, "past_scene", "", additions=[NewVote(question)])
        for name, role in PLAYERS.items():
            cast_vote(self.w.by(role), key, self.w.keys[name], [0])

    def map(self):
        tokens = map(Token, self.party, (ENTRANCE.at, TILLS.at))
        make_bank(self.gm, self.key, *tokens, has_fog=True, clearings=(HALL,))
        self.w.post(GM, "past_scene", self.text(), additions=[ShowTheMap()])
        step = Move(Point(self.rng.randint(3, 6), self.rng.randint(1, 9)))
        self.w.post(PLAYER, "past_scene", self.text(), speaker="greta", additions=[step])

    def fight(self):
        """Its costs are given back, so that the sheets stay as the table of routes expects them."""
        w = self.w
        fight = world_fights.start(w, "past_scene", w.foe(self.name(), w.card(self.name()), toll=0), *PLAYERS)
        for name in PLAYERS:
            world_fights.spend(w, fight, name)
        world_fights.roll(w, fight, "greta", 6)
        playing.end(w.by(GM), fight, refund=True)
