"""A measured campaign: a GM and seven players, with the whole starter catalogue and sheets for both rule sets."""

from combat.cards import Severity
from combat.foes import Threat
from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.decks.models import CardKind
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from sombra.sheets import Sheet
from tests.benchmarks.worlds.stories import Author
from tests.factories import MemberFactory, by, make_character
from tests.play.table import GM, Table
from tests.systems.sombra.gunfights.table import SCORES, SMG, GunfightTable

PLAYERS = ("Greta", "Lourdes", "Marcos", "Nuria", "Olmo", "Paz", "Quique")
FIGHTERS = PLAYERS[:6]
THUGS = tuple(f"Matón {number}" for number in range(1, 21 - len(PLAYERS)))


class BigTable(GunfightTable):
    def __init__(self, title, users, thugs=()):
        self.members, self.keys, self.clients = {}, {}, {}
        gm = self.members[GM] = found_campaign(users[GM], new_key(), title, "")
        self.campaign = gm.campaign
        self.configure(pace_hours=48)
        self.members |= {name: MemberFactory(campaign=gm.campaign, user=users[name]) for name in PLAYERS}
        for place, name in enumerate(PLAYERS + thugs):
            self.keys[name] = make_character(gm, self.members.get(name), name).key
            self.outfit(name, Sheet(SCORES | {"primary_initiative": 30 - place}, (SMG,)))
        minor = save_card(by(gm), CardDraft("Dentellada de perro", CardKind.INJURY, Severity.MINOR))
        major = save_card(by(gm), CardDraft("Desgarro de perro", CardKind.INJURY, Severity.MAJOR))
        self.foe = save_foe(by(gm), FoeDraft("El perro del muelle", Threat(3, 4, 5, 1), [minor], [major]))

    @property
    def authors(self):
        players = [Author(self.members[name], Character.objects.get(key=self.keys[name])) for name in PLAYERS]
        return [Author(self.members[GM]), *players]

    def keys_of(self, names):
        return [self.keys[name] for name in names]

    def stage(self, title, names):
        self.scene = open_scene(by(self.members[GM]), SceneSetup(title, self.keys_of(names)))
        return self.scene

    def start_fight(self, spenders=FIGHTERS):
        """Once all six have declared their spends, the first player is to roll."""
        Table.start(self, fighters=self.keys_of(FIGHTERS))
        for name in spenders:
            self.answer(name, "spend", spend=2 if name == FIGHTERS[0] else 1)

    def play_past_fight(self):
        """Its costs are given back, so that every fight starts from the same sheets."""
        self.start_fight()
        for name in FIGHTERS[:-1]:
            self.roll(name, 5)
        self.do(GM, "end_encounter", self.fight, costs="refund")

    def start_gunfight(self):
        """Twenty combatants have each declared a burst at two of the other side."""
        sides = (PLAYERS + THUGS[:3], THUGS[3:])
        self.start(first_members=self.keys_of(sides[0]), second_members=self.keys_of(sides[1]))
        for own, others in (sides, sides[::-1]):
            for place, name in enumerate(own):
                burst = {"what0": "sweep:a", "target0": self.keys_of([others[place], others[place - 1]])}
                if name in PLAYERS:
                    self.answer(name, "declare", **burst)
                else:
                    self.declare_for(name, **burst)
