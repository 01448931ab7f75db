"""The search box and the filters above a list of entries."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.case.listing import Filter, Listing, State, listing
from rolnegro.case.models import Kind
from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.choices import offer


class FilterForm(forms.Form):
    q = forms.CharField(label=_("Search the case"), required=False, widget=forms.SearchInput)
    kind = forms.ChoiceField(
        label=pgettext_lazy("of an entry", "Kind"),
        choices=[("", pgettext_lazy("kinds of entry", "All")), *Kind.choices],
        required=False,
    )
    state = forms.ChoiceField(label=pgettext_lazy("filter", "Show"), required=False)

    def __init__(self, reader: Reader, data: QueryDict) -> None:
        # The drawer shares a page with the scene's own fields.
        super().__init__(data, auto_id="case-%s")
        self.reader = reader
        states = [one for one in State if (one is not State.NEW) == reader.is_gm]
        offer(self, "state", [("", pgettext_lazy("entries", "All")), *((one, one.label) for one in states)])

    @property
    def wanted(self) -> Filter:
        """A filter that is not on offer is ignored."""
        self.is_valid()
        return Filter(*(self.cleaned_data.get(name, "") for name in ("q", "kind", "state")))

    def listing(self) -> Listing:
        return listing(self.reader, self.wanted, self.data.get("page"))
