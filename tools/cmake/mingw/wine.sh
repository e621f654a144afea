# shellcheck shell=bash
# Sets Wine up to run Windows programs in build-windows/wine, away from the user's own prefix.

# Where addresses are random, about one start in 500 finds its heap where Windows's shared data
# belongs, and fails. So the calling script starts again without that, if the system allows it.
if [[ -z ${SOKOSCOPE_FIXED_ADDRESSES:-} ]] && setarch --addr-no-randomize true 2>/dev/null; then
  SOKOSCOPE_FIXED_ADDRESSES=1 exec setarch --addr-no-randomize "$0" "$@"
fi

export WINEPREFIX=${root:?}/build-windows/wine WINEDEBUG=-all
# Or it would offer downloads, and add entries to the desktop's menu.
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=d'
export LC_ALL=C.UTF-8 # Wine reads file names in the locale's encoding

# start_wine: Wine's services keep the streams of the program that starts them, so that a pipe
# from that one would never end. They are started here, and stay until stop_wine.
start_wine() {
  mkdir -p "$WINEPREFIX"
  stop_wine
  wineserver --persistent </dev/null >/dev/null 2>&1
  timeout 600 wineboot --init </dev/null >"$WINEPREFIX.log" 2>&1 || { cat "$WINEPREFIX.log" >&2 && return 1; }
}

stop_wine() {
  wineserver --kill 2>/dev/null || true
  timeout 60 wineserver --wait 2>/dev/null || true
}
