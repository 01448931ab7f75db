"""allauth's way of signing in, with the account found by a prepared query: every request looks one up."""

from allauth.account.auth_backends import AuthenticationBackend
from django.db.models import QuerySet

from rolnegro.accounts.models import User
from rolnegro.common.prepared import prepared


class Backend(AuthenticationBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, _accounts(user_id)), None)


@prepared
def _accounts(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)
