from dataclasses import dataclass
from typing import ClassVar

import pytest

from rolnegro.scenes.posts.notices import ToldKinds


@dataclass(frozen=True)
class Voted:
    code: ClassVar[str] = "voted"
    choice: str


@dataclass(frozen=True)
class Found:
    code: ClassVar[str] = "found"
    clue: str


@pytest.fixture
def kinds():
    kinds = ToldKinds()
    kinds.add(Voted)
    kinds.add(Found, upgrades=(lambda data: {"code": data["code"], "clue": data["title"]},))
    return kinds


def test_a_notice_is_stored_with_its_code_and_in_a_version_of_its_own(kinds):
    assert kinds.dump(Voted("sí")) == {"format": 1, "data": {"code": "voted", "choice": "sí"}}
    assert kinds.dump(Found("llave")) == {"format": 2, "data": {"code": "found", "clue": "llave"}}


def test_an_upgrade_step_is_for_its_own_class_alone(kinds):
    assert kinds.load({"format": 1, "data": {"code": "found", "title": "llave"}}) == Found("llave")
    assert kinds.load({"format": 1, "data": {"code": "voted", "choice": "sí"}}) == Voted("sí")


def test_a_class_that_is_not_registered_is_never_stored():
    with pytest.raises(KeyError):
        ToldKinds().dump(Voted("sí"))


def test_two_classes_cannot_share_a_code(kinds):
    with pytest.raises(ValueError, match="registered already"):
        kinds.add(Voted)
