# Python 3.11 to 3.14. To choose one, before .venv exists: make run PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin

# ARGS goes to the target's program: make bench ARGS="browser --quick"
.PHONY: run test test-all lint format bench docs teaching libraries

run: .venv/app-installed
	$(BIN)/python -m launcher $(ARGS)

test: .venv/tools-installed
	$(BIN)/python -m pytest -n 2 -m "not slow" --ignore tests/browser $(ARGS)

test-all: .venv/tools-installed
	$(BIN)/python -m pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/tools-installed node_modules/.package-lock.json
	npm run --silent lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy --strict

format: .venv/tools-installed node_modules/.package-lock.json
	npm run --silent format
	$(BIN)/ruff format .

bench: .venv/tools-installed
	@$(BIN)/python -m benchmarks $(ARGS)

docs: teaching
	$(BIN)/python -X utf8 -m ui.frame.link_reference > docs/link-parameters.md

teaching: .venv/app-installed
	$(BIN)/python -X utf8 -m ui.teaching.handout > docs/teaching.md

# Renews static/ from the versions in package.json.
libraries: node_modules/.package-lock.json
	cp node_modules/plotly.js-cartesian-dist-min/plotly-cartesian.min.js static/plotly.min.js
	cp node_modules/katex/dist/katex.min.js node_modules/katex/dist/katex.min.css static/
	cd node_modules/katex/dist/fonts && cp KaTeX_AMS*.woff2 KaTeX_Cal*.woff2 KaTeX_Ma*.woff2 KaTeX_Size*.woff2 $(CURDIR)/static/fonts/

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info[:2] <= (3, 14) or sys.exit("PAC Lab needs Python 3.11 to 3.14. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/app-installed: requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install -r requirements.txt
	@touch $@

.venv/tools-installed: requirements-dev.txt .venv/app-installed
	$(BIN)/python -m pip install -r requirements-dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
