"""A pitch, and two applications that await the GM."""

from rolnegro.campaigns.models import Admission, Invitation
from rolnegro.members.actions.applying import apply
from rolnegro.members.actions.pitching import save_pitch
from tests.access.roles import APPLICANT, GM
from tests.factories import UserFactory


def pitch(w):
    words = {name: w.secret(name) for name in ("synopsis", "content_warnings")}
    key = save_pitch(w.by(GM), **words, most_players=9, admission=Admission.BY_APPLICATION)
    token = w.keys["pitch_link"] = Invitation.objects.get(key=key).token
    w.users[APPLICANT] = UserFactory(username=APPLICANT)
    for name, user in {"application": w.users[APPLICANT], "other_application": UserFactory()}.items():
        w.keys[name] = apply(user, token, w.secret(f"{name}_message")).application.key
