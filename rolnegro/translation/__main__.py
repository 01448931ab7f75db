"""`make messages`: updates and compiles the catalogue, and lists what is left to translate."""

import sys

from rolnegro.translation.catalogue import SPANISH, faults, update
from rolnegro.translation.extraction import marked_messages

messages = marked_messages()
update(SPANISH, messages)
sys.stdout.writelines(f"{fault}\n" for fault in faults(SPANISH, messages))
