# shellcheck shell=bash
# Finds the programs that the browser tests need, and exports their paths: CHROMIUM, CHROMEDRIVER,
# NTFY (the relay), FIREFOX, and for WebKit WEBKITDRIVER, MINIBROWSER and XVFB_RUN. The variable of a
# missing program is empty. Several functions take a suite, `everyday` or `all`. Only `all` needs
# Firefox, WebKit and Japanese fonts.
# shellcheck source=scripts/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"
# shellcheck source=scripts/ntfy.sh
source scripts/ntfy.sh

# Ubuntu's browsers are snaps, which cannot read the profile that a test makes for them.
is_snap() { [[ "$1" == /snap/* ]] || head -c 4096 "$1" | LC_ALL=C grep -a /snap/bin >/dev/null; }

# Unless the variable named $1 is set, sets it to the path of the first program that exists in $2….
locate() {
  local name=$1 program found
  shift
  [[ -z "${!name:-}" ]] || return 0
  export "$name="
  for program in "$@"; do
    if found=$(command -v "$program") && ! is_snap "$found"; then
      export "$name=$found"
      return
    fi
  done
}

locate_browsers() {
  local playwright_chromium
  playwright_chromium=$(cd end2end && node -p 'require("playwright-core").chromium.executablePath()')
  locate CHROMIUM chromium chromium-browser google-chrome "$playwright_chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  locate CHROMEDRIVER chromedriver
  locate FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
  locate WEBKITDRIVER WebKitWebDriver
  locate MINIBROWSER /usr/lib/*/webkit2gtk-4.?/MiniBrowser
  locate XVFB_RUN xvfb-run
}

has_webkit() { [[ -n "$WEBKITDRIVER" && -n "$MINIBROWSER" && -n "$XVFB_RUN" ]] && has xauth; }

# Prints the apt packages that the suite $1 lacks. Ubuntu packages Chromium and Firefox only as snaps.
missing_packages() {
  if grep -qsx ID=debian /etc/os-release; then
    [[ -n "$CHROMIUM" ]] || echo chromium
    [[ -n "$CHROMEDRIVER" ]] || echo chromium-driver
    [[ -n "$FIREFOX" || "$1" != all ]] || echo firefox-esr
  fi
  [[ "$1" == all ]] || return 0
  has_webkit || echo webkit2gtk-driver xvfb xauth
  # Without a Japanese font the text is too narrow, and the tests for cut-off text prove nothing.
  [[ -n "$(fc-list :lang=ja 2>/dev/null)" ]] || echo fonts-noto-cjk
}

# apt changes the whole system, so it runs only in CI or with the user's consent.
offer_apt() {
  local packages answer as_root=env
  packages=$(missing_packages "$1" | tr '\n' ' ')
  [[ -n "$packages" ]] && has apt-get || return 0
  if [[ -z "${CI:-}" ]]; then
    [[ -t 0 ]] || return 0
    read -r -p "Some browser tests need these packages: $packages- install them with apt? [y/N] " answer
    [[ "$answer" == [yY]* ]] || return 0
  fi
  [[ "$(id -u)" == 0 ]] || as_root=sudo
  say "Installing $packages"
  # shellcheck disable=SC2086 # The list is split into one argument for each package.
  { "$as_root" apt-get update -qq &&
    "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages >/dev/null; } ||
    say "apt could not install them"
}

# Prints a line for each part of the suite $1 that cannot run here, saying what to install.
list_skipped() {
  [[ -n "$CHROMIUM" ]] ||
    echo "Most browser tests: install Chromium or Chrome, or run: (cd end2end && npx playwright install chromium)"
  [[ -n "$CHROMEDRIVER" ]] ||
    echo "The component tests: put your browser's chromedriver on PATH (Debian: chromium-driver; Homebrew: chromedriver)"
  [[ -n "$NTFY" ]] ||
    echo "Live games, on Linux only: install ntfy, or install micromamba"
  [[ "$1" == all ]] || return 0
  [[ -n "$FIREFOX" ]] ||
    echo "The game in Firefox: install Firefox, not as a snap, or install micromamba"
  has_webkit ||
    echo "The game in WebKit, on Linux only: sudo apt-get install webkit2gtk-driver xvfb xauth"
}

# Finds or installs what the suite $1 needs.
find_browsers() {
  local skipped
  from_npm end2end
  locate_browsers
  offer_apt "$1"
  locate_browsers
  if [[ "$1" == all && -z "$FIREFOX" ]] && from_conda firefox; then locate_browsers; fi
  has_webkit || export WEBKITDRIVER=
  find_ntfy
  skipped=$(list_skipped "$1")
  [[ -z "${CI:-}" || -z "$skipped" ]] || fail "CI skips nothing, and cannot run:"$'\n'"$skipped"
}
