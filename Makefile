# Every target does its own set-up, in .venv. Arguments go in ARGS: make play ARGS="--port 8123"

PYTHON ?= python3
VENV ?= .venv
RELEASE := 46cb2a6
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILED := $(shell find engine search training -name '*.pyx' -o -name '*.pxd' -o -name '*.h')
FOLDERS := language engine narration search records display workers analysis protocol arena interop training gui_adapter bench
SITE_TESTS := tests/site_runtime tests/gui_adapter/site/browser

.PHONY: play share terminal site serve-site build tuned test test-long test-site test-site-long test-layout test-training test-lowest test-kills test-games test-debug test-sanitize test-platforms test-packaging fuzz bytecode debug-build sanitize-build lint flamegraph released clean
.PRECIOUS: $(VENV)/.extra-%

play: build ## Play in the browser
	$(BIN)/shipadventure gui $(ARGS)

share: build ## Play in the browser, with phones on the local network
	$(BIN)/shipadventure gui --share $(ARGS)

terminal: build ## Play in the terminal
	$(BIN)/shipadventure play $(ARGS)

site: build $(VENV)/.extra-site ## Build the static site in build/site. It fetches its own tools: see docs/site.md
	$(BIN)/python -m tools.site

serve-site: site ## Play in that site, on this machine
	$(BIN)/python -m tools.site.serve $(ARGS)

build: $(VENV)/.installed
	@$(MAKE) --silent --no-print-directory $(VENV)/.compiled

tuned: build ## Build again for this processor, guided by a profile of the benchmark. It needs gcc
	rm -rf build/tuned
	SHIPADVENTURE_BUILD=recording $(BIN)/python setup.py --quiet build_ext --inplace --force
	$(BIN)/shipadventure bench
	SHIPADVENTURE_BUILD=tuned $(BIN)/python setup.py --quiet build_ext --inplace --force

# Many tests wait for a process or a browser, so three workers keep two cores busy. Left to itself, xdist would
# start the files with the fewest tests last, and those are the slowest.
# Playwright brings a Node.js, which serves the example front-end where the machine has none.
define run-tests
	@sh tools/find-browser.sh $(1)
	PATH="$$PATH:$$($(1) -c 'import playwright; print(playwright.__path__[0])')/driver" \
		$(1) -m pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder --ignore tests/training $(SITE_TESTS:%=--ignore %) $(2) $(ARGS)
endef

bytecode: build # or each of the processes that the tests start would compile the project again
	@$(BIN)/python -m compileall -q app $(FOLDERS)

test: bytecode $(VENV)/.extra-test
	$(call run-tests,$(BIN)/python,-m "not long")

test-long: bytecode $(VENV)/.extra-test ## The slow tests: tours of every screen, whole games, and matches on a cluster
	$(call run-tests,$(BIN)/python,-m long)

test-site: site bytecode $(VENV)/.extra-test ## The tests that need the built site
	@sh tools/find-browser.sh $(BIN)/python webkit
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile --site build/site \
		$(wildcard $(SITE_TESTS)) tests/gui_adapter/page $(ARGS)

test-site-long: site $(VENV)/.extra-test ## Whole games in the site in three browsers, and tabs killed at random
	@sh tools/find-browser.sh $(BIN)/python webkit
	PYTHONPATH=tests:. $(BIN)/python -m endurance.site_games
	PYTHONPATH=tests:. $(BIN)/python -m endurance.site_kills $(ARGS)

test-layout: build $(VENV)/.extra-test ## Every screen at four sizes, in both languages, with axe-core
	@sh tools/find-browser.sh $(BIN)/python
	PYTHONPATH=tests:. $(BIN)/python -m endurance.page_matrix $(ARGS)

test-training: bytecode $(VENV)/.extra-test-training ## The tests that need PyTorch
	$(BIN)/python -m pytest --numprocesses 2 tests/training $(ARGS)

test-lowest: $(VENV)/.extra-lowest ## The tests, with each dependency at the lowest version that is declared
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct ".[test]"
	$(call run-tests,build/lowest/bin/python)

test-kills: build $(VENV)/.extra-test ## Kill play, gui and match at random moments, and fill their disk
	PYTHONPATH=tests $(BIN)/python -m endurance.kills $(ARGS)

test-games: build ## Whole games through the table, with the front-ends' defaults. It goes on where it stopped
	PYTHONPATH=tests $(BIN)/python -m endurance.whole_games --log build/whole-games.jsonl $(ARGS)

debug-build: build
	SHIPADVENTURE_BUILD=debug $(BIN)/python setup.py --quiet build --build-lib build/debug/lib

