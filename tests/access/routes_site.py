"""The front pages, invitations and accounts."""

from tests.access.markup import typed
from tests.access.roles import (
    ADMINISTRATOR,
    ALL,
    ANONYMOUS,
    APPLICANT,
    MEMBERS,
    NOBODY,
    OUTSIDER,
    REMOVED,
    RIVAL,
    SIGNED_IN,
)
from tests.access.route import Route, page, status
from tests.factories import PASSWORD

TEXT = typed("Texto")
ADMINISTRATORS = {ADMINISTRATOR}
STRANGERS = {OUTSIDER, APPLICANT, RIVAL, ADMINISTRATOR}
NEW_PASSWORD = {"password1": "lluvia sobre el puerto", "password2": "lluvia sobre el puerto"}
NEW_ACCOUNT = {"username": "nueva", **NEW_PASSWORD}

SITE = [
    Route("healthz", get=ALL, public=True),
    Route("credits", get=ALL, public=True),
    Route("editor_parts", get=ALL, public=True),
    Route("home", get=SIGNED_IN),
    page("new_campaign", SIGNED_IN, {"title": TEXT, "synopsis": TEXT, "rule_systems": ["sombra"]}),
    Route(
        "invitation $sent_link",
        get=status(302, MEMBERS) | status(200, STRANGERS | {ANONYMOUS}),
        post=ALL - {REMOVED},
        form=NEW_ACCOUNT,
        public=True,
        writes=False,
    ),
]

ONLY_STRANGERS = status(302, SIGNED_IN) | {ANONYMOUS: 200}
ACCOUNTS = [
    Route(
        "account_login",
        ONLY_STRANGERS,
        ALL,
        {"login": OUTSIDER, "password": PASSWORD},
        public=True,
        writes=False,
    ),
    Route("account_signup", ONLY_STRANGERS, ONLY_STRANGERS, NEW_ACCOUNT, public=True, writes=False),
    Route("account_logout", status(200, SIGNED_IN) | {ANONYMOUS: 302}, ALL, public=True, writes=False),
    page("account_change_password", SIGNED_IN, {"oldpassword": PASSWORD, **NEW_PASSWORD}),
    Route("set_language", status(302, ALL), ALL, {"language": "es"}, public=True, writes=False),
    page("first_run no-longer-open", NOBODY, NEW_ACCOUNT, public=True),
    page("reset_password $reset_link", ALL, NEW_PASSWORD, public=True),
    page("profile", SIGNED_IN, {"language": "es"}),
    Route("dismiss_notice", post=SIGNED_IN, writes=False),
    Route("accounts", get=ADMINISTRATORS),
    Route("issue_reset_link $account", post=status(200, ADMINISTRATORS)),
    Route("deactivate_account $account", post=ADMINISTRATORS),
    Route("reactivate_account $dormant_account", post=ADMINISTRATORS),
]
