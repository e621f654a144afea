#!/usr/bin/env bash
# A game that we did not write: VimSokoban, from Debian's vim-scripts, must be understood and pass.
# Usage: sokoban_test.sh SOKOSCOPE
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

report=$("$1" probe --undo-key u --restart-key r --time-limit 600 --cwd "$folder" -- \
  vim -u NONE -N -S /usr/share/vim-scripts/VimSokoban/plugin/sokoban.vim -c Sokoban)
tail -n 1 <<<"$report"
grep -qF 'wall=#,player=X,box=$,goal=.' <<<"$report"
reached=$(tail -n 1 <<<"$report" | cut -d' ' -f1)
((reached >= 60))

# Vim removes its swap file only if its terminal is closed before it is killed.
[[ -z $(ls -A "$folder") ]]
