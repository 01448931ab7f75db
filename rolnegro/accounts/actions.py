"""Writes to accounts: the first administrator, reset links, passwords and deactivation."""

import secrets

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rolnegro.accounts import queries
from rolnegro.accounts.models import FirstRunLink, ResetLink, User


class AccountRefusal(Exception):
    """A change to an account that cannot be made. Its message says why, in the reader's language."""


class DeadLink(Exception):
    """The link has been used or withdrawn, has expired, or never was one."""


def open_first_run() -> str | None:
    """The first-run token, the same at every start until there is an administrator."""
    if queries.has_administrator():
        FirstRunLink.objects.all().delete()
        return None
    return FirstRunLink.objects.get_or_create(pk=1, defaults={"token": secrets.token_urlsafe(24)})[0].token


@transaction.atomic
def create_administrator(token: str, *, username: str, password: str) -> User:
    # Of two requests that race, only one deletes the row.
    if not queries.opens_first_run(token) or not FirstRunLink.objects.all().delete()[0]:
        raise DeadLink
    return User.objects.create_superuser(username, password=password)


@transaction.atomic
def issue_reset_link(account: User, *, by: User) -> str:
    """Returns the token of a link that replaces any earlier one, and tells the account's owner."""
    if not account.is_active:
        raise AccountRefusal(_("Reactivate this account before you issue a link for it."))
    token = secrets.token_urlsafe(24)
    account.has_reset_notice = True
    account.save(update_fields=["has_reset_notice"])
    _withdraw_reset_links(account)
    ResetLink.objects.create(user=account, issued_by=by.username, token_digest=queries.digest(token))
    return token


@transaction.atomic
def reset_password(token: str, password: str) -> User:
    link = queries.usable_reset_links(token).select_for_update().first()
    if link is None:
        raise DeadLink
    link.used_at = timezone.now()
    link.save(update_fields=["used_at"])
    set_password(link.user, password)
    return link.user


@transaction.atomic
def set_password(account: User, password: str) -> None:
    """A new password ends the account's other sessions, and any reset link that is still out."""
    account.set_password(password)
    account.save(update_fields=["password"])
    _withdraw_reset_links(account)


def dismiss_reset_notice(account: User) -> None:
    account.has_reset_notice = False
    account.save(update_fields=["has_reset_notice"])


@transaction.atomic
def deactivate(account: User, *, by: User) -> None:
    """Stop an account from signing in. What it wrote stays."""
    if account == by:
        raise AccountRefusal(_("You cannot deactivate your own account."))
    account.is_active = False
    account.save(update_fields=["is_active"])
    _withdraw_reset_links(account)


def reactivate(account: User) -> None:
    account.is_active = True
    account.save(update_fields=["is_active"])


def _withdraw_reset_links(account: User) -> None:
    account.reset_links.update(token_digest="")
