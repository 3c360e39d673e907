# shellcheck shell=bash
# Finds the browsers that the tests drive, and names each in a variable: CHROMIUM, CHROMEDRIVER,
# FIREFOX, and for WebKit WEBKITDRIVER, MINIBROWSER and XVFB_RUN. One that is missing is left empty.
# So is NTFY, the relay.
# shellcheck source=scripts/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"
# shellcheck source=scripts/ntfy.sh
source scripts/ntfy.sh

# Ubuntu's browsers are snaps, which cannot read the profile that a test makes for them.
is_snap() { [[ "$1" == /snap/* ]] || head -c 4096 "$1" | LC_ALL=C grep -a /snap/bin >/dev/null; }

# Sets the variable named $1 to the first of the other arguments that is a program, unless it is set.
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
  local playwrights
  playwrights=$(cd end2end && node -p 'require("playwright-core").chromium.executablePath()')
  locate CHROMIUM chromium chromium-browser google-chrome "$playwrights" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  locate CHROMEDRIVER chromedriver
  locate FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
  locate WEBKITDRIVER WebKitWebDriver
  locate MINIBROWSER /usr/lib/*/webkit2gtk-4.?/MiniBrowser
  locate XVFB_RUN xvfb-run
}

has_webkit() { [[ -n "$WEBKITDRIVER" && -n "$MINIBROWSER" && -n "$XVFB_RUN" ]] && has xauth; }

# What apt could add. Of the systems that have it, only Debian packages the first three.
missing_packages() {
  if grep -qsx ID=debian /etc/os-release; then
    [[ -n "$CHROMIUM" ]] || echo chromium
    [[ -n "$CHROMEDRIVER" ]] || echo chromium-driver
    [[ -n "$FIREFOX" ]] || echo firefox-esr
  fi
  has_webkit || echo webkit2gtk-driver xvfb xauth
  # Without its letters, Japanese takes too little room for the tests of cut text to mean anything.
  [[ -n "$(fc-list :lang=ja 2>/dev/null)" ]] || echo fonts-noto-cjk
}

# apt changes the whole system, so it runs only in CI or with the user's consent.
offer_apt() {
  local packages answer as_root=env
  packages=$(missing_packages | tr '\n' ' ')
  [[ -n "$packages" ]] && has apt-get || return 0
  if [[ -z "${CI:-}" ]]; then
    [[ -t 0 ]] || return 0
    read -r -p "Some browser tests need these packages: $packages- install them with apt? [y/N] " answer
    [[ "$answer" == [yY]* ]] || return 0
  fi
  [[ "$(id -u)" == 0 ]] || as_root=sudo
  say "Installing $packages"
  # shellcheck disable=SC2086 # One word a package.
  { "$as_root" apt-get update -qq &&
    "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages >/dev/null; } ||
    say "apt could not install them"
}

# A line for each kind of test that cannot run here, with how to add it.
list_skipped() {
  [[ -n "$CHROMIUM" ]] ||
    echo "Most browser tests: install Chromium or Chrome, or run: (cd end2end && npx playwright install chromium)"
  [[ -n "$CHROMEDRIVER" ]] ||
    echo "The component tests: put your browser's chromedriver on PATH (Debian: chromium-driver; Homebrew: chromedriver)"
  [[ -n "$FIREFOX" ]] ||
    echo "The game in Firefox: install Firefox, not as a snap, or install micromamba"
  [[ -n "$NTFY" ]] ||
    echo "Live games, on Linux only: install ntfy, or install micromamba"
  has_webkit ||
    echo "The game in WebKit, on Linux only: sudo apt-get install webkit2gtk-driver xvfb xauth"
}

find_browsers() {
  from_npm end2end
  locate_browsers
  offer_apt
  locate_browsers
  if [[ -z "$FIREFOX" ]] && from_conda firefox; then locate_browsers; fi
  has_webkit || export WEBKITDRIVER=
  find_ntfy
  [[ -z "${CI:-}" || -z "$(list_skipped)" ]] || fail "CI skips nothing, and cannot run:"$'\n'"$(list_skipped)"
}
