import ast
import gzip
import re
import subprocess
import sys
import tomllib
import venv
from email import message_from_bytes
from importlib.metadata import packages_distributions
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from django.contrib.staticfiles import finders
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rolnegro.translation.extraction import templates
from tests.hosting.server import ROOT, run, serving
from tests.play.pages import form_on
from tests.releases.release import RELEASES

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    (built,) = folder.glob("*.whl")
    return built


def installed(wheel, folder, versions):
    """The command, in an environment with only what the wheel declares."""
    venv.create(folder, symlinks=True)
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", folder]
    if versions == "lowest":
        # To uv only what is named here is direct, so a dependency of the wheel would get its newest version.
        install += [wheel, *PROJECT["project"]["dependencies"], "--resolution", "lowest-direct"]
    else:
        install += [wheel, "--constraint", ROOT / "requirements.txt"]
    # `make setup` left the pinned versions in uv's cache.
    if versions == "lowest" or subprocess.run([*install, "--offline"]).returncode:
        subprocess.run(install, check=True)
    return [folder / "bin/rolnegro"]


@pytest.mark.parametrize("versions", ["pinned", "lowest"])
def test_the_installed_wheel_serves_spanish_static_files_and_a_turn(wheel, tmp_path, versions):
    rolnegro = {"program": installed(wheel, tmp_path / "venv", versions), "data": tmp_path / "data"}
    assert run("--version", **rolnegro).stdout.strip() == PROJECT["project"]["version"]
    with serving("serve", **rolnegro) as site:
        visitor = site.visitor()
        page = visitor.get("/", accept_language="es")
        assert page.status == 200
        assert "¿Has olvidado tu contraseña?" in page.text

        address = re.search(r'href="(/static/[^"]+\.[0-9a-f]{12}\.css)"', page.text)[1]
        styles = visitor.get(address, accept_encoding="gzip")
        assert "immutable" in styles.headers["Cache-Control"]
        assert gzip.decompress(styles.body) == visitor.get(address).body

        # An archive arrives paused, so the deadlines that have passed since its release take no turn.
        visitor.become_administrator(site.first_run_link)
        imported = run("import", RELEASES[-1].archive, "--gm", "Ángela", **rolnegro)
        assert imported.returncode == 0, imported.stderr
        known = RELEASES[-1].facts
        prompt = f"/c/{known['campaign']}/prompts/{known['turns']['roll']['prompt']}/"
        form = form_on(visitor.get(prompt)) | {"body": "Ataco desde lejos."}
        scene = visitor.get(prompt, urlencode(form, doseq=True).encode())
        assert scene.status == 200
        assert "Ataco desde lejos." in scene.text
        assert "/scenes/" in visitor.get(prompt).url, "The roll is no longer owed."


def test_the_wheel_holds_the_site_and_its_licences_and_nothing_else(wheel):
    home = f"rolnegro-{PROJECT['project']['version']}.dist-info"
    with ZipFile(wheel) as file:
        names, metadata = set(file.namelist()), message_from_bytes(file.read(f"{home}/METADATA"))
    assert {name.partition("/")[0] for name in names} == {"chases", "combat", "rolnegro", "sombra", home}
    code = re.compile(
        r"(?!.*/(tests?|translation|_bundled)/).*(\.py|/py\.typed|/django\.[mp]o|/help/e[ns]/.*\.md)"
    )
    assets = re.compile(
        r"rolnegro/_bundled/.*(\.(css|html|m?js|opf|png|svg|txt|webp|woff2|xhtml|xml)|/LICENSE.*|/README)"
    )
    ours = [name for name in names if not name.startswith(home)]
    assert [name for name in ours if not (code.fullmatch(name) or assets.fullmatch(name))] == []
    vendored = {name.rpartition("/")[0] for name in names if re.search("/static/(vendor|fonts)/", name)}
    assert vendored
    assert [folder for folder in vendored if f"{folder}/LICENSE" not in names] == []
    assert (metadata["Name"], metadata["Requires-Python"]) == ("rolnegro", ">=3.11")
    assert metadata.get_all("Provides-Extra") == ["postgres", "s3"]


def imported_by(paths):
    names = set()
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_text()))):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names.add(node.module)
    assert names
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names


def test_the_rules_need_only_the_standard_library():
    assert imported_by(ROOT.glob("combat/**/*.py")) <= {"combat"}
    assert imported_by(ROOT.glob("sombra/**/*.py")) <= {"sombra"}
    assert imported_by(ROOT.glob("chases/**/*.py")) <= {"chases", "sombra"}


def test_the_wheel_declares_every_library_that_it_imports():
    shipped = set(ROOT.glob("rolnegro/**/*.py")) - set(ROOT.glob("rolnegro/translation/*.py"))
    project, providers = PROJECT["project"], packages_distributions()
    # Only a site with a bucket imports its storage, and only one on PostgreSQL its engine, so each may use an extra.
    extras = project["optional-dependencies"]
    bucket = {ROOT / "rolnegro/hosting/bucket_storage.py"}
    engine = {ROOT / "rolnegro/common/outages/postgresql/base.py"}
    for paths, extra in (
        (shipped - bucket - engine, []),
        (bucket, extras["s3"]),
        (engine, extras["postgres"]),
    ):
        declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"] + extra}
        for name in imported_by(paths) - {"chases", "combat", "rolnegro", "sombra"}:
            assert declared & {canonicalize_name(provider) for provider in providers.get(name, [])}, name


def test_the_lock_file_pins_every_dependency_and_holds_no_address():
    lock = (ROOT / "requirements.txt").read_text()
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
    project = PROJECT["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["postgres"]
    for requirement in map(Requirement, wanted + PROJECT["dependency-groups"]["dev"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier, "Run `make lock`."
    assert "://" not in lock


def test_every_static_file_that_a_template_names_exists():
    """With hashed names, a missing file fails the whole page, which the tests' plain storage would hide."""
    pattern = re.compile(r"""\bstatic\(["']([^"']+)["']\)""")
    names = {name for path in templates() for name in pattern.findall(path.read_text())}
    assert names
    assert [name for name in names if not finders.find(name)] == []


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python, 3.11.2, can then match wrongly. An atomic group, (?>...), does the same and is sound."""
    source = [*ROOT.glob("rolnegro/**/*.py")]
    assert source
    assert [path for path in source if re.search(r"[^\\(]\)[*+?]\+", path.read_text())] == []
