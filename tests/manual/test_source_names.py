"""The manual's paths and names keep up with the source."""

import re

from tests.manual.pages import DOCS, PAGES, ROOT

CODE = re.compile(r"`([^`\n]+)`")
FOLDERS = ("rolnegro", "combat", "sombra", "chases", "tests")


def test_every_python_file_that_a_page_names_by_its_path_exists():
    named = {
        (page.name, span)
        for page in PAGES
        for span in CODE.findall(page.read_text())
        if re.fullmatch(r"\w+(/\w+)+\.py", span)
    }
    paths = [
        f"/{file.relative_to(ROOT).as_posix()}"
        for folder in FOLDERS
        for file in (ROOT / folder).rglob("*.py")
    ]

    assert len(named) > 50
    assert {one for one in named if not any(path.endswith(f"/{one[1]}") for path in paths)} == set()


def test_every_name_in_the_architecture_is_in_the_source():
    source = " ".join(file.read_text() for folder in FOLDERS[:-1] for file in (ROOT / folder).rglob("*.py"))
    spans = CODE.findall((DOCS / "architecture.md").read_text())
    names = {
        name
        for span in spans
        if re.fullmatch(r"@?\w+(\.(?!py|html|toml)\w+)*", span)
        for name in re.findall(r"\w+", span)
    }

    assert len(names) > 50
    assert names - set(re.findall(r"\w+", source)) == set()
