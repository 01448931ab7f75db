"""The cover, banners and portraits. They are stored as they are, since decoding each would start a process."""

from dataclasses import dataclass
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils.text import slugify
from PIL import Image

from rolnegro.campaigns.accents import Accent
from rolnegro.characters.actions.tabs import set_portrait
from rolnegro.demo.table import DemoTable
from rolnegro.images.actions import store
from rolnegro.images.pictures import Picture
from rolnegro.looks.actions import set_banner, set_look


@dataclass(frozen=True)
class Cover:
    drawing: str

    def perform(self, table: DemoTable) -> None:
        set_look(table.by_gm(), Accent.CRIMSON, _stored(table, self.drawing))


@dataclass(frozen=True)
class Banner:
    scene: str
    drawing: str

    def perform(self, table: DemoTable) -> None:
        scene = table.campaign.scenes.get(title=self.scene)
        set_banner(table.by_gm(), scene.key, _stored(table, self.drawing))


class Portraits:
    """Gives each character the drawing that has their name. The members of a gang share one."""

    def perform(self, table: DemoTable) -> None:
        for character in table.campaign.characters.order_by("pk"):
            drawing = slugify(character.name.rstrip("0123456789"))
            set_portrait(table.by_gm(), character.key, _stored(table, drawing))


def drawing_file(drawing: str) -> Path:
    found = finders.find(f"demo/{drawing}.webp")
    assert found, f"The demo has no drawing named {drawing}."
    return Path(found)


def _stored(table: DemoTable, drawing: str) -> str:
    file = drawing_file(drawing)
    with Image.open(file) as image:
        return store(table.by_gm(), Picture(file.read_bytes(), *image.size))
