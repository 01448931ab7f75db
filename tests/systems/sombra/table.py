"""A table whose characters have Sistema Sombra sheets."""

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra import harm
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import Location
from tests.campaigns.rules import set_sombra
from tests.factories import make_character, make_sombra
from tests.play.table import GM, Table

SCORES = {"resistance": 5, "agility": 4, "perception": 5, "logic": 6, "sneak": 9, "notice": 7, "medicine": 8}
THUG, WATCHER = "Matón", "watcher"
SUCCESS, BETTER, FAILURE = (2, 5, 3), (1, 6, 4), (9, 8, 7)


class SombraTable(Table):
    """Everybody has 15 hit points, Sneak 13, Notice 12 and Medicine 14; but the GM's thug has Notice 47."""

    def __post_init__(self):
        super().__post_init__()
        self.keys[THUG] = make_character(self.members[GM], None, THUG).key
        Character.objects.filter(name=THUG).update(listed=True)
        for name in self.keys:
            self.outfit(name, Sheet(SCORES | ({"notice": 42} if name == THUG else {})))
        self.seat(WATCHER, Role.SPECTATOR)
        self.restage(*self.keys, open_to_spectators="on")

    def outfit(self, name, sheet):
        make_sombra(self.members[GM], self.campaign.characters.get(name=name), sheet)

    def sombra(self, name):
        return unfiltered_sheet(self.campaign.characters.get(name=name))

    def hurt(self, name, damage, location=Location.CHEST, *, key="a", hidden=0):
        sheet = self.sombra(name)
        injury = harm.inflict(sheet, key, location, damage, Rules(), lethal=True, hidden=hidden)
        self.outfit(name, harm.after(injury.effects, sheet))

    def house_rules(self, **settings):
        set_sombra(self.campaign, **settings)

    def rolling(self, speaker, trait="sneak", against=None, **data):
        """The composer's fields. `against` maps opponents' names to what they roll."""
        traits = {self.keys[name]: asked for name, asked in (against or {}).items()}
        opposed = {"opponents": list(traits), **{f"against_{key}": asked for key, asked in traits.items()}}
        return {
            "speaker": self.keys.get(speaker, speaker),
            "reach": "everyone",
            "trait": trait,
            **opposed,
            **data,
        }

    def roll_as(self, speaker, *args, by=None, **data):
        who = by or (speaker if speaker in self.members else GM)
        return self.do(who, "new_post", self.scene, **self.rolling(speaker, *args, **data))

    def roll_tool(self, who):
        """The composer with the fields of a roll, which a scene's page leaves out."""
        return self.send(who, "new_post", self.scene, reach="everyone", preview="roll")

    def refuse_roll(self, who, *args, **data):
        return self.rebuffed(who, "new_post", self.scene, **self.rolling(who, *args, **data))
