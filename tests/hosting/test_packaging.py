import ast
import gzip
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

from django.contrib.staticfiles import finders
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rolnegro.translation.extraction import templates
from tests.hosting.server import ROOT, serving

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def install_wheel(folder):
    """An environment with the wheel and our libraries, but no way to import from the checkout."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    venv.create(folder / "venv", symlinks=True)
    install = ["pip", "install", "--offline", "--no-cache", "--no-deps", "--python", folder / "venv"]
    subprocess.run([sys.executable, "-m", "uv", *install, *folder.glob("*.whl")], check=True)
    # Python does not read the .pth files of a folder added this way, and the checkout is in one of those.
    (packages,) = folder.glob("venv/lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "venv/bin"


def test_the_installed_wheel_serves_pages_static_files_and_spanish(tmp_path):
    programs = install_wheel(tmp_path)
    where = [
        programs / "python",
        "-I",
        "-c",
        "import combat, rolnegro; print(combat.__file__, rolnegro.__file__)",
    ]
    assert all(
        Path(file.decode()).is_relative_to(tmp_path) for file in subprocess.check_output(where).split()
    )

    with serving("serve", data=tmp_path / "data", program=[programs / "rolnegro"]) as site:
        visitor = site.visitor()
        page = visitor.get("/", accept_language="es")
        assert page.status == 200
        assert "¿Has olvidado tu contraseña?" in page.text

        address = re.search(r'href="(/static/[^"]+\.[0-9a-f]{12}\.css)"', page.text)[1]
        styles = visitor.get(address, accept_encoding="gzip")
        assert "immutable" in styles.headers["Cache-Control"]
        assert gzip.decompress(styles.body) == visitor.get(address).body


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
    # Only a site with a bucket imports its storage, so that module alone may use the extra.
    bucket = {ROOT / "rolnegro/hosting/bucket_storage.py"}
    for paths, extra in ((shipped - bucket, []), (bucket, project["optional-dependencies"]["s3"])):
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
    pattern = re.compile(r"""{% static ["']([^"']+)["'] """)
    names = {name for path in templates() for name in pattern.findall(path.read_text())}
    assert names
    assert [name for name in names if not finders.find(name)] == []


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python, 3.11.2, can then match wrongly. An atomic group, (?>...), does the same and is sound."""
    source = [*ROOT.glob("rolnegro/**/*.py")]
    assert source
    assert [path for path in source if re.search(r"[^\\(]\)[*+?]\+", path.read_text())] == []
