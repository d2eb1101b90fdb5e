# shellcheck shell=bash
# Sourced by the scripts. Each need_* uses a tool that is already there, and otherwise installs it,
# into a cache outside the checkout where it can.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

KOCKA_CACHE="${KOCKA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kocka}"
export PATH="$KOCKA_CACHE/toolchain/bin:$KOCKA_CACHE/wasm-bindgen/bin:$PATH:$HOME/.cargo/bin:$KOCKA_CACHE/bin"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder="$KOCKA_CACHE/$1" action=create
  shift
  [ -d "$folder/conda-meta" ] && action=install
  micromamba "$action" --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
  hash -r
}

from_system() {
  has apt-get || fail "Please install these, then run the script again: $*"
  local sudo=sudo
  [ "$(id -u)" = 0 ] && sudo=
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }

need_rust() {
  has cc || from_system build-essential
  has_wasm_target && return
  if has micromamba; then
    from_conda toolchain rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  else
    has rustup || from_system rustup
    rustc --version >/dev/null 2>&1 || rustup default stable
    rustup target add wasm32-unknown-unknown
  fi
}

# need_program COMMAND CONDA_PACKAGE CRATE
need_program() {
  has "$1" && return
  if has micromamba; then from_conda toolchain "$2"; else cargo install --locked "$3" --root "$KOCKA_CACHE"; fi
}

need_node() {
  has node && has npm && return
  if has micromamba; then from_conda toolchain nodejs=22; else from_system nodejs npm; fi
}

need_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --ignore-scripts
}

need_site_tools() {
  need_rust
  need_program trunk trunk trunk
  need_program wasm-opt binaryen wasm-opt
  need_packages
  # It must match the crate exactly. With it on PATH, Trunk and wasm-pack download nothing.
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install wasm-bindgen-cli --version "$version" --root "$KOCKA_CACHE/wasm-bindgen" --force
  hash -r
}

need_chromium() {
  if ! { has chromium || has google-chrome; } || ! has chromedriver; then from_system chromium chromium-driver; fi
  KOCKA_CHROMIUM="${KOCKA_CHROMIUM:-$(command -v chromium || command -v google-chrome)}"
  export KOCKA_CHROMIUM
}

need_firefox() {
  export PATH="$PATH:$KOCKA_CACHE/firefox/bin"
  has firefox && has geckodriver && return
  has micromamba || fail "Please install Firefox and geckodriver, then run the script again."
  from_conda firefox firefox geckodriver
}

need_linters() {
  export PATH="$PATH:$KOCKA_CACHE/lint/bin"
  has actionlint && has shellcheck && return
  has micromamba || fail "Please install actionlint and shellcheck, then run the script again."
  from_conda lint actionlint shellcheck
}

# need_python PACKAGE...: KOCKA_PYTHON is then a Python that has them.
need_python() {
  export KOCKA_PYTHON="$KOCKA_CACHE/python/bin/python"
  if [ ! -x "$KOCKA_CACHE/python/bin/pip" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || from_system python3 python3-venv
    python3 -m venv "$KOCKA_CACHE/python"
  fi
  "$KOCKA_PYTHON" -m pip install --quiet --disable-pip-version-check "$@"
}
