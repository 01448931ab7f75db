"""What a file would add to a campaign's case. An entry is known by its title, and one that exists is never changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from django.utils.translation import gettext as _

from rolnegro.case import queries
from rolnegro.case.importing.reading import Contents, read
from rolnegro.case.models import MOST_ENTRIES, MOST_LINKS, Kind
from rolnegro.case.preparing import EntryDraft
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets.grids import Grid, Unreadable
from rolnegro.common.spreadsheets.rows import Problem, SheetRow

MOST_NEW_LINKS = 10_000


@dataclass(frozen=True)
class ImportPlan:
    new: list[EntryDraft]
    kept: list[str]
    """The titles that the case has already."""
    links: list[tuple[str, str]]
    """The folded titles at the ends of each link that it lacks."""
    problems: list[Problem]
    notes: list[str]


def plan_for(gm: Reader, grids: Iterable[Grid]) -> ImportPlan:
    contents, stored = read(grids), ids_by_title(gm)
    problems, characters = contents.problems, _characters_by_name(gm)
    new = [
        _as_character(row, draft, characters.get(title, ()), problems) if draft.kind == Kind.PERSON else draft
        for title, (row, draft) in contents.entries.items()
        if title not in stored
    ]
    if queries.entries(gm).count() + len(new) > MOST_ENTRIES:
        raise Unreadable(_("A case file can hold at most %(limit)d entries.") % {"limit": MOST_ENTRIES})
    links = _new_links(gm, contents, stored)
    return ImportPlan(
        new,
        [draft.title for title, (_row, draft) in contents.entries.items() if title in stored],
        links,
        sorted(problems, key=lambda problem: (problem.sheet, problem.row)),
        contents.notes,
    )


def ids_by_title(gm: Reader) -> dict[str, list[int]]:
    """By folded title. A person whose character was renamed answers to both names."""
    found = defaultdict(list)
    for pk, *titles in queries.entries(gm).order_by("pk").values_list("pk", "title", "character__name"):
        for title in {folded(one) for one in titles if one}:
            found[title].append(pk)
    return dict(found)


def _characters_by_name(gm: Reader) -> dict[str, list[tuple[str, str]]]:
    found = defaultdict(list)
    for key, name in gm.campaign.characters.filter(status=Character.Status.APPROVED).values_list(
        "key", "name"
    ):
        found[folded(name)].append((key, name))
    return found


def _as_character(
    row: SheetRow, draft: EntryDraft, namesakes: Sequence[tuple[str, str]], problems: list[Problem]
) -> EntryDraft:
    """A person is the campaign's character of that name, if it has one."""
    if len(namesakes) > 1:
        fix = _("Several characters have this name. Take the row out, and add this person with “New entry”.")
        problems.append(row.problem("title", fix))
    return replace(draft, character=namesakes[0][0], title=namesakes[0][1]) if namesakes else draft


def _new_links(gm: Reader, contents: Contents, stored: Mapping[str, list[int]]) -> list[tuple[str, str]]:
    """The links that the case lacks. An end is a stored entry's id, or a new one's title."""
    counts = dict.fromkeys(contents.entries, 1) | {title: len(ids) for title, ids in stored.items()}
    joined = set[frozenset[int | str]](map(frozenset, queries.links(gm).values_list("source", "target")))
    held, links = Counter(chain.from_iterable(joined)), []
    for title, (row, _draft) in contents.entries.items():
        for other, written in _linked_titles(row, counts, contents.problems):
            ends = frozenset[int | str](stored[one][0] if one in stored else one for one in (title, other))
            if len(ends) == 1 or ends in joined:
                continue
            if any(held[end] >= MOST_LINKS for end in ends):
                fix = _("An entry can have at most %(limit)d links.") % {"limit": MOST_LINKS}
                contents.problems.append(replace(row.problem("links", fix), value=written))
            joined.add(ends)
            held.update(ends)
            links.append((title, other))
    if len(links) > MOST_NEW_LINKS:
        raise Unreadable(_("The limit is %(limit)d links to a file. Split it.") % {"limit": MOST_NEW_LINKS})
    return links


def _linked_titles(
    row: SheetRow, counts: Mapping[str, int], problems: list[Problem]
) -> Iterator[tuple[str, str]]:
    """The titles in a row's links, folded and as written. `counts` says how many entries would have each."""
    if not row.has("links"):
        return
    pieces = [row["links"]] if folded(row["links"]) in counts else re.split("[;\n]", row["links"])
    for title in filter(None, map(str.strip, pieces)):
        count = counts.get(folded(title), 0)
        if count == 1:
            yield folded(title), title
            continue
        fix = _("No entry has this title. Correct it, and part several titles with semicolons.")
        if count:
            fix = _("Several entries have this title. Rename one of them in the case file.")
        problems.append(replace(row.problem("links", fix), value=title))
