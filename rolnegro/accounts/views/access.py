"""The account behind a request, or a 404."""

from django.http import Http404, HttpRequest

from rolnegro.accounts.models import User


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def administrator(request: HttpRequest) -> User:
    """The signed-in administrator. For anyone else, the administrator's pages do not exist."""
    user = signed_in(request)
    if not user.is_superuser:
        raise Http404
    return user
