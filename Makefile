PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

.PHONY: run test test-postgres bench soak screenshots pictures editor lint format messages fixtures setup lock

# Serves the demo. For another port: make run ARGS="--port 8001"
run: $(READY)
	$(BIN)/rolnegro serve --demo $(ARGS)

# For some of the tests: make test ARGS=tests/accounts
# Many tests start Python again, and each would compile all that it imports.
test: export PYTHONDONTWRITEBYTECODE :=
test: $(READY)
	$(PYTEST) $(ARGS)

# The tests that use the database, but for browsers' and the long sweeps, on the server named by ROLNEGRO_TEST_POSTGRES.
test-postgres: export PYTHONDONTWRITEBYTECODE :=
test-postgres: export ROLNEGRO_TEST_DATABASE := postgres
test-postgres: $(READY)
	$(PYTEST) -m "database and not (sqlite or sweep or browser or firefox or webkit)" $(ARGS)

# Measures the site beside two Django forums. For its options: make bench ARGS=--help
bench: export PYTHONDONTWRITEBYTECODE :=
bench: $(READY)
	@$(BIN)/python -m tests.benchmarks $(ARGS)

# Crowds, kills and outages, against real servers on loopback. For its options: make soak ARGS=--help
soak: export PYTHONDONTWRITEBYTECODE :=
soak: $(READY)
	$(BIN)/python -m tests.soak $(ARGS)

# Takes the manual's pictures again, from a fresh demo. For another port: make screenshots ARGS="--port 8001"
screenshots: $(READY)
	$(BIN)/python -m tests.screenshots $(ARGS)

# Renders the demo's drawings into static/demo.
pictures: $(READY)
	$(BIN)/python -m tests.demo_pictures

# Bundles ProseMirror into static/vendor, from the versions pinned in .prosemirror. Nothing else needs Node.
editor:
	cd .prosemirror && npm ci && node build.js

# Loading the settings creates a data folder, and this keeps the checks out of the real one.
lint: export ROLNEGRO_DATA := .venv/lint-data
lint: export DATABASE_URL :=
lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djlint templates --lint
	$(BIN)/rolnegro check --fail-level WARNING
	$(BIN)/rolnegro makemigrations --check --dry-run

format: $(READY)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

# Updates and compiles the Spanish catalogue, and lists what is left to translate.
messages: $(READY)
	$(BIN)/python -m rolnegro.translation

# Freezes what this version stores, for later ones to open. See docs/compatibility.md.
fixtures: $(READY)
	$(BIN)/python -m tests.releases $(ARGS)

setup: $(READY)

# After a change of dependencies in pyproject.toml. To move to newer versions: make lock ARGS=--upgrade
lock: $(READY)
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group dev pyproject.toml \
		--no-annotate --custom-compile-command "make lock" --output-file requirements.txt $(ARGS)

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Rol Negro needs Python 3.11 or newer. Name one like this: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement requirements.txt --editable .
	touch $@
