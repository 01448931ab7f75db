"""A cache of the parts of pages that are drawn from frozen values, and from nothing else."""

from collections.abc import Hashable
from sys import getsizeof

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.timezone import get_current_timezone
from django.utils.translation import get_language

from rolnegro.common.caches.memory import Memory

# A key holds about as much text as its fragment.
FRAGMENTS = Memory[SafeString](megabytes=3, size_of=lambda html: 2 * getsizeof(html))


def fragment(template: str, /, **values: Hashable) -> SafeString:
    """Render a template, or recall it. It gets no request and no reader, so it shows only what the key holds."""
    key = (template, *values.items(), get_language(), get_current_timezone())
    return FRAGMENTS.recall(key) or FRAGMENTS.keep(key, render_to_string(template, values))
