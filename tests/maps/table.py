"""A table at the bank. The hall is clear for everyone, and only Greta has seen the vault."""

from dataclasses import replace

from rolnegro.characters.audiences import Reader
from rolnegro.maps.layout import Point
from rolnegro.maps.queries import present_map
from rolnegro.maps.state import Token
from rolnegro.scenes.access import access_to_scene
from rolnegro.scenes.models import Post
from tests.maps.bank import ENTRANCE, HALL, SAFE, VAULT, change_map, make_bank
from tests.play.table import GM, Table


class BankTable(Table):
    def __init__(self):
        super().__init__()
        greta, lourdes = self.keys["Greta"], self.keys["Lourdes"]
        tokens = Token(greta, ENTRANCE.at), Token(lourdes, Point(2, 8)), Token("guard", SAFE.at, "Guard")
        clearings = HALL, replace(VAULT, characters=(greta,))
        self.map = make_bank(self.members[GM], self.scene, *tokens, has_fog=True, clearings=clearings).map.key

    def view(self, who=GM, scene=None):
        return present_map(access_to_scene(Reader(self.members[who]), scene or self.scene))

    def where(self, name, seen_by=GM):
        return next(((one.at.x, one.at.y) for one in self.view(seen_by).tokens if one.name == name), None)

    def change(self, **changes):
        change_map(self.members[GM], self.scene, **changes)

    def tap(self, do, **data):
        return self.do(GM, "change_map", self.scene, self.map, do=do, **data)

    def move(self, name, to, body="Avanzo.", **data):
        """Gives the key of the post."""
        self.post(name, body, move_to=to, **data)
        return Post.unfiltered.filter(body__contains=body).latest("pk").key
