"""A campaign of the free system alone, with a small percentile sheet."""

from dataclasses import replace

from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.write_path import action
from rolnegro.characters import ledger
from rolnegro.characters.creation import create_character
from rolnegro.characters.models import Cause, Character
from rolnegro.common.keys import new_key
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.systems.free.rules.building import place_of, with_field
from rolnegro.systems.free.rules.sheets import NumberSet
from rolnegro.systems.free.rules.templates import Field, Kind, Section, Template
from rolnegro.systems.free.sheets.numbers import unfiltered_numbers
from rolnegro.systems.free.system import FREE, SETTINGS, template_of
from tests.factories import UserFactory, by, thin_starter_deck
from tests.play.table import GM, Table

TRAITS = (
    Field("dexterity", "Destreza"),
    Field("vigour", "Vigor"),
    Field("search", "Buscar", start="25"),
    Field("initiative", "Iniciativa", Kind.DERIVED, "Destreza + 5"),
)
STATE = (
    Field("life", "Vida", Kind.COUNTER, "Vigor + 2"),
    Field("shaken", "Conmoción", Kind.TICK),
    Field("trade", "Oficio", Kind.TEXT),
    Field("gear", "Equipo", Kind.LIST),
)
PERCENTILE = Template((Section("traits", "Rasgos", TRAITS), Section("state", "Estado", STATE)))


@action("test.free_character")
def _make_character(act, name, player, numbers):
    status = Character.Status.APPROVED
    character = create_character(act, name=name, player=player, status=status, listed=True)
    template = template_of(act.campaign)
    effects = [NumberSet(key, template.field(key).name, number, number) for key, number in numbers.items()]
    ledger.record(act, character, effects, Cause.CREATION)
    return character.key


class FreeTable(Table):
    """Greta has Destreza 70 and Buscar 60, and Lourdes has Destreza 40 and Buscar 25. Each has 12 of Vida."""

    def __init__(self, template=PERCENTILE):
        self.members, self.keys, self.clients = {}, {}, {}
        with thin_starter_deck():
            gm = self.members[GM] = found_campaign(UserFactory(), new_key(), "Niebla", "", [FREE])
        self.campaign = gm.campaign
        self.use(PERCENTILE)
        self.add("Greta", self.seat("Greta"), dexterity=70, vigour=10, search=60)
        self.add("Lourdes", self.seat("Lourdes"), dexterity=40, vigour=10)
        self.use(template)
        self.scene = open_scene(by(gm), SceneSetup("La brecha", list(self.keys.values())))

    def use(self, template):
        self.campaign.refresh_from_db()
        SETTINGS.save(self.campaign, template)

    def rename(self, **names):
        """Give fields other names, by their keys, as the builder does."""
        for key, name in names.items():
            template = self.template
            field = template.field(key)
            self.use(with_field(template, replace(field, name=name), place_of(template, field)))

    def add(self, name, player=None, **numbers):
        """Make a character, with numbers by their fields' keys. With no player, it is the GM's."""
        self.keys[name] = _make_character(by(self.members[GM]), name, player, numbers)

    @property
    def template(self):
        self.campaign.refresh_from_db()
        return template_of(self.campaign)

    def numbers(self, name):
        character = Character.objects.get(key=self.keys[name])
        return unfiltered_numbers(character.campaign, character)
