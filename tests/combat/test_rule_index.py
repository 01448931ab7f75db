"""The Where column of docs/reference/rules.md: each path, followed by names that are defined there."""

import ast
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
TABLE = re.compile(r"^\| Rule \| Where \| Origin \|\n\|[-| ]+\n((?:\|.*\n)+)", re.MULTILINE)


def rows():
    page = (ROOT / "docs/reference/rules.md").read_text(encoding="utf-8")
    return [line.strip("| ").split(" | ") for table in TABLE.findall(page) for line in table.splitlines()]


def names_in(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        if isinstance(node, ast.ClassDef):
            for member in names_in(node.body):
                yield from (member, f"{node.name}.{member}")
        if isinstance(node, ast.Assign | ast.AnnAssign):
            yield from map(ast.unparse, node.targets if isinstance(node, ast.Assign) else [node.target])


@cache
def defined_in(path):
    return set(names_in(ast.parse(path.read_text(encoding="utf-8")).body)) if path.is_file() else set()


def missing_from(where):
    path = ROOT
    for word in re.split(r"[ :]", " ".join(re.findall(r"`([^`]+)`", where))):
        if "/" in word:
            path = ROOT / word
            if not path.exists():
                yield word
        elif word not in defined_in(path):
            yield f"{word} in {path.relative_to(ROOT)}"


def test_each_rule_is_where_the_manual_says():
    places = [where for _, where, _ in rows()]
    assert places
    assert [where for where in places if not re.search(r"`\w+/", where)] == []
    assert [missing for where in places for missing in missing_from(where)] == []


def test_a_wrong_path_or_name_would_be_noticed():
    where = "`combat/margins.py:capped`, `Result.total`, `severity_of`; `combat/nowhere.py`"
    assert list(missing_from(where)) == ["severity_of in combat/margins.py", "combat/nowhere.py"]
