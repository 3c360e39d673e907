# shellcheck shell=bash
# Puts the build's tools on PATH, and installs those that are missing. It prefers what is already
# installed, then rustup, then conda-forge, and keeps what it adds in the user's cache folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/mancala"
export PATH="$tools/cargo/bin:$tools/conda/bin:$tools/npm/node_modules/.bin:$PATH"
wasm=wasm32-unknown-unknown
# Trunk stops at the usual NO_COLOR=1.
[[ -z "${NO_COLOR:-}" ]] || export NO_COLOR=true

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Succeeds if the version $1 is at least $2.
at_least() { [[ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" == "$2" ]]; }

from_conda() {
  local conda verb=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [[ -d "$tools/conda/conda-meta" ]] && verb=install
  say "Installing $* from conda-forge into $tools"
  "$conda" "$verb" --yes --quiet --prefix "$tools/conda" --override-channels --channel conda-forge "$@"
  hash -r
}

from_crates() {
  say "Building $1 $2 into $tools (a few minutes, once)"
  cargo install "$1" --version "$2" --root "$tools/cargo" --debug --config profile.dev.debug=false \
    "${@:3}"
  hash -r
}

from_apt() {
  has apt-get || return 1
  local as_root=()
  [[ "$(id -u)" == 0 ]] || as_root=(sudo)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_is_ready() {
  has rustc &&
    at_least "$(rustc --version | cut -d ' ' -f 2)" "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" &&
    [[ -d "$(rustc --print target-libdir --target "$wasm")" ]]
}

need_rust() {
  rust_is_ready && return
  if has rustup; then
    say "Asking rustup for the $wasm target"
    rustup target add "$wasm" && rust_is_ready && return
  fi
  from_conda rust=1.96.0 "rust-std-$wasm=1.96.0" ||
    fail "a recent Rust with the $wasm target is needed: install or update rustup, or install micromamba"
}

need_node() {
  has node && at_least "$(node --version)" v20.19 && return
  from_conda 'nodejs=22' || fail "Node.js 20.19 or later is needed"
}

need_packages() {
  [[ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]] && return
  say "Installing the npm packages of $1/"
  npm --prefix "$1" ci --no-audit --no-fund --loglevel error
}

# The release that wasm-bindgen's makers publish for this system, if it can be reached.
bindgen_from_makers() {
  local system name
  case "$(uname -sm)" in
    "Linux x86_64") system=x86_64-unknown-linux-musl ;;
    "Linux aarch64") system=aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") system=x86_64-apple-darwin ;;
    "Darwin arm64") system=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  name="wasm-bindgen-$1-$system"
  say "Fetching $name into $tools"
  mkdir -p "$tools/cargo/bin"
  curl --fail --silent --location --connect-timeout 5 \
    "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$1/$name.tar.gz" |
    tar -xzf - -C "$tools/cargo/bin" --strip-components 1 2>/dev/null
}

# $1 is one of wasm-bindgen's commands, which must be the same version as the crate. They share
# their code, so all are installed at once.
need_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  [[ "$("$1" --version 2>/dev/null)" == "$1 $version"* ]] && return
  # Its default feature is a TLS stack, which takes longest to build and which we never use.
  bindgen_from_makers "$version" ||
    from_crates wasm-bindgen-cli "$version" --force --no-default-features
}

need_build_tools() {
  need_rust
  need_node
  { has trunk && at_least "$(trunk --version | cut -d ' ' -f 2)" 0.21; } ||
    from_conda 'trunk>=0.21' || from_crates trunk 0.21.14 --locked
  if ! { has wasm-metadce && at_least "$(wasm-opt --version | cut -d ' ' -f 3)" 121; }; then
    from_conda binaryen || {
      say "Installing binaryen from npm into $tools"
      npm install --prefix "$tools/npm" --no-audit --no-fund binaryen@121
    }
  fi
  need_bindgen wasm-bindgen
  need_packages scripts
  cargo fetch --locked --quiet
}

# Sets the variable named $1 to the first of the other arguments that is a program, unless it is set.
locate() {
  local name=$1 program
  shift
  for program in "${!name:-}" "$@"; do
    if [[ -n "$program" ]] && has "$program"; then
      export "$name=$(command -v "$program")"
      return
    fi
  done
  return 1
}

# $1 is a variable, $2 a Debian package, and the rest are the names that its program goes by.
need_program() {
  locate "$1" "${@:3}" || { from_apt "$2" && locate "$1" "${@:3}"; } ||
    fail "$3 is needed for the tests: install it, or set $1 to its path"
}

need_browsers() {
  need_program CHROMIUM chromium chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  need_program CHROMEDRIVER chromium-driver chromedriver
  need_program FIREFOX firefox-esr firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox
  need_bindgen wasm-bindgen-test-runner
  # WebKit's driver exists only on Linux. Elsewhere its test is skipped.
  if [[ "$(uname)" == Linux ]]; then
    need_program WEBKITDRIVER webkit2gtk-driver WebKitWebDriver
    need_program XVFB_RUN xvfb xvfb-run
    has xauth || from_apt xauth
  fi
  need_packages end2end
}
