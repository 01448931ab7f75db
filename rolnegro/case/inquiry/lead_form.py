"""The fold of an entry's form that says where and how it is found."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Act
from rolnegro.case.inquiry.queries import lead_of
from rolnegro.case.inquiry.ways import ways_for
from rolnegro.case.models import Entry
from rolnegro.case.slots import EntryFormPart
from rolnegro.characters.audiences import Reader
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.refusals import Refused
from rolnegro.scenes.access import readable_scenes


class LeadForm(EntryFormPart):
    label = _("How it is found")
    prefix = "lead"
    template = "case/inquiry/lead_fields.html"

    # Tells a page that had the fold, and left it empty, from one that never had it.
    drawn = forms.BooleanField(widget=forms.HiddenInput, initial=True, required=False)
    scene = OneOf(label=_("Where it is found"), required=False)

    def __init__(self, reader: Reader, entry: Entry | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(reader, entry, *args, **kwargs)
        self.lead, self.ways = lead_of(entry), ways_for(reader)
        self.scenes = {
            one.key: one for one in readable_scenes(reader).filter(out_of_character=False).order_by("-pk")
        }
        offer(
            self, "scene", [("", _("In any scene")), *((key, one.title) for key, one in self.scenes.items())]
        )
        self.fields["scene"].initial = self.lead.scene.key if self.lead.scene else ""
        for way in self.ways:
            self.fields.update(way.fields(self.lead))
        if self.ways:
            self.fields["is_free"] = forms.BooleanField(
                label=_("Free for the asking"),
                help_text=_("Whoever finds it gets it at once. Otherwise you are asked first."),
                initial=self.lead.is_free,
                required=False,
            )

    @property
    def folded(self) -> list[str]:
        return [name for way in self.ways for name in way.folded]

    @property
    def is_open(self) -> bool:
        return super().is_open or self.lead.pk is not None

    def save(self, act: Act, entry: Entry) -> None:
        if not self.cleaned_data["drawn"]:
            return
        lead = lead_of(entry)
        lead.scene = self.scenes.get(self.cleaned_data["scene"])
        lead.is_free = self.cleaned_data.get("is_free", lead.is_free)
        for way in self.ways:
            way.fill(lead, self)
        has_means = bool(lead.abilities or lead.trait)
        if lead.is_free and not has_means:
            raise Refused(
                gettext("It is free for the asking, but nothing finds it. Choose an ability or a roll.")
            )
        if lead.scene or has_means:
            lead.save()
        elif lead.pk:
            lead.delete()
