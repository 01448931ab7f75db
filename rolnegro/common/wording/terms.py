"""The names of coded things, such as a fight's objectives, for the `term` filter."""

from collections.abc import Mapping

from django_stubs_ext import StrOrPromise

from rolnegro.common.registry import Registry

Names = dict[str, StrOrPromise]
"""What each code is called."""

VOCABULARY = Registry[Names]()
"""By kind of thing: `{{ code|term:"objective" }}` looks in `VOCABULARY["objective"]`."""


def add_terms(kinds: Mapping[str, Names]) -> None:
    for kind, names in kinds.items():
        VOCABULARY.add(kind, names)
