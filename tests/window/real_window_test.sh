#!/usr/bin/env bash
# Drives the real window with real keys and a real pointer, on an X server of its own.
#
#   tests/window/real_window_test.sh FOLDER_OF_THE_PROGRAMS
set -euo pipefail
bin=$(realpath "$1")
scratch=$(mktemp -d)
server='' program='' window='' owner=''
trap 'kill -CONT $owner 2>/dev/null || true; kill $program $owner $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config LIBGL_ALWAYS_SOFTWARE=1
export ALSOFT_DRIVERS=null
# Mesa and Fontconfig keep memory to the end. The tests with no window do look for leaks.
export ASAN_OPTIONS=detect_leaks=0
unset WAYLAND_DISPLAY

fail() {
  echo "FAILED: $*" >&2
  grep -v 'Drew frame' stderr.txt >&2 || true
  exit 1
}

# Waits until a command succeeds. The limit is against hanging; it measures nothing.
eventually() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || fail "$* (the clipboard holds: $(clipboard))"
    sleep 0.1
  done
}

clipboard() { timeout 5 xclip -selection clipboard -o 2>/dev/null || true; }
clipboard_is() { [[ $(clipboard) == "$1" ]]; }
title_has() { [[ $(xdotool getwindowname "$window") == *"$1"* ]]; }
has_window() { window=$(xdotool search --onlyvisible --name ' - Sokoscope' 2>/dev/null); }
frames_drawn() { grep -c 'Drew frame' stderr.txt; }
draws_nothing() {
  local before
  before=$(frames_drawn)
  sleep 1.5
  [[ $(frames_drawn) == "$before" ]]
}

launch() {
  "$bin/sokoscope-gui" --verbose --size 1280x720 "$@" 2>stderr.txt &
  program=$!
  eventually has_window
  xdotool windowfocus --sync "$window"
}

quit() {
  xdotool key ctrl+q
  wait "$program" || fail "the program ended with status $?"
  program=''
}

# Runs the program to its end, and expects status 2 and these words.
refuses() {
  local words=$1 status=0
  shift
  "$@" 2>stderr.txt || status=$?
  if ((status != 2)) || ! grep -q "$words" stderr.txt; then fail "$* ended with $status"; fi
}

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display.txt 2>/dev/null &
server=$!
eventually test -s display.txt
DISPLAY=:$(<display.txt)
export DISPLAY
printf '%s\n' '#######' '#     #' '#@ $ .#' '#     #' '#######' 'Title: Room' >room.xsb

echo "50 quick taps all land"
launch room.xsb
# GLFW takes two presses of one key within a millisecond for one, so taps are 3 ms apart.
taps=() moves=''
for _ in {1..25}; do taps+=(Up s) moves+=ud; done
xdotool key --delay 3 "${taps[@]}" ctrl+m
eventually clipboard_is "$moves"

echo "An idle window draws nothing"
eventually draws_nothing

echo "A game is won, saved by typing a name, and stepped through"
xdotool key --delay 3 r Right Right Right ctrl+s
xdotool type --delay 3 won.way
xdotool key Return
eventually test -s won.way
"$bin/sokoscope" replay won.way >/dev/null || fail "won.way does not replay"
quit
launch won.way
xdotool key --delay 3 End Left ctrl+c
eventually clipboard_is $'#######\n#     #\n#  @$.#\n#     #\n#######'

echo "Text from another program is pasted, and the pointer walks"
printf '%s\n' '#######' '#@    #' '#     #' '# $ . #' '#######' 'Title: Pasted room' |
  xclip -selection clipboard 2>/dev/null >/dev/null
xdotool key ctrl+v
eventually title_has 'Pasted room'
xdotool mousemove --window "$window" 598 270 click 1 key ctrl+c
eventually clipboard_is $'#######\n#     #\n#  @  #\n# $ . #\n#######'

echo "The next start resumes after a kill"
eventually grep -rq '# \$ \. #' data --include='resume*'
eventually draws_nothing
kill -KILL "$program"
wait "$program" 2>/dev/null || true
launch
eventually title_has 'Pasted room'
quit
grep -q 'Opened room.xsb' data/sokoscope/sokoscope.log || fail "nothing in the log file"

