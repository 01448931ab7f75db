"""Medicine outside an encounter: treating one wound, and examining a patient."""

from dataclasses import replace

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters import ledger
from rolnegro.characters.audiences import EVERYONE, Reader
from rolnegro.characters.models import Cause, Character
from rolnegro.common.refusals import Refused
from rolnegro.encounters.whereabouts import engaged
from rolnegro.scenes.access import Access, access_to_act_in
from rolnegro.scenes.posts.asides import in_confidence, set_aside
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from rolnegro.systems.sombra.medicine import patients
from rolnegro.systems.sombra.rolls.notices import Examination, Findings, Treatment
from rolnegro.systems.sombra.rolls.rolling import Effort, roll_for
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import require_sombra, sombra_rules
from sombra import harm, medicine
from sombra.traits import MEDICINE

ORDINARY = Effort(MEDICINE)


@action("medicine.treat")
def treat_wound(
    act: Act,
    scene_key: str,
    medic_key: str,
    patient_key: str,
    wound_key: str,
    effort: Effort = ORDINARY,
    words: Words = SILENCE,
) -> str:
    access, medic, patient = _medic_and_patient(act, scene_key, medic_key, patient_key)
    treatable = next(
        (one for one in patients.treatable_wounds(patient, medic) if one.wound.key == wound_key), None
    )
    if treatable is None:
        raise Refused(_("That wound needs no treatment now. Choose again."), field="care")
    roll = roll_for(act, medic, replace(effort, trait=MEDICINE))
    sheet, rules, check = unfiltered_sheet(patient), sombra_rules(act.campaign), roll.rolled.check
    effects = harm.with_collapse(medicine.treat(sheet, wound_key, check, rules), sheet, rules)
    ledger.record(act, patient, effects, Cause.TEST)

    told = treatable.apparent or treatable.wound
    before, after = sheet.as_believed(medic.key), harm.after(effects, sheet).as_believed(medic.key)
    helps = not told.treated and after.hit_points(rules) != before.hit_points(rules)
    treatment = Treatment(
        patient.name,
        told.location,
        stops_bleeding=check.succeeded and bool(told.bleeds_every),
        restores=medicine.restores(check, rules) if helps else 0,
        improves_to=None if after.condition(rules) is before.condition(rules) else after.condition(rules),
    )
    address = EVERYONE if treatable.apparent else in_confidence(medic)
    return roll.post(act, access.scene, treatment, words, address).key


@action("medicine.examine")
def examine_patient(
    act: Act,
    scene_key: str,
    medic_key: str,
    patient_key: str,
    effort: Effort = ORDINARY,
    words: Words = SILENCE,
) -> str:
    """Roll to learn a patient's true wounds. The post is the same whatever there is to find."""
    access, medic, patient = _medic_and_patient(act, scene_key, medic_key, patient_key)
    if medic == patient:
        raise Refused(_("It takes somebody else to examine a patient."), field="care")
    roll = roll_for(act, medic, replace(effort, trait=MEDICINE))
    sheet, check = unfiltered_sheet(patient), roll.rolled.check
    ledger.record(act, patient, medicine.examine(sheet, medic.key, check), Cause.TEST)
    post = roll.post(act, access.scene, Examination(patient.name), words, EVERYONE)
    if check.succeeded:
        points = None if sheet.is_blank else sheet.hit_points(sombra_rules(act.campaign))
        set_aside(act, post, Findings(patient.name, sheet.wounds, points), in_confidence(medic))
    return post.key


def _medic_and_patient(
    act: Act, scene_key: str, medic_key: str, patient_key: str
) -> tuple[Access, Character, Character]:
    access = access_to_act_in(Reader(act.actor), scene_key)
    require_sombra(act.campaign)
    medic = next((one for one in patients.medics(access) if one.key == medic_key), None)
    if medic is None:
        raise Refused(_("You cannot speak as that character in this scene."))
    patient = next((one for one in patients.within_reach(access, medic) if one.key == patient_key), None)
    if patient is None:
        raise Refused(_("That patient is no longer in this scene."), field="care")
    if medic.key in engaged(access.reader, [GunfightKind.code]):
        raise Refused(
            _("%(name)s is in a fight, where first aid is an action to declare.") % {"name": medic.name}
        )
    if patients.out_of_reach(access.reader, medic, [patient]):
        message = _("%(medic)s cannot reach %(patient)s: they are not in the same moving vehicle.")
        raise Refused(message % {"medic": medic.name, "patient": patient.name}, field="care")
    return access, medic, patient
