"""The field for a character's investigative abilities, which have names and no ratings."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rolnegro.common.folding import folded

MOST_INVESTIGATIVE = 60
LONGEST_INVESTIGATIVE = 60


class InvestigativeField(forms.CharField):
    """A name on each line. It cleans to a tuple, without repeats."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Investigative abilities"),
            required=False,
            widget=forms.Textarea({"rows": 4}),
            help_text=_(
                "One on each line, such as Forensics or Streetwise. They are never rolled, and cost nothing."
            ),
        )

    def clean(self, value: object) -> tuple[str, ...]:
        names: dict[str, str] = {}
        for line in filter(str.strip, super().clean(value).splitlines()):
            names.setdefault(folded(line), line.strip())
        if len(names) > MOST_INVESTIGATIVE or any(
            len(name) > LONGEST_INVESTIGATIVE for name in names.values()
        ):
            raise ValidationError(
                _("The limit is %(most)d abilities, of %(longest)d characters each. Write one on each line."),
                params={"most": MOST_INVESTIGATIVE, "longest": LONGEST_INVESTIGATIVE},
            )
        return tuple(names.values())
