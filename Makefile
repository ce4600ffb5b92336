PYTHON ?= python3
BIN := .venv/bin

.PHONY: run dev test test-browser lint bench

run: .venv/runtime
	$(BIN)/streamlit run serve.py $(FLAGS)

# The same, and a page is drawn again when one of its Python files is saved.
dev: .venv/runtime
	$(BIN)/streamlit run app.py --server.fileWatcherType=auto --server.runOnSave=true $(FLAGS)

test: .venv/tools
	$(BIN)/pytest --ignore=tests/browser -n auto --maxprocesses=4 --dist=loadfile $(FLAGS)

test-browser: .venv/tools .venv/firefox-128 node_modules
	$(BIN)/pytest tests/browser $(FLAGS)

lint: .venv/tools node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --no-errors-on-unmatched

# One benchmark alone: make bench ONLY=forest
ONLY ?= forest tables live server crowd download memory room follow homework homework_class first_visit steps decks labs digits
bench: .venv/tools
	@for name in $(ONLY); do $(BIN)/python -m benchmarks.$$name $(FLAGS) || exit; done

.venv/runtime: requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Boundary Lab needs Python 3.11 or later: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

# The oldest Firefox that we name. Without micromamba, its tests are skipped.
.venv/firefox-128:
	if command -v micromamba >/dev/null; then micromamba create --yes --quiet --prefix $(CURDIR)/$@ --channel conda-forge firefox=128; fi

node_modules: package.json
	npm install --silent --no-package-lock
	touch $@

.venv/tools: .venv/runtime requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
