"""SQL that fetches a character's sheets in the same query as the character, so that a list takes one query."""

from typing import Any

from django.db.models import Func, TextField

_ROWS = 'FROM "characters_storedsheet" AS sheet WHERE sheet."character_id" = %(expressions)s'


class SheetsOf(Func):
    """The stored sheets of the character whose id is in the named column, as the text of a JSON object by system."""

    output_field = TextField()
    template = f'(SELECT json_group_object(sheet."system", json(sheet."stored")) {_ROWS})'

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        template = (
            f"""(SELECT COALESCE(jsonb_object_agg(sheet."system", sheet."stored"), '{{}}') {_ROWS})::text"""
        )
        return self.as_sql(compiler, connection, template=template)
