"""The readers as whom a writer can preview a post. It goes only by what the writer may know of them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Reach
from rolnegro.common.richtext.passages import WrittenPassage
from rolnegro.scenes import queries
from rolnegro.scenes.forms.composer import PostForm
from rolnegro.scenes.passages.languages import LANGUAGES

ANYONE_ELSE = "anyone"


@dataclass(frozen=True)
class Eyes:
    """Somebody who follows the scene. `characters` are those that they play in it, as far as the writer knows."""

    key: str
    name: str
    gets_the_post: bool
    characters: tuple[Character, ...] = ()

    def reads(self, writer: Reader, passage: WrittenPassage) -> bool | None:
        """Whether they would read a passage, or `None` if that depends on what the writer may not know."""
        if not passage.language:
            return any(one.key in passage.readers for one in self.characters)
        known = {
            feature.understands(writer, one, passage.language)
            for feature in LANGUAGES
            for one in self.characters
        }
        return True if True in known else None if None in known else False


def other_readers(form: PostForm) -> list[Eyes]:
    """One for each recipient that the composer offers, but the writer's own, and one for anybody else."""
    writer, cast = form.access.reader, {one.key: one for one in queries.recipients(form.access)}
    is_open, addressed = form["reach"].value() == Reach.EVERYONE, _addressed(form)
    found = []
    for key, name in form.offered_recipients:
        if key not in cast:
            found.append(Eyes(key, name, is_open or key in addressed))
        elif not writer.plays(cast[key]):
            theirs = [one for one in cast.values() if one.player_id == cast[key].player_id]
            listening = tuple(one for one in theirs if is_open or one.key in addressed)
            found.append(Eyes(key, name, bool(listening), listening))
    return [*found, Eyes(ANYONE_ELSE, _("Anyone else"), is_open)]


def _addressed(form: PostForm) -> set[str]:
    """The keys of those whom a private post names, which takes in the character who speaks it."""
    ticked = set(form["recipients"].value() or ()) if form["reach"].value() == Reach.NAMED else set()
    return ticked | {form.spoken_by.key} if ticked and isinstance(form.spoken_by, Character) else ticked
