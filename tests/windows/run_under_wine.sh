#!/usr/bin/env bash
# Builds for Windows and tests the result under Wine. Every step has a time limit.
#
#   tests/windows/run_under_wine.sh FOLDER_OF_THE_LINUX_PROGRAMS [ACCEPT GROUP...]
#
# ACCEPT is a runner of acceptance cases, which is given the groups.
set -euo pipefail
linux=$(realpath "$1")
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/setup.sh"
# shellcheck source=tools/cmake/mingw/wine.sh
source "$root/tools/cmake/mingw/wine.sh"
folder=$root/build-windows

step() { printf '\n-- Windows: %s (%d s in)\n' "$1" "$SECONDS"; }

step "Build"
need_packages wine
rm -rf "$WINEPREFIX"
timeout 2400 "$root/tools/windows" -DSOKOSCOPE_TESTS=ON -DSOKOSCOPE_WERROR=ON \
  -DSOKOSCOPE_PRECOMPILE=OFF

server=''
trap 'stop_wine; kill $server 2>/dev/null || true' EXIT
rm -f "$folder/display.txt"
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$folder/display.txt" 2>/dev/null &
server=$!
for _ in {1..600}; do [[ -s $folder/display.txt ]] || sleep 0.1; done
DISPLAY=:$(<"$folder/display.txt")
export DISPLAY LIBGL_ALWAYS_SOFTWARE=1
unset WAYLAND_DISPLAY
start_wine

step "Unit tests"
# With CI set, they would look at every position of every published solution once more.
env -u CI ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(nproc)" </dev/null

if (($# > 1)); then
  step "Acceptance cases"
  printf '#!/bin/sh\nexec wine %q "$@"\n' "$folder/bin/sokoscope.exe" >"$folder/sokoscope-under-wine"
  chmod +x "$folder/sokoscope-under-wine"
  rm -rf "$folder/cases"
  "$root/tests/windows/cases_for_wine.py" "$(dirname "$2")/cases" "$folder/cases"
  timeout 900 "$2" --program "$folder/sokoscope-under-wine" --cases "$folder/cases" \
    --memory-cap 64 "${@:3}"
fi

step "The zip"
# The tests above can leave Wine without its desktop program, which passes the clipboard on to X.
start_wine
timeout 900 "$root/tests/windows/zip_test.sh" "$folder" "$linux"

step "The installer"
timeout 600 "$root/tests/windows/installer_test.sh" "$folder"
step "Passed"
