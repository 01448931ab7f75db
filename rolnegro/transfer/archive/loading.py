"""From an archive's lines to checked rows, saved in short transactions."""

from array import array
from collections.abc import Callable
from typing import Any, cast

from django.db import DatabaseError, DataError, IntegrityError, transaction

from rolnegro.campaigns.archive_checks import Unfit, require
from rolnegro.campaigns.archive_tables import ArchiveTable
from rolnegro.campaigns.models import Campaign
from rolnegro.common.outages import batches
from rolnegro.images.markup import cleaned_for_import
from rolnegro.scenes.models import Post, PostWords
from rolnegro.scenes.posts.mentions import note_mentions
from rolnegro.scenes.posts.notice_words import notice_words
from rolnegro.scenes.word_index.entries import entry
from rolnegro.transfer.archive import keys, values
from rolnegro.transfer.archive.checks import require_known_systems
from rolnegro.transfer.archive.container import Container, damaged
from rolnegro.transfer.archive.tables import CAMPAIGN, tables_by_model


class Loader:
    """Checks and saves an archive's rows. A reference resolves only to a row that it saved, so none leads outside."""

    campaign: Campaign

    def __init__(self, container: Container, new_keys: dict[str, str], step: Callable[[], None]) -> None:
        self._container, self._new_keys, self._step = container, new_keys, step
        self._ids = {model: array("q") for model in tables_by_model()}

    def unsaved_campaign(self) -> Campaign:
        [(ordinal, line, _size)] = self._container.rows(CAMPAIGN)
        self.campaign = cast(Campaign, self._row(CAMPAIGN, ordinal, line))
        require_known_systems(self.campaign)
        return self.campaign

    def save(self, table: ArchiveTable, rows: list[Any]) -> None:
        words = [
            entry(self.campaign.pk, row.body + notice_words(row), row.notes)
            for row in rows
            if isinstance(row, Post)
        ]
        if table.model is Post and self._container.manifest.version == 1:
            self._complete_old_posts(rows)
        try:
            with transaction.atomic():
                table.model._default_manager.bulk_create(rows)
                PostWords.objects.bulk_create(
                    PostWords(post_id=post.pk, **fields)
                    for post, fields in zip(rows, words, strict=False)
                    if fields["terms"]
                )
        except (IntegrityError, DataError):
            raise damaged(table.path) from None
        self._ids[table.model].extend(row.pk for row in rows)

    def _complete_old_posts(self, posts: list[Post]) -> None:
        """Version 1 has no mentions, and a post that was moved shows it only by its last change."""
        note_mentions(self.campaign, posts)
        moves = set(self.campaign.actions.filter(verb="post.move").values_list("sequence", flat=True))
        for post in posts:
            post.moved = post.changed in moves

    def load(self, table: ArchiveTable) -> None:
        own = [name for name, field in table.fields.items() if field.related_model is table.model]
        batch: list[Any] = []
        weight = 0
        for ordinal, line, size in self._container.rows(table):
            # A row that refers to its own table needs the earlier ones saved.
            if len(batch) >= batches.ROWS or weight >= batches.LETTERS or any(map(line.get, own)):
                self.save(table, batch)
                batch, weight = [], 0
            batch.append(self._row(table, ordinal, line))
            weight += size
            self._step()
        self.save(table, batch)

    def _row(self, table: ArchiveTable, ordinal: int, line: dict[str, Any]) -> Any:
        row, name = table.model(**({"key": ""} if "key" in line else {})), ""
        try:
            if table.upgrade and line.keys() & table.removed:
                line = line | table.upgrade(line)
            for name, field in table.fields.items():
                if name not in line:
                    continue
                value = keys.replaced(line[name], self._new_keys)
                require(value is not None or field.null)
                setattr(row, field.attname, None if value is None else self._value(table, field, value, row))
            name = ""
            if table.complete:
                table.complete(row)
        except DatabaseError:
            raise
        except Exception as error:  # A `Format` raises whatever the data provokes.
            name = name or (error.field if isinstance(error, Unfit) else "")
            raise damaged(
                f"{self._container.path_of(table)}:{ordinal}" + (f" ({name})" if name else "")
            ) from error
        return row

    def _value(self, table: ArchiveTable, field: Any, value: Any, row: Any) -> Any:
        if field.is_relation:
            return self._reference(field, value)
        if field.name in table.stored:
            table.stored[field.name](value, row)
            return value
        value = values.read(field, value)
        return cleaned_for_import(value, self.campaign) if field.name in table.markup.split() else value

    def _reference(self, field: Any, value: Any) -> Any:
        if field.target_field.primary_key:
            require(type(value) is int and value >= 1)
            return self._ids[field.related_model][value - 1]
        among = tables_by_model()[field.related_model].rows(self.campaign.pk)
        require(type(value) is str and among.filter(key=value).exists())
        return value
