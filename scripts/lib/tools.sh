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

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

update_system_lists() {
  [ -n "${system_lists_updated:-}" ] || as_root apt-get update -qq
  system_lists_updated=1
}

from_system() {
  has apt-get || fail "Please install these, then run the script again: $*"
  update_system_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

system_offers() { has apt-get && update_system_lists && apt-get install --simulate "$@" >/dev/null 2>&1; }

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }

need_rust() {
  has cc || from_system build-essential
  has_wasm_target && return
  if has micromamba; then
    from_conda toolchain rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    return
  fi
  if ! has rustup; then
    # Debian has it only from version 13.
    system_offers rustup || fail "Please install rustup (https://rustup.rs) or micromamba, then run the script again."
    from_system rustup ca-certificates
  fi
  rustc --version >/dev/null 2>&1 || rustup default stable
  rustup target add wasm32-unknown-unknown
}

# need_program COMMAND CONDA_PACKAGE CRATE
need_program() {
  has "$1" && return
  if has micromamba; then from_conda toolchain "$2"; else cargo install --locked "$3" --root "$KOCKA_CACHE"; fi
}

has_node() { has node && has npm && [ "$(node --print 'parseInt(process.versions.node)')" -ge 20 ]; }

need_node() {
  has_node && return
  if has micromamba; then from_conda toolchain nodejs=22; elif ! has npm; then from_system nodejs npm; fi
  has_node || fail "Please install Node.js 20 or later, or micromamba, then run the script again."
}

need_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --ignore-scripts
}

# It must match the crate exactly. With it on PATH, Trunk and wasm-pack download nothing.
need_wasm_bindgen() {
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  # It runs for a second or two even so, and optimising it takes minutes. Its one feature is TLS.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false cargo install wasm-bindgen-cli \
    --version "$version" --debug --no-default-features --root "$KOCKA_CACHE/wasm-bindgen" --force
  hash -r
}

# All that an unshrunk build of the page needs.
need_page_tools() {
  need_rust
  need_program trunk trunk trunk
  need_packages
  need_wasm_bindgen
}

need_site_tools() {
  need_page_tools
  need_program wasm-opt binaryen wasm-opt
}

find_chromium() { command -v chromium || command -v google-chrome; }

# KOCKA_CHROMIUM names the browser, and is set to the one on PATH if it does not.
need_chromium() {
  if [ -z "${KOCKA_CHROMIUM:-}" ]; then
    find_chromium >/dev/null || from_system chromium
    KOCKA_CHROMIUM=$(find_chromium)
  fi
  has "$KOCKA_CHROMIUM" || fail "KOCKA_CHROMIUM is not a program: $KOCKA_CHROMIUM"
  KOCKA_CHROMIUM=$(command -v "$KOCKA_CHROMIUM")
  export KOCKA_CHROMIUM
}

# The wasm tests' runner learns of the browser only from a file.
need_chromedriver() {
  need_chromium
  has chromedriver || from_system chromium-driver
  mkdir -p target
  export WASM_BINDGEN_TEST_WEBDRIVER_JSON="$PWD/target/webdriver.json"
  node --print 'const settings = require("./webdriver.json");
    settings["goog:chromeOptions"].binary = process.env.KOCKA_CHROMIUM;
    JSON.stringify(settings)' >"$WASM_BINDGEN_TEST_WEBDRIVER_JSON"
}

# firefox_from_conda FOLDER PACKAGE...
firefox_from_conda() {
  local firefox="$KOCKA_CACHE/$1/bin/firefox"
  [ -x "$firefox" ] || from_conda "$@"
  # It takes these libraries from the system.
  "$firefox" --version >/dev/null 2>&1 || from_system libgtk-3-0 libasound2-dev libx11-xcb1 libdbus-glib-1-2
}

need_firefox() {
  has firefox && has geckodriver && return
  has micromamba || fail "Please install Firefox and geckodriver, then run the script again."
  firefox_from_conda firefox firefox geckodriver
  export KOCKA_FIREFOX="$KOCKA_CACHE/firefox/bin"
  export PATH="$KOCKA_FIREFOX:$PATH"
}

# The Firefox that package.json names, with the last geckodriver that supports it.
need_oldest_firefox() {
  if ! has micromamba; then
    echo "Without micromamba, the oldest supported Firefox is not tested." >&2
    return
  fi
  local version
  version=$(sed -n 's/.*"firefox >= \([0-9]*\)".*/\1/p' package.json)
  firefox_from_conda "firefox-$version" "firefox=$version" geckodriver=0.35
  export KOCKA_OLDEST_FIREFOX="$KOCKA_CACHE/firefox-$version/bin"
}

need_webkit() {
  has WebKitWebDriver || from_system webkit2gtk-driver
  has xvfb-run || from_system xvfb
  has xauth || from_system xauth
}

# The programs in which people open the page's exports.
need_export_readers() {
  has rsvg-convert || from_system librsvg2-bin
  has pdftoppm || from_system poppler-utils
  kpsewhich pdflatex.ini lmodern.sty booktabs.sty >/dev/null 2>&1 ||
    from_system texlive-latex-base texlive-latex-recommended lmodern
  has soffice || from_system libreoffice-calc-nogui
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
