# shellcheck shell=bash
# Puts the build's tools on PATH. A missing tool is installed in the user's cache folder, from
# conda-forge if a conda is available, and otherwise with its language's own installer.
# macOS has bash 3.2, so these scripts use nothing newer.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/mancala"
export PATH="$tools/cargo/bin:$tools/conda/bin:$PWD/scripts/binaryen/node_modules/.bin:$PATH"
wasm=wasm32-unknown-unknown
# Cargo would use these in place of the flags in .cargo/config.toml, and rebuild everything.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
# Trunk rejects the usual NO_COLOR=1, and accepts only true or false.
[[ -z "${NO_COLOR:-}" ]] || export NO_COLOR=true

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Succeeds if the program $1 exists and its version is at least $2.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  [[ "$(printf '%s\n' "$found" "$2" | sort -t . -k 1,1n -k 2,2n -k 3,3n | sed -n 1p)" == "$2" ]]
}

from_conda() {
  local conda verb=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [[ -d "$tools/conda/conda-meta" ]] && verb=install
  say "Installing $* from conda-forge into $tools"
  "$conda" "$verb" --yes --quiet --prefix "$tools/conda" --override-channels --channel conda-forge "$@" &&
    hash -r
}

from_crates() {
  say "Building $1 $2 into $tools (a few minutes, once)"
  cargo install "$1" --version "$2" --root "$tools/cargo" --force --debug \
    --config profile.dev.debug=false "${@:3}"
  hash -r
}

# Installs the npm packages of the folder $1, unless they are newer than its lock file.
from_npm() {
  [[ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]] && return
  say "Installing the npm packages of $1/"
  npm --prefix "$1" ci --no-audit --no-fund --loglevel error
  hash -r
}

has_rust() {
  has_version rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" &&
    [[ -d "$(rustc --print target-libdir --target "$wasm")" ]]
}

need_build_tools() {
  has_rust || { has rustup && rustup target add "$wasm" && has_rust; } ||
    from_conda rust=1.96.0 "rust-std-$wasm=1.96.0" ||
    fail "a recent Rust with the $wasm target is needed: run rustup update, or install micromamba"
  has_version node 20.19 || from_conda nodejs=22 || fail "Node.js 20.19 or later is needed"
  has_version wasm-metadce 121 || from_conda binaryen || from_npm scripts/binaryen

  # GCC 16 and Clang 22 cannot compile the AVX-512 code of Trunk's libdeflate. These flags omit it.
  local lacks=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  has_version trunk 0.21 || from_conda 'trunk>=0.21' ||
    CFLAGS="${CFLAGS:-} ${lacks}_AVX512VNNI ${lacks}_VPCLMULQDQ" from_crates trunk 0.21.14 --locked

  # wasm-bindgen's CLI must have the crate's version. Its default feature is an unused TLS stack.
  local bindgen
  bindgen=$(grep -A 1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [[ "$(wasm-bindgen-test-runner --version 2>/dev/null)" == *" $bindgen"* ]] ||
    from_crates wasm-bindgen-cli "$bindgen" --locked --no-default-features

  # Leptos's splitter. It has no --version, so ask Cargo what it has installed.
  [[ "$(cargo install --list --root "$tools/cargo")" == *"wasm_split_cli_support v0.2.4:"* ]] ||
    from_crates wasm_split_cli_support 0.2.4 --locked --features build-binary

  from_npm scripts
  cargo fetch --locked --quiet
}
