#!/usr/bin/env bash
# Installs silently and uninstalls: installer_test.sh BUILD_FOLDER
set -euo pipefail
# shellcheck source=tests/windows/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
installer=$(echo "$1"/sokoscope-*-setup.exe)
installed=$windows_user/AppData/Local/Programs/Sokoscope
shortcut="$windows_user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Sokoscope.lnk"
classes='HKCU\Software\Classes'
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sokoscope'

# value KEY [NAME]: from the registry; empty where there is none.
value() {
  local name=(/ve)
  (($# == 1)) || name=(/v "$2")
  { wine reg query "$1" "${name[@]}" 2>/dev/null || true; } | tr -d '\r' | sed -n 's/.*REG_[A-Z_]*SZ *//p'
}
has_key() { wine reg query "$1" >/dev/null 2>&1; }
is_uninstalled() { ! has_key "$entry"; }
uninstall() {
  wine "$installed/uninstall.exe" /S # it goes on in a copy of itself
  eventually is_uninstalled
}

# A PATH that is too long for NSIS, a type that another program has, and data of the user's.
path=$(printf '%%SystemDrive%%\\tools\\number-%s;' {1..60})
wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$path" /f >/dev/null
wine reg add "$classes\\.sok" /ve /d Other.Program /f >/dev/null
mkdir -p "$app_data"
echo kept >"$app_data/own.txt"

echo "It installs the programs, the Start menu entry and the file types"
wine "$installer" /S
wine "$installed/sokoscope.exe" lint "$installed/levels" --strict >/dev/null
[[ -s $installed/NOTICES.txt && -s $shortcut ]] || fail "the notices or the shortcut are missing"
[[ $(value "$classes\\.way") == Sokoscope.Replay ]] || fail ".way is not registered"
[[ $(value "$classes\\Sokoscope.Replay\\shell\\open\\command") == '"C:'*'\sokoscope-gui.exe" "%1"' ]] ||
  fail ".way does not open the workbench"
[[ $(value "$classes\\.sok") == Other.Program ]] || fail ".sok was taken from another program"
[[ $(value 'HKCU\Environment' Path) == "$path" ]] || fail "PATH was changed unasked"

echo "Asked twice, it adds itself to PATH once"
wine "$installer" /S /PATH
wine "$installer" /S /PATH
[[ $(value 'HKCU\Environment' Path) == "$path;$(value "$entry" InstallLocation)" ]] ||
  fail "PATH is $(value 'HKCU\Environment' Path)"

echo "It removes all of that, and nothing of the user's"
echo mine >"$installed/levels/mine.xsb"
uninstall
left=$(cd "$installed" && find . -mindepth 1 | sort | xargs)
[[ $left == './levels ./levels/mine.xsb' ]] || fail "the folder still holds $left"
[[ ! -e $shortcut && -s $app_data/own.txt ]] || fail "the shortcut stayed, or the data went"
[[ $(value 'HKCU\Environment' Path) == "$path" ]] || fail "PATH is not as it was"
[[ $(value "$classes\\.sok") == Other.Program ]] || fail ".sok has lost its program"
for key in .way .xsb Sokoscope.Replay Sokoscope.Levels; do
  if has_key "$classes\\$key"; then fail "$key stayed in the registry"; fi
done
rm -r "$installed"