echo "Keys go by their letter on Latin layouts, and by their place on others"
# X's codes for the keys: Q W E R are 24 to 27, A S D are 38 to 40, M is 58 and the left Ctrl is 37.
press() { for code in "$@"; do xdotool key "$code" sleep 0.01; done; }
with_ctrl() { xdotool keydown 37 key "$1" keyup 37; }
while read -r layout variant up left down right m q; do
  setxkbmap -layout "$layout" -variant "${variant#-}"
  rm -rf data
  launch room.xsb
  xclip -selection clipboard <<<'' 2>/dev/null >/dev/null
  press "$up" "$right" "$left" "$down"
  with_ctrl "$m"
  eventually clipboard_is urld
  with_ctrl "$q"
  wait "$program" || fail "under $layout, the program ended with status $?"
done <<'LAYOUTS'
il - 25 38 39 40 58 24
gr - 25 38 39 40 58 24
ru - 25 38 39 40 58 24
fr - 52 24 39 40 47 38
us dvorak 59 38 47 43 58 53
LAYOUTS
setxkbmap -layout us -variant ''

echo "The number pad moves, with Num Lock or without, and types digits into a field"
rm -rf data
launch room.xsb
press 80 85 77 83 88 # 8, 6, Num Lock, 4, 2
xdotool key ctrl+m
eventually clipboard_is urld
xdotool key ctrl+s
press 83 88 80 77
xdotool type .way
xdotool key Return
eventually test -s 428.way

echo "A paste does not hang while the clipboard's owner is stopped"
unanswered_pastes() { (($(grep -c 'did not answer' stderr.txt) >= $1)); }
printf '%s\n' '#####' '#@$.#' '#####' 'Title: Late room' >late.xsb
xclip -quiet -selection clipboard <late.xsb 2>/dev/null >/dev/null &
owner=$!
eventually clipboard_is "$(<late.xsb)"
kill -STOP "$owner"
xdotool key ctrl+v
eventually unanswered_pastes 1
xdotool key ctrl+f ctrl+v
eventually unanswered_pastes 2
kill -CONT "$owner"
pastes_late_room() { xdotool key Escape ctrl+v sleep 1 && title_has 'Late room'; }
eventually pastes_late_room

echo "A long text is pasted in parts"
{
  yes '; a comment that makes the text longer than one message of the X server' | head -n 30000 || true
  printf '%s\n' '' '######' '#@$ .#' '######' 'Title: Long room'
} | xclip -selection clipboard 2>/dev/null >/dev/null
xdotool key ctrl+v
eventually title_has 'Long room'
quit
owner=''

echo "A title keeps its characters above U+FFFF, also a pasted one"
rm -rf data
printf '%s\n' '#####' '#@$.#' '#####' 'Title: 📦 仓库' >emoji.xsb
launch emoji.xsb
printf '𠮷' | xclip -selection clipboard 2>/dev/null >/dev/null
xdotool key --delay 30 e F2 End ctrl+v Return ctrl+s
eventually grep -qx 'Title: 📦 仓库𠮷' emoji.xsb
quit

echo "A screenshot shows the frame that was asked for"
"$bin/sokoscope-gui" won.way --size 1600x1000 --screenshot first.png
"$bin/sokoscope-gui" won.way --size 1600x1000 --screenshot same.png --frame 0
"$bin/sokoscope-gui" won.way --size 1600x1000 --screenshot later.png --frame 2
cmp -s first.png same.png || fail "two pictures of one frame differ"
if cmp -s first.png later.png; then fail "--frame changed nothing"; fi
cp won.way '[a,b]'
"$bin/sokoscope-gui" --size=320x240 --screenshot brackets.png -- '[a,b]' || fail "[a,b] is a file's name"

echo "What cannot work is refused with its cause"
refuses 'no display' env -u DISPLAY "$bin/sokoscope-gui"
refuses 'no usable OpenGL' env MESA_GL_VERSION_OVERRIDE=2.1 "$bin/sokoscope-gui"
refuses 'WIDTHxHEIGHT' "$bin/sokoscope-gui" --size big
refuses 'no-such-flag' "$bin/sokoscope-gui" --no-such-flag
refuses 'missing.xsb' "$bin/sokoscope-gui" missing.xsb --screenshot none.png
