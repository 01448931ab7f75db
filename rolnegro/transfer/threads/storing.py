"""How the parts of a post that was read are stored."""

from typing import Any

from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.notices import NOTICE, SECRET
from rolnegro.transfer.threads.old_rolls import OldRoll, OldRolls
from rolnegro.transfer.threads.reading.repeats import fingerprint
from rolnegro.transfer.threads.reading.values import OldPost


def origin_fields(old: OldPost) -> dict[str, Any]:
    return {
        "fingerprint": fingerprint(old),
        "source_id": old.source_id,
        "private": old.stays_private,
        "name": old.author,
    }


def stored_shown_rolls(old: OldPost) -> dict[str, Any] | None:
    rolls = tuple(roll for roll in old.rolls if not roll.hidden)
    return NOTICE.dump(OldRolls(rolls)) if rolls else None


def stored_hidden_rolls(old: OldPost) -> dict[str, Any] | None:
    rolls = tuple(roll for roll in old.rolls if roll.hidden)
    return SECRET.dump(OldRolls(rolls)) if rolls else None


def shown_rolls(post: Post) -> tuple[OldRoll, ...]:
    notice = post.notice
    return notice.rolls if isinstance(notice, OldRolls) else ()