test-debug: debug-build $(VENV)/.extra-test ## The core's tests on a build that checks every array index
	PYTHONPATH=build/debug/lib $(BIN)/python -m pytest --numprocesses 2 tests/engine \
		$(addprefix tests/search/test_,planner.py races.py searcher.py sharing.py weights.py) $(ARGS)

# Python itself is built without the sanitizers, so their runtime has to be loaded ahead of it. Linux only.
SANITIZED = PYTHONPATH=build/sanitize/lib:tests PYTHONMALLOC=malloc UBSAN_OPTIONS=print_stacktrace=1 \
	ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:verify_asan_link_order=0:malloc_context_size=2
ASAN = $$(gcc -print-file-name=libasan.so)
# These come before gcc's runtime, whose empty coverage hooks would otherwise hide libFuzzer's.
LIBFUZZER = $$(echo $(abspath $(VENV))/lib/python*/site-packages/atheris/custom_mutator*.so \
	$(abspath $(VENV))/lib/python*/site-packages/ubsan_with_fuzzer.so)
FUZZ_SECONDS ?= 600
FUZZERS ?= commands setups events states components records weights

sanitize-build: build
	SHIPADVENTURE_BUILD=sanitize $(BIN)/python setup.py --quiet build --build-lib build/sanitize/lib

test-sanitize: sanitize-build $(VENV)/.extra-test ## Random games and short searches under AddressSanitizer and UBSan
	$(SANITIZED) LD_PRELOAD="$(ASAN)" $(BIN)/python -m pytest --numprocesses 2 --capture=sys tests/fuzz $(ARGS)

fuzz: $(FUZZERS:%=fuzz-%) ## Fuzz each parser on that build; with -j, several at once

fuzz-%: sanitize-build $(VENV)/.extra-fuzz
	$(SANITIZED) LD_PRELOAD="$(LIBFUZZER) $(ASAN)" $(BIN)/python -m fuzz.run $* \
		-max_total_time=$(FUZZ_SECONDS) $(ARGS)

test-platforms: build $(VENV)/.extra-test ## The core's tests and `bench` on Arm, clang, other Pythons and Wine
	$(BIN)/python tools/check_platforms.py $(ARGS)

test-packaging: build $(VENV)/.extra-test $(VENV)/.extra-packaging ## Install a wheel, an sdist and a git URL, and run each
	$(BIN)/python -m pytest --timeout 1800 tests/packaging/check_installs.py $(ARGS)

# mypy and import-linter do not follow package_dir, so they get links in the shape of the package.
lint: $(VENV)/.extra-test $(VENV)/.extra-lint $(VENV)/.extra-site
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	@PATH="$(BIN):$$PATH" cython-lint $(filter-out %.h,$(COMPILED))
	rm -rf build/linked && mkdir -p build/linked/shipadventure
	cd build/linked/shipadventure && ln -s ../../../app/*.py* ../../../app/py.typed $(FOLDERS:%=../../../%) .
	PYTHONPATH=build/linked $(BIN)/lint-imports --no-cache
	MYPYPATH=build/linked $(BIN)/python -m mypy --package shipadventure
	MYPYPATH=build/linked $(BIN)/python -m mypy --explicit-package-bases tools/site
	npm ci --silent --no-audit --no-fund
	npm run --silent check

flamegraph: build $(VENV)/.extra-profile ## An optimised build with symbols, and a flame graph of a search
	SHIPADVENTURE_BUILD=profile $(BIN)/python setup.py --quiet build --build-lib build/profile/lib
	PYTHONPATH=build/profile/lib:tests $(BIN)/python -m benchmarks.flamegraph $(ARGS)

released: build/released/bin/shipadventure ## The last release, as a yardstick: build/released/bin/shipadventure

build/released/bin/shipadventure:
	$(PYTHON) -m venv build/released
	build/released/bin/python -m pip install --quiet --disable-pip-version-check "git+file://$(CURDIR)@$(RELEASE)"

clean:
	rm -rf build $(VENV) node_modules *.egg-info
	find engine search training -name '*.so' -delete

$(VENV)/.installed: pyproject.toml setup.py
	@$(PYTHON) tools/check_toolchain.py
	$(PYTHON) -m venv $(VENV)
	@echo "Compiling the engine. This takes a minute or two, the first time only."
	$(INSTALL) "setuptools>=77" "cython>=3.1"
	$(INSTALL) --no-build-isolation --editable ".[gui]"
	@touch $@ $(VENV)/.compiled

$(VENV)/.compiled: $(COMPILED)
	$(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@

# Only the extra's dependencies, since installing the project again would compile it again.
$(VENV)/.extra-%: $(VENV)/.installed
	$(BIN)/python tools/list_extra.py $* > $@.txt
	$(INSTALL) --requirement $@.txt
	@touch $@
