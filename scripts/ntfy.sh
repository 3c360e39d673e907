# shellcheck shell=bash
# Finds ntfy, the relay for live games, or installs it from conda-forge. Source tools.sh first.

# ntfy's builds for macOS and Windows are only clients, with no `serve` command.
# `grep -q` would exit at the first match, and ntfy could then fail with SIGPIPE.
has_ntfy_server() { has ntfy && ntfy --help 2>/dev/null | grep -E '^ +serve ' >/dev/null; }

# Exports ntfy's path as NTFY, which is empty if there is no ntfy that can serve.
find_ntfy() {
  export NTFY=
  has_ntfy_server || { [[ "$(uname)" == Linux ]] && from_conda ntfy && has_ntfy_server; } || return 0
  NTFY=$(command -v ntfy)
}
