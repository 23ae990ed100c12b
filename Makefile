# Each target fetches the tools that it lacks. docs/development.md explains them.

SHELL := bash
.DEFAULT_GOAL := run

PREFIX ?= $(HOME)/.local
CARGO_TARGET_DIR ?= target
export CALCUDOKU_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/calcudoku
export PATH := $(CALCUDOKU_TOOLS)/rust/bin:$(PATH):$(CALCUDOKU_TOOLS)/ruff/bin:$(CALCUDOKU_TOOLS)/shellcheck/bin
export PATH := $(CALCUDOKU_TOOLS)/node/bin:$(PATH):$(CALCUDOKU_TOOLS)/firefox/bin
export PATH := $(PATH):$(CALCUDOKU_TOOLS)/geckodriver/bin:$(CALCUDOKU_TOOLS)/poppler/bin

CLIPPY := cargo clippy --locked --all-targets
ARCHIVE = calcudoku-$(lastword $(shell dist/calcudoku --version))-$(shell uname -sm | tr 'A-Z ' 'a-z-')

.PHONY: run dev dist install archive test lint test-rust test-browser bench format

run: dist
	dist/calcudoku serve

dev: setup-rust
	cargo run --locked -- serve

dist: setup-rust
	@echo "Building the site. The first time takes a few minutes."
	cargo build --locked --release
	mkdir -p dist
	install $(CARGO_TARGET_DIR)/release/calcudoku dist/calcudoku

install: dist
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install dist/calcudoku "$(DESTDIR)$(PREFIX)/bin/calcudoku"

archive: dist
	rm -rf dist/$(ARCHIVE)
	mkdir dist/$(ARCHIVE)
	cp -R dist/calcudoku docs README.md CHANGELOG.md LICENSE-* dist/$(ARCHIVE)
	mkdir -p dist/$(ARCHIVE)/public/fonts
	cp public/fonts/OFL.txt dist/$(ARCHIVE)/public/fonts
	tar -C dist -czf dist/$(ARCHIVE).tar.gz $(ARCHIVE)
	rm -r dist/$(ARCHIVE)

test: lint test-rust test-browser

lint: setup-rust setup-linters setup-node
	cargo fmt --all --check
	$(CLIPPY) --workspace --no-default-features -- -D warnings
	$(CLIPPY) --package calcudoku-bundler --features site -- -D warnings
	$(CLIPPY) --package calcudoku-web --features hydrate --target wasm32-unknown-unknown -- -D warnings
	shellcheck scripts/* .ci/run
	ruff check --no-cache .
	ruff format --no-cache --check .
	npm --prefix end2end run --silent lint

test-rust: setup-rust
	cargo test --locked --workspace --no-default-features

test-browser: dist setup-node setup-browser
	npm --prefix end2end test

# PUZZLES names files of published puzzles, one a line; ONLY, some parts of bench/run.py.
bench: dist setup-chromium setup-peers
	PATH="$$PATH:/usr/games" $(CALCUDOKU_TOOLS)/ortools/bin/python bench/run.py $(PUZZLES) $(ONLY:%=--only %)

format: setup-rust setup-linters setup-node
	cargo fmt --all
	ruff format --no-cache .
	npm --prefix end2end run --silent format

setup-chromium setup-browser: setup-node

.PHONY: setup-rust setup-linters setup-node setup-chromium setup-browser setup-peers
setup-rust setup-linters setup-node setup-chromium setup-browser setup-peers:
	@scripts/setup $(@:setup-%=%)
