"""Who says a post, and to whom."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Passage, Post, Voice


def speaker(post: Post) -> str:
    if post.voice == Voice.CHARACTER and post.character:
        return post.character.name
    if (kind := post.notice_kind) and kind.speaker:
        return str(kind.speaker)
    if post.voice == Voice.MEMBER:
        return str(post.author)
    return _("Director") if post.voice == Voice.DIRECTOR else _("Combat Log")


def addressees(post: Post, reader: Reader) -> tuple[str, ...]:
    """Whom a private post is for. It goes without saying that a player reads what they wrote."""
    names = names_in_audience(post, post.character, reader)
    return (*names, str(post.guest)) if post.guest else names


def names_in_audience(row: Post | Passage, speaker: Character | None, reader: Reader) -> tuple[str, ...]:
    own = speaker.pk if speaker and speaker.player_id == row.author_id else None
    grants = row.audience.shown_grants if row.audience else []
    return tuple(
        reader.name_of(grant.character) if vars(grant)["has_namesake"] else grant.character.name
        for grant in grants
        if grant.character_id != own
    )


def origin(post: Post) -> str:
    """Why nobody typed a post here, if nobody did."""
    if post.automatic:
        return post.get_automatic_display()
    return pgettext("post", "Imported") if post.imported else ""


def written_by(post: Post) -> str:
    """Who wrote a post, if it speaks for another player's character."""
    player = post.character.player_id if post.character else None
    return str(post.author) if player and player != post.author_id else ""
