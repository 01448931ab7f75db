"""A template as a file of JSON, which a person can read and edit."""

import json
from typing import Any

from cattrs import BaseValidationError, transform_error
from cattrs.preconf.json import make_converter
from django.utils.translation import gettext as _

from rolnegro.common.decoding import NotText, decode
from rolnegro.common.refusals import Refused
from rolnegro.systems.free.rules.templates import Field, Section, Template

MARK = "rolnegro_sheet"
"""The key that holds the version of the file."""
VERSION = 1
MAX_KILOBYTES = 500

_converter = make_converter(omit_if_default=True, forbid_extra_keys=True)


def _text(value: object, kind: type[str]) -> str:
    """A text, or a member of a `StrEnum`. A formula that is only a number may be written as one."""
    if type(value) not in (str, int):
        raise TypeError
    return kind(" ".join(str(value).split()))


def _truth(value: object, _kind: type[bool]) -> bool:
    """Left to itself, the converter would read "false" as true."""
    if not isinstance(value, bool):
        raise TypeError
    return value


def _needs_no_key(part: type) -> None:
    structure = _converter.get_structure_hook(part)
    _converter.register_structure_hook(part, lambda data, _type: structure({"key": "", **data}, part))


_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(bool, _truth)
_needs_no_key(Field)
_needs_no_key(Section)


def written(template: Template) -> str:
    sections = [
        {"name": one.name, "fields": _converter.unstructure(list(one.fields))} for one in template.sections
    ]
    return json.dumps({MARK: VERSION, "sections": sections}, ensure_ascii=False, indent=2) + "\n"


def read(data: bytes) -> Template:
    """The template in a file, whose keys may be missing and which is not yet checked. Raises `Refused`."""
    content = _content(data)
    if not isinstance(content, dict) or type(content.get(MARK)) is not int or "sections" not in content:
        raise Refused(_("This is not a sheet that was downloaded from Rol Negro."))
    if content.pop(MARK) > VERSION:
        raise Refused(_("This sheet is from a newer release of Rol Negro."))
    try:
        return Template(_converter.structure(content, Template).sections)
    except BaseValidationError as error:
        places = transform_error(
            error, "", lambda fault, _type: ", ".join(getattr(fault, "extra_fields", ()))
        )
        extra, _at, place = places[0].rpartition(" @ ")
        message = _("Something is missing, misspelt or of the wrong type at “%(place)s”. Lists count from 0.")
        raise Refused(message % {"place": ascii(f"{place}.{extra}".strip("."))[1:-1][:120]}) from None


def _content(data: bytes) -> Any:
    if len(data) > MAX_KILOBYTES * 1024:
        raise Refused(_("A sheet’s file can have at most %(limit)d KB.") % {"limit": MAX_KILOBYTES})
    try:
        return json.loads(decode(data).text)
    except json.JSONDecodeError as error:
        message = _("The file is not valid JSON: see line %(line)d, column %(column)d.")
        raise Refused(message % {"line": error.lineno, "column": error.colno}) from None
    except (NotText, RecursionError, ValueError):
        return None
