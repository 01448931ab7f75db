"""What the server loads before it forks, so that its workers share one copy and none starts cold."""

import gc
import sys

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.module_loading import import_string


def preload() -> None:
    import_string("rolnegro.asgi.application")
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            reverse("home")  # Django builds its table of addresses once for each language.
    # After each query a thread waits this long for a busy one to yield. At the usual 5 ms, a write would hold
    # its lock for most of that waiting.
    sys.setswitchinterval(0.0005)
    # The collector writes to every object that it visits, and a page that is written to is no longer shared.
    gc.collect()
    gc.freeze()
    # A full collection waits for the heap to grow by a quarter since the last, which counted all that is now frozen.
    gc.collect()
    gc.set_threshold(5_000, 3, 3)
