"""Statements that store thousands of entries, worked out before the lock is taken.

`bulk_create` would spend most of its time under the lock preparing values, and needs the ids of new rows to link them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

from rolnegro.common.outages.batches import batches
from rolnegro.decks.models import Card, Foe, Hazard


@dataclass(frozen=True)
class Statement:
    """One SQL statement. The rows take the place of `{rows}`, many to a round trip."""

    sql: str
    rows: Sequence[Sequence[Any]]

    def run(self) -> None:
        with connection.cursor() as cursor:
            for batch in batches(self.rows):
                blanks = [f"({', '.join(['%s'] * len(batch[0]))})"] * len(batch)
                cursor.execute(self.sql.format(rows=", ".join(blanks)), list(chain.from_iterable(batch)))


def saving(model: type[Card | Foe | Hazard], entries: Iterable[Model]) -> Statement:
    """The statement that adds each entry, or rewrites the one that has its key."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns = [f'"{field.column}"' for field in fields]
    return Statement(
        f"INSERT INTO {_table(model)} ({', '.join(columns)}) VALUES {{rows}}"  # noqa: S608
        f""" ON CONFLICT ("key") DO UPDATE SET {", ".join(f"{one} = excluded.{one}" for one in columns)}""",
        [
            [field.get_db_prep_save(getattr(one, field.attname), database) for field in fields]
            for one in entries
        ],
    )


def dealing(model: type[Foe | Hazard], cards: Mapping[str, Iterable[str]]) -> list[Statement]:
    """The statements that make each foe or hazard deal these cards and no others. Both go by key."""
    stakes, column = _table(model.cards.through), f"{model._meta.model_name}_id"
    named = f'(VALUES {{rows}}) AS named JOIN {_table(model)} AS dealer ON dealer."key" = named.column1'
    return [
        Statement(
            f"DELETE FROM {stakes} WHERE {column} IN (SELECT dealer.id FROM {named})",  # noqa: S608
            [[key] for key in cards],
        ),
        Statement(
            f"INSERT INTO {stakes} ({column}, card_id) SELECT dealer.id, card.id FROM {named}"  # noqa: S608
            f' JOIN {_table(Card)} AS card ON card."key" = named.column2',
            [[key, one] for key, dealt in cards.items() for one in dict.fromkeys(dealt)],
        ),
    ]


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'
