"""The form by which the GM gives an entry in a scene, or a character shares it."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from rolnegro.case import learning
from rolnegro.case.actions.giving import Gift
from rolnegro.case.learning import KnownPart
from rolnegro.case.models import Entry
from rolnegro.characters.models import Character, Reach
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.common.forms.taps import tap, taps
from rolnegro.common.richtext.plain import to_text
from rolnegro.common.wording.numbers import listed
from rolnegro.scenes.access import Access
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.queries import recipients, speakers

EXCERPT = 140


class GiveForm(forms.Form):
    sharer = OneOf(label=_("Who shares it"), widget=taps())
    parts = ManyOf(label=_("What they learn"))
    reach = OneOf(label=_("Who gets it"), widget=taps(), initial=Reach.EVERYONE)
    recipients = ManyOf(label=_("These characters"), required=False)
    body = StoryField(label=_("Narration"), help_text=_("Optional. It goes above the card."), rows=3)

    def __init__(self, access: Access, entry: Entry, data: QueryDict | None) -> None:
        super().__init__(data)
        self.access, self.entry, reader = access, entry, access.reader
        known = learning.known_parts(reader, entry, learning.history(reader, entry))
        self.sharers = [] if reader.is_gm else [one for one in speakers(access) if _knows(one, known)]
        self.cast = [one for one in recipients(access) if [one] != self.sharers]
        if reader.is_gm:
            del self.fields["sharer"]
            self._offer_parts(known, [next((one for one in known if self._is_news(one)), known[0])])
        else:
            offer(self, "sharer", named(self.sharers))
            self.initial["sharer"] = self.sharers[0].key if self.sharers else ""
            theirs = [one for one in known if set(one.knowers) & set(self.sharers)]
            self._offer_parts(theirs, [one for one in theirs if self.sharers[0] in one.knowers])
        offer(self, "recipients", named(self.cast))
        everyone = [name for _key, name in named(self.cast)]
        everyone += [str(_("the spectators"))] * access.scene.open_to_spectators
        some = [(Reach.NAMED, tap(_("Only some characters")))] * bool(self.cast)
        offer(self, "reach", [(Reach.EVERYONE, tap(_("The whole scene"), listed(everyone))), *some])

    @property
    def is_possible(self) -> bool:
        return bool(self.cast if self.access.reader.is_gm else self.sharers)

    def _is_news(self, known: KnownPart) -> bool:
        return not set(self.cast) <= set(known.knowers)

    def _offer_parts(self, offered: list[KnownPart], ticked: list[KnownPart]) -> None:
        self.fields["parts"].widget.attrs["class"] = "taps case-parts"
        offer(self, "parts", [(one.part.key, self._label(one)) for one in offered])
        self.initial["parts"] = [one.part.key for one in ticked]

    def _label(self, known: KnownPart) -> str:
        body, names = known.part.body, listed([one.name for one in known.knowers])
        words = Truncator(to_text(body)).chars(EXCERPT) or (_("A picture") if body else self.entry.name)
        says_who = names and (self.access.reader.is_gm or len(self.sharers) > 1)
        return tap(words, _("Known to %(names)s") % {"names": names} if says_who else "")

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("reach") == Reach.NAMED and self.cleaned_data.get("recipients") == []:
            self.add_error("recipients", _("Tick who gets it."))
        return self.cleaned_data

    def gift(self) -> Gift:
        data = self.cleaned_data
        to = data["recipients"] if data["reach"] == Reach.NAMED else None
        return Gift(self.entry.key, data["parts"], to, Words(data["body"]), data.get("sharer", ""))


def _knows(character: Character, parts: list[KnownPart]) -> bool:
    return any(character in one.knowers for one in parts)
