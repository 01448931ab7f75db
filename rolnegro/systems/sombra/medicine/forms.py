"""Treating a wound, or examining a patient."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.sombra.medicine import patients
from rolnegro.systems.sombra.medicine.actions import examine_patient, treat_wound
from rolnegro.systems.sombra.medicine.patients import TreatableWound
from rolnegro.systems.sombra.rolls.forms.efforts import EffortForm, with_targets
from rolnegro.systems.sombra.terms import TERMS
from sombra.traits import MEDICINE


class TendingForm(EffortForm):
    """Chooses a medic and what they do. The best medic who is conscious comes first.

    A choice of `care` is a patient's key and, to treat a wound, its key after a space.
    """

    medic = OneOf(label=_("Medic"))
    care = OneOf(label=_("What to do"))
    body = StoryField(label=_("What you do (optional)"), rows=3)

    def __init__(self, access: Access, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.access = access
        self.medics = patients.best_first(patients.medics(access), access.reader.campaign)
        offer(self, "medic", with_targets(access.reader, self.medics, MEDICINE))
        chosen = [one for one in self.medics if one.key == self["medic"].value()]
        self._medic = next(iter(chosen or self.medics), None)
        self.offer_limbs()
        self.too_far: list[Character] = []
        if medic := self._medic:
            present = patients.within_reach(access, medic)
            self.too_far = patients.out_of_reach(access.reader, medic, present)
            names = dict(named(present))
            groups = [
                (names[one.key], _care_for(one, names[one.key], medic))
                for one in present
                if one not in self.too_far
            ]
            offer(self, "care", [("", "—"), *(group for group in groups if group[1])])

    @property
    def roller(self) -> Character | Voice:
        return self._medic or Voice.DIRECTOR

    @property
    def chosen_trait(self) -> str:
        return MEDICINE

    def send(self, submission: Submission) -> str:
        data, effort = self.cleaned_data, self.effort()
        assert effort is not None
        patient, _space, wound = data["care"].partition(" ")
        scene, words = self.access.scene.key, Words(data["body"])
        if wound:
            return treat_wound(submission, scene, data["medic"], patient, wound, effort, words)
        return examine_patient(submission, scene, data["medic"], patient, effort, words)


def _care_for(patient: Character, name: str, medic: Character) -> list[tuple[str, str]]:
    care = [
        (f"{patient.key} {treatable.wound.key}", _word(name, treatable))
        for treatable in patients.treatable_wounds(patient, medic)
    ]
    return care if patient == medic else [*care, (patient.key, _("Examine %(name)s") % {"name": name})]


def _word(name: str, treatable: TreatableWound) -> str:
    wound = treatable.wound
    facts = [TERMS["location"][wound.location], TERMS["wound_severity"][wound.severity]]
    facts += [_("bleeding")] if wound.bleeds_every else []
    label = _("Treat %(name)s: %(wound)s") if treatable.apparent else _("Treat %(name)s in secret: %(wound)s")
    return label % {"name": name, "wound": ", ".join(map(str, facts))}
