# shellcheck shell=bash
# Finds ntfy, the relay for live games, or installs it from conda-forge. It needs tools.sh.

# Its builds for macOS and Windows can only subscribe and publish.
can_serve() { has ntfy && ntfy --help 2>/dev/null | grep -Eq '^ +serve '; }

# Names the program in NTFY, which is left empty if there is none that can serve.
find_ntfy() {
  export NTFY=
  can_serve || { [[ "$(uname)" == Linux ]] && from_conda ntfy && can_serve; } || return 0
  NTFY=$(command -v ntfy)
}
