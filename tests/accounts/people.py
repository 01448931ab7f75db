from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

PASSWORD = "lluvia sobre el puerto"
NEW_PASSWORD = "niebla en la estación"
INVITATION = "/an-invitation/"


def holds_invitation(request):
    return request.GET.get("next") == INVITATION


def twice(password):
    return {"password1": password, "password2": password}


def who(client):
    """The username that the client is signed in with, or an empty string."""
    return get_user(client).get_username()


def can_sign_in(username, password):
    client = Client()
    client.post(reverse("account_login"), {"login": username, "password": password})
    return bool(who(client))
