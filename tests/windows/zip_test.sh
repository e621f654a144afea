#!/usr/bin/env bash
# Unpacks the zip and does a user's work with it, with real keys in the real window. Screenshots are
# left in BUILD_FOLDER/screenshots.
#
#   zip_test.sh BUILD_FOLDER FOLDER_OF_THE_LINUX_PROGRAMS
set -euo pipefail
# shellcheck source=tests/windows/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
screenshots=$1/screenshots
log=$1/workbench.log
linux=$2/sokoscope
place="$WINEPREFIX/drive_c/Mes jeux préférés"
rm -rf "$place" "$app_data" "$screenshots"
mkdir "$screenshots"
unzip -q "$1"/sokoscope-*-windows-x64.zip -d "$place"
cd "$place"/sokoscope-*

echo "The programs need only Windows and their own folder, and the workbench opens no console"
for program in sokoscope.exe sokoscope-gui.exe; do
  headers=$(x86_64-w64-mingw32-objdump --private-headers "$program")
  [[ ! $headers =~ DLL\ Name:\ (lib|zlib) ]] || fail "$program needs a DLL of the compiler's"
done
[[ $headers == *'(Windows GUI)'* ]] || fail "the workbench is a console program"
for name in fonts-inter fonts-wqy-microhei libfreetype-dev libimgui-dev; do
  grep -qx "$name" NOTICES.txt || fail "there is no notice of $name"
done

echo "It checks a pack"
wine sokoscope.exe check 'levels\*.xsb' --strict >/dev/null

echo "Solutions and files are the same as on Linux"
solutions() { "$@" solve levels/starter.xsb --node-limit 200000 --time-limit 600 --format json |
    grep -oE '"(solution|nodes)": *[^,}]*'; }
[[ $(solutions wine sokoscope.exe) == "$(solutions "$linux")" && -n $(solutions "$linux") ]] ||
  fail "the solutions differ"
for extension in sok slc json; do
  wine sokoscope.exe convert levels/starter.xsb -o "windows.$extension" >/dev/null
  "$linux" convert levels/starter.xsb -o "linux.$extension" >/dev/null
  cmp "windows.$extension" "linux.$extension"
done

program='' window=''
has_window() { window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | tail -n 1) && [[ -n $window ]]; }
has_ended() { ! kill -0 "$program" 2>/dev/null; }

# With no window manager, nothing else gives a window the keys.
focus() {
  eventually has_window "$1"
  xdotool windowfocus --sync "$window"
}

# keys_copy TEXT KEY...: the keys must be safe to repeat. A copy takes a while to get from Wine to X.
keys_copy() {
  local text
  focus ' - Sokoscope'
  xdotool key --delay 30 "${@:2}"
  sleep 1
  text=$(timeout 5 xclip -selection clipboard -o 2>&1 | tr -d '\r')
  [[ $text == "$1" ]] || { printf 'The clipboard has:\n%s\n' "$text" >&2 && return 1; }
}

launch() {
  wine sokoscope-gui.exe --size 1280x720 "$@" </dev/null >"$log" 2>&1 &
  program=$!
  focus ' - Sokoscope'
}

quit() {
  xdotool key ctrl+q
  eventually has_ended
  wait "$program" || fail "the workbench ended with status $?: $(<"$log")"
}

printf '%s\n' '#######' '#     #' '#@ $ .#' '#     #' '#######' 'Title: 仓库 Room' >salle-é.xsb

echo "A game is won, and saved through the system's dialog"
launch salle-é.xsb
xdotool key --delay 30 Right Right Right ctrl+s
focus '^Save the game$'
xdotool key Return
eventually test -s '仓库 Room.way'
focus ' - Sokoscope'
quit
mv '仓库 Room.way' won.way
"$linux" replay won.way >/dev/null || fail "Linux cannot replay won.way"
"$linux" replay "$app_data"/records/*/*.way >/dev/null || fail "Linux cannot replay the record"

echo "A replay is stepped through"
launch won.way
eventually keys_copy $'#######\n#     #\n#  @$.#\n#     #\n#######' End Left ctrl+c
quit

echo "An edit is saved"
launch salle-é.xsb
xdotool key --delay 30 e F2 End s Return ctrl+s
eventually grep -qx 'Title: 仓库 Rooms' salle-é.xsb
quit

echo "A screenshot shows the frame that was asked for"
for frame in 0 2; do
  wine sokoscope-gui.exe won.way --size 1280x720 --frame "$frame" --screenshot "$screenshots/frame-$frame.png"
  [[ -s $screenshots/frame-$frame.png ]] || fail "there is no screenshot"
done
if cmp -s "$screenshots"/frame-{0,2}.png; then fail "--frame changed nothing"; fi
