"""The log, as an operator reads it."""

import logging
from datetime import UTC, datetime


def test_a_line_gives_its_time_beyond_doubt(settings):
    plain, noon = settings.LOGGING["formatters"]["plain"], datetime(2030, 1, 9, 12, tzinfo=UTC)
    record = logging.makeLogRecord({"created": noon.timestamp(), "levelname": "ERROR"})
    line = logging.Formatter(plain["format"], plain.get("datefmt")).format(record)
    assert datetime.fromisoformat(line.split(" ERROR")[0]) == noon
