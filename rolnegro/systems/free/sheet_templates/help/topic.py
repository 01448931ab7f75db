"""The help on the free system's sheets, and the limits that it quotes."""

from pathlib import Path

from rolnegro.help.topics import Topic
from rolnegro.systems.free.rules.limits import MAX_FIELDS, MAX_SECTIONS
from rolnegro.systems.free.system import FREE

FIGURES = {"most_fields": MAX_FIELDS, "most_sections": MAX_SECTIONS}
TOPIC = Topic("free-sheets", Path(__file__).parent, FREE, lambda campaign: FIGURES, order=30)
