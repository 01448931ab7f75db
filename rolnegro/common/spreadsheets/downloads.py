"""Tables as files for a browser to save. `stem` is the file's name, without its ending."""

from collections.abc import Mapping

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language

from rolnegro.common.spreadsheets import csv_files
from rolnegro.common.spreadsheets.grids import CellTable

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def as_xlsx(tables: Mapping[str, CellTable], stem: str) -> HttpResponse:
    from rolnegro.common.spreadsheets import xlsx_files  # Heavy, and seldom needed.

    return _download(xlsx_files.write(tables), XLSX, f"{stem}.xlsx")


def as_csv(table: CellTable, stem: str) -> HttpResponse:
    # Where the comma is the decimal mark, Excel parts columns at semicolons.
    data = csv_files.write(table, ";" if get_language() == "es" else ",")
    return _download(data, "text/csv; charset=utf-8", f"{stem}.csv")


def _download(data: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type=content_type, headers={"Content-Disposition": disposition})
