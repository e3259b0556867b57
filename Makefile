PYTHON ?= python3
BIN := .venv/bin
EVERYTHING := .[dev,postgres,whatsapp]
DECKS := pt/enciclopedia pt/master pt/nos en/enciclopedia en/master en/nos

# uv installs in seconds. Where it cannot, as behind an index that only pip is set up for, pip does.
install = { $(BIN)/python -m pip install -q --disable-pip-version-check uv -c requirements.txt \
	&& $(BIN)/uv pip install -q --compile-bytecode --python $(BIN)/python -c requirements.txt -e '$(1)'; } \
	|| $(BIN)/python -m pip install -q --disable-pip-version-check -c requirements.txt -e '$(1)'

.PHONY: run play test test-slow test-browser lint lint-script decks soak bench pin

run: .venv/.run
	@$(BIN)/sabichao run

play: .venv/.run
	@$(BIN)/sabichao play

test: .venv/.dev
	$(BIN)/pytest -q -n 4 --dist loadfile -m "not slow"
	@echo "Left out: the slowest tests (make test-slow), and those in Chromium, which must be on PATH (make test-browser)."

test-slow: .venv/.dev
	$(BIN)/pytest -q -n 4 --dist loadfile -m slow

test-browser: .venv/.dev
	$(BIN)/pytest -q -n 2 tests/browser

# The only target that needs Node.
SCRIPTS := adapters/sabichao_adapters/platforms/browser/static/*.js
lint-script:
	npx --yes --package typescript@5.9.3 tsc --project .ci/script
	npx --yes @biomejs/biome@2.6.11 ci --config-path .ci/script --error-on-warnings $(SCRIPTS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

decks: .venv/.run
	for deck in $(DECKS); do $(BIN)/sabichao deck check $$deck || exit 1; done

soak: .venv/.dev
	$(BIN)/python -m tests.e2e.soak --matches 200 --seed 1
	$(BIN)/python -m tests.e2e.soak --matches 60 --seed 1 --real-limits

bench: .venv/.dev
	$(BIN)/python -m tests.bench.serving
	$(BIN)/python -m tests.bench.browsers question
	$(BIN)/python -m tests.bench.browsers tables

pin: .venv/.dev
	$(BIN)/uv pip compile -q --universal --all-extras --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Sabichão needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing into .venv…"
	@$(call install,.[whatsapp])
	@touch $@

.venv/.dev: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing into .venv…"
	@$(call install,$(EVERYTHING))
	@touch $@ .venv/.run
