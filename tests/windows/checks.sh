# shellcheck shell=bash
# What the scripts here share. They expect the Wine and the display of run_under_wine.sh.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Waits until a command succeeds. The limit is against hanging; it measures nothing.
eventually() {
  local deadline=$((SECONDS + ${PATIENCE:-120}))
  until "$@"; do
    ((SECONDS < deadline)) || fail "$*"
    sleep 0.2
  done
}

windows_user=${WINEPREFIX:?}/drive_c/users/$(id -un)
# shellcheck disable=SC2034 # the scripts use it
app_data=$windows_user/AppData/Roaming/Sokoscope
