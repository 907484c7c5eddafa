PYTHON ?= python3
BIN := .venv/bin
# JupyterLite's extensions do not belong in a real JupyterLab, so they have their own environment.
SITE_ENV := .venv/site
STATIC := gearlab/widgets/static
AS_ROOT := $(if $(filter 0,$(shell id -u)),--allow-root)
# npm knows of any mirror. Without npm or a copy, gearlab fetches Pyodide itself.
FROM_NPM := $(if $(shell command -v npm),node_modules/.package-lock.json)
PYODIDE := $(if $(FROM_NPM)$(wildcard node_modules/pyodide),--pyodide node_modules/pyodide)

.PHONY: lab pages site test quick check rehearse bench bundle format notebooks pictures chromium

# Play: copy the pupil's edition to gearlab-course, and open JupyterLab at its first notebook.
lab: .venv/lab.stamp
	$(BIN)/gearlab lab --copy-only
	$(BIN)/jupyter lab $(AS_ROOT) $(LAB_FLAGS) --ServerApp.root_dir=. \
		--LabApp.default_url=/lab/tree/gearlab-course/00_start.ipynb

# Write the course, the puzzles and the campaign to build/pages, as HTML that needs only a browser.
pages: .venv/lab.stamp $(FROM_NPM)
	$(BIN)/gearlab export --to build/pages $(PYODIDE)

# Build the course as a static site in build/site, which runs Python in the browser.
site: $(SITE_ENV)/stamp node_modules/.package-lock.json
	$(SITE_ENV)/bin/python -m scripts.build_site

# Run every check and test.
test: check chromium site
	$(BIN)/pytest -q -n 2 --dist loadfile

# Run the checks, and the tests that need no browser.
quick: check
	$(BIN)/pytest -q -n 2 --dist loadfile --ignore tests/browser

check: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx biome ci --error-on-warnings
	npx tsc
	rm -rf build/static
	npm run --silent bundle -- --outdir=build/static
	@diff -rq build/static $(STATIC) || { echo "The bundles are stale: run 'make bundle'."; exit 1; }

# Test every widget on every host. Try the last commit installed, as on Binder, and on other versions.
rehearse: .venv/rehearse.stamp chromium site
	@command -v micromamba >/dev/null || { echo "Install micromamba: https://mamba.readthedocs.io"; exit 1; }
	$(BIN)/pytest -v -rfEP -n 2 --dist loadfile -m rehearsal tests/browser tests/rehearsals

bench: .venv/bench.stamp chromium
	$(BIN)/pytest -q -s -m bench tests/benchmarks

bundle: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/python -m scripts.snapshot_types
	npm run --silent bundle -- --outdir=$(STATIC)

format: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx biome check --write

# Run the notebooks again and keep their outputs, without widget state or timings.
notebooks: .venv/dev.stamp
	$(BIN)/jupyter nbconvert --to notebook --execute --inplace notebooks/*.ipynb \
		--ExecutePreprocessor.store_widget_state=False --ExecutePreprocessor.record_timing=False

# Take the manual's screenshots again, in real JupyterLab.
pictures: .venv/dev.stamp chromium
	$(BIN)/python -m scripts.take_pictures
	$(BIN)/python -m scripts.record_animation

chromium: .venv/dev.stamp
	@sh scripts/get_chromium.sh $(BIN)

.venv/%.stamp: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@

$(SITE_ENV)/stamp: pyproject.toml
	$(PYTHON) -m venv $(SITE_ENV)
	$(SITE_ENV)/bin/pip install --quiet --editable ".[site]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20 or later: https://nodejs.org"; exit 1; }
	npm ci
