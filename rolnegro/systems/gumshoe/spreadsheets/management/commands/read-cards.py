# ruff: noqa: N999 - The file's name is the command's.
import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from rolnegro.common.commands import PublicCommand
from rolnegro.common.decoding import ENCODINGS
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets.files import grids_in
from rolnegro.common.spreadsheets.grids import Unreadable
from rolnegro.systems.gumshoe.abilities.ability_list import DEFAULT_ABILITIES
from rolnegro.systems.gumshoe.spreadsheets import card_links
from rolnegro.systems.gumshoe.spreadsheets.card_json import as_data
from rolnegro.systems.gumshoe.spreadsheets.columns import LAYOUTS
from rolnegro.systems.gumshoe.spreadsheets.reading import read
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary


class Command(PublicCommand):
    help = "Print the cards of a CSV or XLSX file as a JSON list. Nothing is stored."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--encoding",
            choices=ENCODINGS,
            metavar="ENCODING",
            default="",
            help="That of a CSV, if it is misread: %(choices)s.",
        )

    def handle(self, *args: Any, file: Path, encoding: str, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                contents = read(grids_in(opened, LAYOUTS.values(), encoding), Vocabulary(DEFAULT_ABILITIES))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except Unreadable as refusal:
            raise CommandError(refusal.message) from refusal
        for note in contents.notes:
            self.stderr.write(note)
        deck = card_links.relinked({folded(card.entry.title): card.entry for card in contents.cards})
        if problems := contents.problems or list(card_links.endless_trades(contents.cards, deck)):
            raise CommandError("\n".join(map(str, problems)))
        if not deck:
            raise CommandError(_("This file has foes or hazards, but no cards."))
        self.stdout.write(json.dumps([as_data(card) for card in deck.values()], indent=2))
