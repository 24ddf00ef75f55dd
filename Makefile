# `make help` lists the targets. Each installs the tools it needs, through packaging/with.sh.

WITH := bash packaging/with.sh
CORE = dist/hedgebloom_libretro.$(if $(filter Darwin,$(shell uname)),dylib,so)
GAME = $(or $(CONTENT),$(CONFIG))
SCRIPTS = .ci/run $(shell find packaging tests -name target -prune -o -type f \( -name '*.sh' -o -name '*.port' \) -print)
CLIPPY := cargo clippy --locked --all-targets --all-features -- -D warnings
# The game is integer arithmetic on small, range-checked values, where these four say nothing.
CASTS := -A clippy::cast_possible_truncation -A clippy::cast_possible_wrap \
	-A clippy::cast_sign_loss -A clippy::cast_precision_loss

# Passed through the environment, so that a file name may hold spaces and quotes.
export HEDGEBLOOM_CONTENT = $(GAME)

.NOTPARALLEL:
.PHONY: all run play web serve install uninstall test web-test lint web-lint lint-strict sync-soak netplay-soak pad-test fuzz \
	balance solve prove bench counts web-bench gallery debug package cross-test setup clean help

all: ## Build the core into dist/ (platform=NAME for another machine)
	@bash packaging/build-core.sh '$(platform)'

run: all ## Play in RetroArch (CONTENT=file or CONFIG=file)
	@bash packaging/run.sh

play: ## Play the desktop game (CONTENT=file or CONFIG=file)
	@$(WITH) rust desktop -- cargo run --locked --release --features desktop \
		--bin hedgebloom-desktop -- $(if $(GAME),"$$HEDGEBLOOM_CONTENT")

web: ## Build the browser game into dist/web
	@bash packaging/web.sh dist/web

serve: web ## Play it in a browser, from this machine (PORT=8060)
	@$(WITH) node -- node web/serve.js dist/web $(PORT)

install: all ## Add the core to your own RetroArch
	@sh packaging/install.sh

uninstall: ## Take it out again
	@sh packaging/install.sh --uninstall

test: ## Run every test, those in real RetroArch and Chromium too
	@$(WITH) rust retroarch headless testing scanner desktop -- cargo test --locked --all-features --no-fail-fast
	@$(MAKE) --no-print-directory web-test

web-test: ## Only the browser game's tests (ONLY=pattern picks some by name)
	@bash packaging/web.sh target/web/site web-test
	@$(WITH) node-modules chromium -- node --test-reporter=spec $(if $(ONLY),--test-name-pattern='$(ONLY)') web/tests/main.js

web-lint: ## Only the checks of the page's script
	@$(WITH) node-modules -- npm run --silent --prefix web lint

lint: web-lint ## Check formatting, clippy, shellcheck, and the page's script and its types
	@$(WITH) rust linters -- cargo fmt --check
	@$(WITH) rust desktop -- $(CLIPPY)
	@$(WITH) -- shellcheck -x $(SCRIPTS)

lint-strict: lint ## The same, with clippy's pedantic group
	@$(WITH) rust -- $(CLIPPY) -W clippy::pedantic $(CASTS)

sync-soak: ## A million frames of rollbacks, in every mode
	@HEDGEBLOOM_SYNC_FRAMES=1000000 $(WITH) rust -- cargo test --locked --test core sync -- --nocapture

netplay-soak: ## RetroArch processes over a slow link, in every mode, five minutes a test
	@HEDGEBLOOM_NETPLAY_SECONDS=300 $(WITH) rust retroarch testing -- \
		cargo test --locked --test retroarch slow_link -- --nocapture

pad-test: ## Work the desktop game with virtual pads, in an emulated machine
	@$(WITH) rust headless testing desktop -- cargo test --locked --features desktop --test desktop \
		--config 'target."cfg(unix)".runner = ["bash", "tests/pads/machine.sh"]' \
		-- pads:: --ignored --test-threads=1

fuzz: ## Fuzz every file format (FUZZ_SECONDS=600 each)
	@$(WITH) rust fuzzer -- bash tests/fuzz/run.sh $(FUZZ_SECONDS)

balance: ## Let the bots play, and print how they fare
	@$(WITH) rust -- cargo bench --locked --bench balance

solve: ## Search for a replay that finishes each garden (CONTENT=file), into dist/solutions
	@$(WITH) rust -- cargo run --locked --release --example solve -- dist/solutions $(if $(GAME),"$$HEDGEBLOOM_CONTENT")

prove: ## Find the replays in tests/solutions anew (GARDENS=files; RETARGET=1 sets their targets first)
	@$(WITH) rust -- cargo run --locked --release --example prove -- $(if $(RETARGET),--retarget) $(or $(GARDENS),assets/estate/*/*.hedge)

bench: all ## Time frames and loading (CORES="a.so b.so" times other cores, BASELINE=old.so an earlier build)
	@HEDGEBLOOM_CORE=$(CORE) HEDGEBLOOM_BASELINE='$(BASELINE)' $(WITH) rust -- cargo bench --locked --bench frame -- $(CORES)
	@$(WITH) rust -- cargo bench --locked --bench load
	@$(MAKE) --no-print-directory counts

counts: ## Count the instructions in frames, for x86-64 and ARMv7
	@bash packaging/counts.sh

web-bench: all web ## Time frames in Chromium beside the core's, and six times slower
	@cc -O2 packaging/replay.c -ldl -o target/web/replay
	@echo >target/web/Hedgebloom.hedge
	@HEDGEBLOOM_SITE=dist/web $(WITH) node-modules chromium -- node web/tests/bench.js target/web/replay $(CORE) target/web/Hedgebloom.hedge

gallery: ## Draw every screen and sprite, and record every tune, into dist/gallery
	@$(WITH) rust -- cargo run --locked --release --example gallery -- dist/gallery

debug: ## Run a debug build in RetroArch under gdb
	@bash packaging/run.sh --debug

package: ## Write the zips for every system into dist/packages
	@bash packaging/package.sh

cross-test: package ## Check that every packaged core plays the same game
	@bash packaging/cross-test.sh

setup: ## Install the tools for building, running, testing and debugging
	@$(WITH) rust linters retroarch headless testing scanner desktop debugger -- cargo fetch --locked

clean: ## Remove what was built; scores and settings stay
	rm -rf dist target tests/fuzz/target

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile
