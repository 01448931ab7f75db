"""Of allauth's routes, only those that work without mail."""

from allauth.account import views as allauth
from django.contrib.auth.decorators import login_not_required
from django.urls import path
from django.views.i18n import set_language

from rolnegro.accounts.views import administration, links, profile, sign_in

urlpatterns = [
    path("login/", sign_in.SignIn.as_view(), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("signup/", sign_in.sign_up, name="account_signup"),
    path("password/", sign_in.change_password, name="account_change_password"),
    path("language/", login_not_required(set_language), name="set_language"),
    path("first-run/<slug:token>/", links.first_run, name="first_run"),
    path("reset/<slug:token>/", links.reset_password, name="reset_password"),
    path("profile/", profile.profile, name="profile"),
    path("profile/dismiss-notice/", profile.dismiss_notice, name="dismiss_notice"),
    path("<uuid:key>/reset-link/", administration.issue_reset_link, name="issue_reset_link"),
    path("<uuid:key>/deactivate/", administration.deactivate, name="deactivate_account"),
    path("<uuid:key>/reactivate/", administration.reactivate, name="reactivate_account"),
]
