# Needs Python 3.11+ and Node 22.12+ or 20.19+. Every target does its own set-up, inside this folder.
PYTHON ?= python3
BIN := .venv/bin
# A checkout runs interpreted, so that an edit counts at once.
INSTALL := OSTROV_COMPILE=no $(BIN)/python -m pip install --quiet --disable-pip-version-check --use-pep517 -c constraints.txt
NODE_MODULES := frontend/node_modules/.package-lock.json
CLIENT := frontend/dist/index.html
CLIENT_SOURCES := $(shell find frontend -name node_modules -prune -o -name dist -prune -o ! -name frontend -print)

# Without bytecode, each of the tests' many processes would compile Ostrov again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick test-python test-client lint format dist clean
.DELETE_ON_ERROR:

# Options for `ostrov serve` go in ARGS: make run ARGS=--lan
run: .venv/.installed $(CLIENT)
	@$(BIN)/ostrov serve $(ARGS)

# Options for pytest go in ARGS: make test ARGS="-k robber"
test: .venv/.installed-dev $(CLIENT)
	@$(MAKE) --no-print-directory --jobs 2 --keep-going test-python test-client

# What needs no browser, no PostgreSQL and no server of its own, without the long games and the faults.
quick: .venv/.installed-dev $(CLIENT)
	@$(MAKE) --no-print-directory --jobs 2 --keep-going test-python test-client \
		ONLY='--ignore tests/browser --ignore tests/faults -m "not postgres and not slow" --maxprocesses 3'

test-python:
	$(BIN)/pytest --quiet --numprocesses auto --maxprocesses 6 --dist worksteal $(ONLY) $(ARGS)

test-client:
	cd frontend && npm test --silent

lint: .venv/.installed-dev $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd frontend && npm run --silent lint && npm run --silent typecheck
	$(BIN)/python -m ostrov.web.schema --check

format: .venv/.installed-dev $(NODE_MODULES)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	cd frontend && npm run --silent format

dist: .venv/.installed-dev
	$(BIN)/python -m build

clean:
	rm -rf .venv build dist frontend/dist frontend/node_modules

.venv/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "Ostrov needs Python 3.11 or newer. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.installed: .venv/.created pyproject.toml constraints.txt
	$(INSTALL) --editable .
	@touch $@

.venv/.installed-dev: .venv/.created pyproject.toml constraints.txt
	$(INSTALL) --editable ".[dev]"
	@touch .venv/.installed $@

$(NODE_MODULES): frontend/package.json frontend/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split(".").map(Number), v = a * 100 + b; process.exit(v >= 2212 || (a === 20 && b >= 19) ? 0 : 1)' \
		|| { echo "Ostrov needs Node 22.12 or newer, or 20.19, to build its client."; exit 1; }
	cd frontend && npm ci --no-audit --no-fund
	@touch $@

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	cd frontend && npm run --silent build -- --logLevel warn
