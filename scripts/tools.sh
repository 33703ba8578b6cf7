# shellcheck shell=bash
# Finds or installs the project's tools. The other scripts source this file, and call the `need_*` they use.
# Each tool is taken from PATH, else from conda-forge if micromamba is there, else from its own installer.

readonly OLDEST_RUST=1.88.0 CONDA_RUST=1.96.0 TRUNK=0.21.14 BINARYEN=121 OLDEST_NODE=20.19.0
readonly WASM=wasm32-unknown-unknown

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/freeplay
# The cache comes first, as it holds only what was missing from PATH or too old there.
export PATH=$CACHE/conda/bin:$CACHE/bin:$CACHE/npm/node_modules/.bin:$ROOT/end2end/node_modules/.bin:$PATH
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$ROOT/target}
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1; }

# at_least TOOL VERSION
at_least() {
  local found
  found=$(version_of "$1") || true
  [[ -n $found && $(printf '%s\n' "$2" "$found" | sort -V | head -n 1) == "$2" ]]
}

from_conda() {
  has micromamba || return 1
  say "Installing $* from conda-forge into $CACHE"
  local verb=create
  [[ -d $CACHE/conda/conda-meta ]] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$CACHE/conda" --channel conda-forge "$@" >&2 && hash -r
}

rust_from_conda() { from_conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"; }

from_rustup() {
  has rustup || return 1
  say "Running rustup $*"
  rustup "$@" >&2
}

# from_cargo CRATE@VERSION [FLAGS…]
from_cargo() {
  say "Compiling $1 into $CACHE. This takes a few minutes, once."
  local scratch=$CACHE/cargo-install
  CARGO_TARGET_DIR=$scratch cargo install --force --root "$CACHE" "$@" >&2 && rm -rf "$scratch" && hash -r
}

need_rust() {
  has cc || fail "Rust needs a C linker (cc). Install build-essential, or Xcode's command line tools."
  at_least rustc $OLDEST_RUST && has cargo || rust_from_conda ||
    fail "Rust $OLDEST_RUST or later is missing. Install it from https://rustup.rs, or run 'rustup update'."
}

need_wasm_target() {
  need_rust
  [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]] || rust_from_conda || from_rustup target add $WASM ||
    fail "Rust's $WASM target is missing, and neither micromamba nor rustup could install it."
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } &>/dev/null || rust_from_conda ||
    from_rustup component add clippy rustfmt ||
    fail "clippy or rustfmt is missing, and neither micromamba nor rustup could install it."
}

# The tool and the crate must be of exactly the same version.
need_wasm_bindgen() {
  local wanted
  wanted=$(grep -A 1 '^name = "wasm-bindgen"$' "$ROOT/Cargo.lock" | grep -oE '[0-9]+(\.[0-9]+)+')
  [[ $(version_of wasm-bindgen) == "$wanted" ]] ||
    from_cargo "wasm-bindgen-cli@$wanted" --bin wasm-bindgen --debug ||
    fail "wasm-bindgen $wanted is missing, and 'cargo install wasm-bindgen-cli@$wanted' failed."
}

# Trunk, and the tools that it runs.
need_trunk() {
  need_wasm_target
  need_wasm_bindgen
  at_least trunk 0.21.0 || from_conda "trunk=$TRUNK" || from_cargo "trunk@$TRUNK" --locked ||
    fail "Trunk is missing, and could not be installed. See https://trunkrs.dev."
}

need_node() {
  at_least node $OLDEST_NODE && has npm || from_conda nodejs=22 ||
    fail "Node.js $OLDEST_NODE or later is missing. Install it from https://nodejs.org." \
      "('scripts/serve --dev' works without it.)"
}

need_node_packages() {
  need_node
  local lock=$ROOT/end2end/package-lock.json installed=$ROOT/end2end/node_modules/.installed-lock.json
  cmp -s "$lock" "$installed" && return
  say "Installing the JavaScript tools into end2end/node_modules"
  (cd "$ROOT/end2end" && npm ci --ignore-scripts --no-audit --no-fund >&2) || fail "'npm ci' failed in end2end/."
  cp "$lock" "$installed"
}

need_binaryen() {
  at_least wasm-opt $BINARYEN && has wasm-merge || from_conda "binaryen=$BINARYEN" || {
    need_node
    say "Installing Binaryen $BINARYEN from npm into $CACHE"
    npm install --prefix "$CACHE/npm" --no-audit --no-fund "binaryen@$BINARYEN" >&2
  } || fail "wasm-opt and wasm-merge (Binaryen $BINARYEN or later) are missing, and could not be installed."
}

# What `site` runs. esbuild is one of the Node packages.
need_site_tools() {
  need_node_packages
  need_binaryen
  need_wasm_bindgen
}

need_shellcheck() {
  has shellcheck || from_conda shellcheck || fail "shellcheck is missing. Install it with your package manager."
}

# The same order as end2end/support/chromium.ts.
need_chromium() {
  [[ -n ${FREEPLAY_CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome ||
    has google-chrome-stable || { say "Fetching Playwright's Chromium" && playwright install chromium >&2; } ||
    fail "Chromium is missing. Install it with your package manager, or set FREEPLAY_CHROMIUM to its path."
}
