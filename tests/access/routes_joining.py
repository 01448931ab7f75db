"""The pitch, and applications."""

from tests.access.markup import typed
from tests.access.roles import ALL, ANONYMOUS, APPLICANT, GM, GMS, MEMBERS, NOBODY, REMOVED, SIGNED_IN
from tests.access.route import Route, page, status

JOINING = [
    page("edit_pitch $campaign", GMS, {"synopsis": typed("Texto"), "admission": "at_once"}),
    Route(
        "invitation $pitch_link",
        get=status(200, ALL - {REMOVED}) | status(302, MEMBERS - {GM}),
        post=status(302, SIGNED_IN - {REMOVED}) | {ANONYMOUS: 200},
        form={"message": typed("Texto")},
        public=True,
        writes=False,
        shows=("synopsis", "content_warnings"),
    ),
    Route("pitch_cover $pitch_link", get=ALL, public=True),
    Route("pitch_cover $sent_link", get=NOBODY, public=True),
    page("own_application $application", {APPLICANT}, {}),
    page("own_application $other_application", NOBODY, {}),
    page("answer_application $campaign $application", GMS, {"reply": typed("Texto")}),
]
