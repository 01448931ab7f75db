"""A table to play at through the pages, as browsers would: GM, players, a scene and a foe."""

import html
import re
from dataclasses import dataclass, field
from unittest import mock

from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from combat.card_rules.consequences import Modify
from combat.card_rules.rules import while_held
from combat.cards import Severity
from combat.foes import Threat
from combat.sheet_edits import Change, SheetEdit
from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.dice import scripted
from rolnegro.campaigns.models import Action, Role
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.keys import new_key
from rolnegro.decks.models import CardKind
from rolnegro.encounters import reader_view
from rolnegro.encounters.models import DifficultyModifier, Encounter
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Prompt, Roll
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.campaigns.rules import GUMSHOE_OPTIONS, change_gumshoe
from tests.factories import MemberFactory, UserFactory, by, make_character, thin_starter_deck

GM = "gm"


def text(response):
    """What a person reads on a page."""
    return " ".join(
        html.unescape(strip_tags(re.sub(r"</(p|div|td|th|dt|dd|li|h\d)>", " ", response.text))).split()
    )


@dataclass
class Table:
    """Everyone is called by their character's name, and the GM by `GM`."""

    names: tuple = ("Greta", "Lourdes")
    toll: int = 1
    members: dict = field(default_factory=dict)
    keys: dict = field(default_factory=dict)
    clients: dict = field(default_factory=dict)

    def __post_init__(self):
        with thin_starter_deck():
            gm = self.members[GM] = found_campaign(UserFactory(), new_key(), "Niebla", "")
        self.campaign = gm.campaign
        for name in self.names:
            self.keys[name] = make_character(gm, self.seat(name), name).key
        self.scene = open_scene(by(gm), SceneSetup("La brecha", list(self.keys.values())))
        minor = save_card(
            by(gm), CardDraft("Mordisco", CardKind.INJURY, Severity.MINOR, rules=(while_held(Modify(-1)),))
        )
        major = save_card(
            by(gm), CardDraft("Desgarro", CardKind.INJURY, Severity.MAJOR, rules=(while_held(Modify(-2)),))
        )
        self.foe = save_foe(by(gm), FoeDraft("El perro", Threat(3, 4, 5, self.toll), [minor], [major]))

    def seat(self, name, role=Role.PLAYER):
        self.members[name] = MemberFactory(campaign=self.campaign, role=role)
        return self.members[name]

    def client(self, who):
        if who not in self.clients:
            self.clients[who] = Client()
            self.clients[who].force_login(self.members[who].user)
        return self.clients[who]

    def url(self, route, *args):
        return reverse(route, args=[self.campaign.key, *args])

    def get(self, who, route, *args, **query):
        return self.client(who).get(self.url(route, *args), query)

    def read(self, who, route="scene", *args, **query):
        response = self.get(who, route, *(args or ([self.scene] if route == "scene" else [])), **query)
        assert response.status_code == 200
        return text(response)

    def source(self, who, route="scene", *args):
        """A whole page, cursor included, less the tokens that are new each time."""
        page = self.get(who, route, *(args or [self.scene]))
        assert page.status_code == 200
        return re.sub(r'name="(csrfmiddlewaretoken|form_key)" value="\w+"', "", page.text)

    @staticmethod
    def loaded_dice(*dice):
        script = scripted(*dice)
        return mock.patch("rolnegro.campaigns.dice.randbelow", lambda sides: script(sides) - 1)

    def send(self, who, route, /, *args, dice=(), query=None, headers=None, **data):
        """Post a form. The dice show `dice`, and rolling any more fails the test."""
        with self.loaded_dice(*dice):
            form = {"form_key": new_key(), **data}
            return self.client(who).post(self.url(route, *args), form, headers=headers, query_params=query)

    def do(self, who, route, /, *args, **data):
        response = self.send(who, route, *args, **data)
        assert response.status_code == 302, text(response)
        return response

    def rebuffed(self, who, route, /, *args, status=422, **data):
        """Post a form that must come back with this status, having rolled and changed nothing."""
        before = self.everything()
        response = self.send(who, route, *args, **data)
        assert response.status_code == status, text(response)
        assert self.everything() == before
        return response

    def everything(self):
        rows = [model._default_manager.count() for model in (Action, Post, Prompt, Roll)]
        sheets = [(one.unfiltered_sheets, one.is_dead) for one in Character.objects.order_by("pk")]
        return rows, list(sheets), list(DifficultyModifier.unfiltered.order_by("pk").values())

    def restage(self, *names, **data):
        cast = [self.keys[name] for name in names]
        self.do(GM, "edit_scene", self.scene, **{"title": "La brecha", "cast": cast, "past": "no", **data})

    def configure(self, **settings):
        if options := {name: settings.pop(name) for name in GUMSHOE_OPTIONS & settings.keys()}:
            change_gumshoe(self.campaign, **options)
        type(self.campaign).objects.filter(pk=self.campaign.pk).update(**settings)

    def post(self, who, body, **data):
        speaker = self.keys.get(who, "director")
        return self.do(
            who, "new_post", self.scene, **{"body": body, "speaker": speaker, "reach": "everyone", **data}
        )

    def sheet(self, name):
        return sheet_of(Character.objects.get(key=self.keys[name]))

    def hand(self, name):
        return [held.card.title for held in self.sheet(name).hand]

    def set_pools(self, name, **points):
        """What the GM, or play in another scene, may do at any moment."""
        changes = {one: Change(self.sheet(name).points(one), wanted) for one, wanted in points.items()}
        adjust(by(self.members[GM]), self.keys[name], SheetEdit(points=changes), "Fuera de escena")

    def wound(self, name, times=1):
        """Deal Injuries that change no roll."""
        card = save_card(by(self.members[GM]), CardDraft("Rasguño", CardKind.INJURY, Severity.MINOR))
        for _ in range(times):
            adjust(by(self.members[GM]), self.keys[name], SheetEdit(), "Fuera de escena", deal=card)

    def deal(self, name, title, *rules):
        """Write a Shock and deal it. Gives the arguments of the route that plays its first rule."""
        card = save_card(by(self.members[GM]), CardDraft(title, CardKind.SHOCK, Severity.MINOR, rules=rules))
        adjust(by(self.members[GM]), self.keys[name], SheetEdit(), "Fuera de escena", deal=card)
        return self.keys[name], self.sheet(name).hand[-1].key, 0

    # The fight

    def start(self, **data):
        usual = {
            "foe": self.foe,
            "foe_objective": "block",
            "order": "highest_first",
            "agreed": "break_through",
        }
        self.do(GM, "new_fight", self.scene, **{**usual, "fighters": list(self.keys.values()), **data})
        self.fight = Encounter.objects.latest("pk").key

    def prompt(self, name, kind):
        owed = Prompt.unfiltered.filter(scene__campaign=self.campaign, kind=kind, closed_by=None)
        return owed.get(character__key=self.keys.get(name)).key

    def asked(self, kind):
        """Who has an open prompt of this kind."""
        prompts = Prompt.unfiltered.filter(kind=kind, closed_by=None).values_list(
            "character__name", flat=True
        )
        return {name or GM for name in prompts}

    def answer(self, name, kind, *, by=None, **data):
        return self.do(by or name, "prompt", self.prompt(name, kind), **data)

    def spend(self, *points):
        for name, spend in zip(self.names, points, strict=False):
            self.answer(name, "spend", spend=spend)

    def roll(self, name, *dice, **data):
        self.answer(name, "roll", dice=dice, **data)

    def propose(self, name, label, value, reason=""):
        self.do(name, "propose_modifier", self.fight, label=label, value=value, reason=reason)
        return DifficultyModifier.unfiltered.latest("pk").key

    def direct(self, direction, name=None, **data):
        who = {"who": self.keys[name]} if name else {}
        return self.do(GM, "give_direction", self.fight, direction, **who, **data)

    def log(self, who=GM):
        return self.read(who, "combat_log", self.fight)

    @property
    def sight(self):
        return reader_view.of(Reader(self.members[GM]), self.fight)

    @property
    def view(self):
        return self.sight.view

    @property
    def margins(self):
        return [fighter.turn.score.margin for fighter in self.view.lineup if fighter.turn]

    def undo(self, **data):
        return self.do(GM, "undo", self.fight, entry=self.sight.undoable.key, **data)

    def close_phase(self, **data):
        return self.do(GM, "close_phase", self.fight, stage=self.sight.phase_key, **data)
