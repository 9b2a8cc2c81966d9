# `make run` and `make test` install what they lack. They need Rust (by rustup) and Node.js.

AGATHA_CACHE ?= $(HOME)/.cache/agatha
PORT ?= 8080

export CARGO_TARGET_DIR := $(AGATHA_CACHE)/target
export AGATHA_MODELS ?= $(AGATHA_CACHE)/models
export AGATHA := $(CARGO_TARGET_DIR)/release/agatha
export AGATHA_PEERS := $(AGATHA_CACHE)/peers
export AGATHA_CACHE

WASM := wasm32-unknown-unknown
ENGINE := --locked --lib --target $(WASM) --release
GPU := --locked --lib --target $(WASM) --profile gpu --features webgpu
BINDGEN := $(AGATHA_CACHE)/tools/bin/wasm-bindgen
BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/[^0-9.]//gp;}' Cargo.lock)
BIND := $(BINDGEN) --target web --omit-default-module-path --remove-name-section --out-dir www/generated
SOURCES := Cargo.toml Cargo.lock $(shell find src locales recipes models -name '*.rs' -o -name engine.ftl -o -name cards.ftl -o -name '*.wgsl' -o -name '*.toml')
MODULES := www/generated/engine.js www/generated/gpu.js
# The page trains no network, and so has no use for EfficientNet's published weights.
WEIGHTS := $(shell sed -n '/efficientnet/d; s|^name = "\(.*\)"|www/generated/\1.bin|p' models/backbones.toml)
MESSAGE_TYPES := www/generated/messages.d.ts
PACKAGE := www/generated/package
NPM := www/node_modules/.package-lock.json
BIN := $(CURDIR)/www/node_modules/.bin

.PHONY: run test lint format dist package installs bench reproduce models squeezenet command wasm-tools browser
.DELETE_ON_ERROR:

run: dist
	cd www && $(BIN)/vite preview --port $(PORT)

# Built without the tests, the command would have other features in its libraries, and much would be compiled twice.
test: TARGETS = --bins --tests
test: lint package command browser
	cargo test --locked --release
	cd www && $(BIN)/playwright test --project tests

lint: $(NPM) $(MODULES) $(MESSAGE_TYPES) | wasm-tools
	cargo fmt --check
	cargo clippy --locked --release --all-targets -- -D warnings
	cargo clippy $(ENGINE) -- -D warnings
	cargo clippy $(GPU) -- -D warnings
	$(BIN)/prettier --config www/package.json --check www benches
	$(BIN)/eslint --config www/eslint.config.js --max-warnings 0 www benches
	$(BIN)/tsc --project www
	$(BIN)/tsc --project www/npm --noEmit

format: $(NPM)
	cargo fmt
	$(BIN)/prettier --config www/package.json --write www benches

dist: $(NPM) $(MODULES) $(WEIGHTS)
	cd www && $(BIN)/vite build

# The npm package, as agatha-engine-VERSION.tgz. It has no model that is for research only.
package: dist
	rm -rf $(PACKAGE)
	mkdir -p $(PACKAGE)/generated $(PACKAGE)/models
	$(BIN)/tsc --project www/npm
	cp www/npm/package.json www/npm/README.md dist/licences.txt LICENSE-* $(PACKAGE)
	cp $(addprefix www/generated/,engine.js engine.d.ts engine_bg.wasm dinov2-small.bin) $(PACKAGE)/generated
	cp $(patsubst %,models/%.agatha,ultrasound mammography idc) $(PACKAGE)/models
	npm pack --silent ./$(PACKAGE)

installs:
	tests/installs.sh

bench: dist command browser $(AGATHA_PEERS)/dinov2.onnx
	AGATHA_FEATURES=$(AGATHA_CACHE)/features cargo bench --locked --bench tuners
	$(MAKE) reproduce ONLY=precision
	cd www && $(BIN)/playwright test --project benches

$(AGATHA_PEERS)/dinov2.onnx: benches/peers/networks.py
	python3 -m venv $(AGATHA_PEERS)/python
	$(AGATHA_PEERS)/python/bin/pip install --quiet --requirement benches/peers/requirements.txt
	$(AGATHA_PEERS)/python/bin/python $< $(AGATHA_PEERS)

reproduce:
	AGATHA_FEATURES=$(AGATHA_CACHE)/features AGATHA_JOURNALS=$(AGATHA_CACHE)/journals \
		cargo bench --locked --bench reproduce -- $(ONLY)

squeezenet:
	cargo run --locked --release --example distil

models: command
	AGATHA_FEATURES=$(AGATHA_CACHE)/features models/train.sh $(TASKS)

command:
	cargo build --locked --release $(TARGETS)

www/generated/engine.js: $(SOURCES) | wasm-tools
	cargo rustc $(ENGINE) --crate-type cdylib
	$(BIND) --out-name engine $(CARGO_TARGET_DIR)/$(WASM)/release/agatha.wasm

www/generated/gpu.js: $(SOURCES) | wasm-tools
	cargo rustc $(GPU) --crate-type cdylib
	$(BIND) --out-name gpu $(CARGO_TARGET_DIR)/$(WASM)/gpu/agatha.wasm

www/generated/%.bin: models/backbones.toml | command
	$(AGATHA) weights --backbone $* $@

$(MESSAGE_TYPES): $(wildcard locales/en/*.ftl) www/build/message-types.ts www/build/messages.ts $(NPM)
	mkdir -p $(@D)
	node www/build/message-types.ts > $@

$(NPM): www/package-lock.json
	cd www && npm ci --include dev

wasm-tools:
	@rustup target list --installed | grep -qx $(WASM) || rustup target add $(WASM)
	@$(BINDGEN) --version 2>/dev/null | grep -qw '$(BINDGEN_VERSION)' || cargo install wasm-bindgen-cli \
		--version $(BINDGEN_VERSION) --bin wasm-bindgen --locked --debug --root $(AGATHA_CACHE)/tools

browser: $(NPM)
	@command -v chromium >/dev/null || $(BIN)/playwright install chromium
