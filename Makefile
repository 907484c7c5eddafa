PYTHON ?= python3
BIN := .venv/bin
# JupyterLite's extensions do not belong in a real JupyterLab, so they have their own environment.
SITE_ENV := .venv/site
STATIC := gearlab/widgets/static
AS_ROOT := $(if $(filter 0,$(shell id -u)),--allow-root)
# npm knows of any mirror. Without npm or a copy, gearlab fetches Pyodide itself.
FROM_NPM := $(if $(shell command -v npm),node_modules/.package-lock.json)
PYODIDE := $(if $(FROM_NPM)$(wildcard node_modules/pyodide),--pyodide node_modules/pyodide)
HAS_PAGES := $(if $(wildcard build/pages/index.html),true,false)
# Where bytecode is switched off, each of the tests' kernels would compile gearlab again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest
# A notebook's cells must run in one process, so tests are dealt out by the file, in their order.
BY_FILE := -n 2 --dist loadfile --no-loadscope-reorder
REHEARSE := $(PYTEST) -v -rfE --durations=10
REHEARSALS := $(addprefix rehearse-,lab pages hosts browsers installs versions)

.PHONY: lab pages docs publish site test quick check bench bundle format notebooks pictures chromium
.PHONY: rehearse $(REHEARSALS) micromamba

# Play: copy the pupil's edition to gearlab-course, and open JupyterLab at its first notebook.
lab: .venv/lab.stamp
	$(BIN)/gearlab lab --copy-only
	$(BIN)/jupyter lab $(AS_ROOT) $(LAB_FLAGS) --ServerApp.root_dir=. \
		--LabApp.default_url=/lab/tree/gearlab-course/00_start.ipynb

# Write the course, the puzzles and the campaign to build/pages, as HTML that needs only a browser.
pages: .venv/lab.stamp $(FROM_NPM)
	$(BIN)/gearlab export --to build/pages $(PYODIDE)

# Write the manual to build/pages/manual. A broken link or a missing name fails it.
docs: .venv/docs.stamp node_modules/.package-lock.json
	PATH="$(abspath $(BIN)):$$PATH" BESIDE_THE_PAGES=$(HAS_PAGES) NO_MKDOCS_2_WARNING=1 mkdocs build --strict

# Write the manual and the pages to build/pages, each with a link to the other, for any static host.
publish:
	$(MAKE) docs HAS_PAGES=true
	$(MAKE) pages

# Build the course as a static site in build/site, which runs Python in the browser.
site: $(SITE_ENV)/stamp node_modules/.package-lock.json
	$(SITE_ENV)/bin/python -m scripts.build_site

# Run every check, and every test that is not left to the rehearsal.
test: check docs chromium
	$(PYTEST) -q $(BY_FILE)

# Run the checks, and the tests that need no browser.
quick: check docs
	$(PYTEST) -q $(BY_FILE) --ignore tests/browser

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

# Run each part of the rehearsal, even if an earlier one fails.
rehearse:
	$(MAKE) --keep-going --jobs=1 $(REHEARSALS)

# In JupyterLab: every lesson, the legibility of every machine and exercise, and the slow cases.
rehearse-lab: .venv/dev.stamp node_modules/.package-lock.json chromium
	$(REHEARSE) -n 2 --dist worksteal -m "rehearsal and not page and not other_host" tests/browser

# The widgets' tests on exported pages, and the whole course as pages.
rehearse-pages: .venv/dev.stamp node_modules/.package-lock.json chromium
	$(REHEARSE) $(BY_FILE) -m "rehearsal and page" tests/browser

# Smoke tests in Notebook 7 and on the static site, and what only the site does.
rehearse-hosts: .venv/dev.stamp chromium site
	$(REHEARSE) -n 2 --dist worksteal -m other_host tests/rehearsals/test_site.py tests/browser

# Every widget in Firefox and in WebKit.
rehearse-browsers: .venv/rehearse.stamp site
	$(REHEARSE) -n 2 --dist loadgroup -m rehearsal tests/rehearsals/test_browsers.py

# The last commit, installed in each way, as on Binder, and with Colab's versions. Each of the
# three waits on pip for much of its time.
rehearse-installs: .venv/rehearse.stamp node_modules/.package-lock.json chromium micromamba
	$(REHEARSE) -rfEP $(BY_FILE) -n 3 -m rehearsal $(addprefix tests/rehearsals/test_,colab.py installs.py binder.py)

# The last commit, with the oldest and the newest Python and libraries that it allows.
rehearse-versions: .venv/dev.stamp chromium micromamba
	$(REHEARSE) -rfEP -n 2 -m rehearsal tests/rehearsals/test_versions.py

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
	rm -rf notebooks/Example notebooks/decisions-Example-*.json
	$(BIN)/jupyter nbconvert --to notebook --execute --inplace notebooks/*.ipynb \
		--ExecutePreprocessor.store_widget_state=False --ExecutePreprocessor.record_timing=False

# Take the manual's screenshots again, in real JupyterLab.
pictures: .venv/dev.stamp chromium
	$(BIN)/python -m scripts.take_pictures
	$(BIN)/python -m scripts.record_animation

chromium: .venv/dev.stamp
	@sh scripts/get_chromium.sh $(BIN)

micromamba:
	@command -v micromamba >/dev/null || { echo "Install micromamba: https://mamba.readthedocs.io"; exit 1; }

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
