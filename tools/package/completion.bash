# shellcheck shell=bash
# Completes sokoscope and sokoscope-gui from what they say of themselves. Where it offers nothing,
# bash completes file names.

# _sokoscope_words PROGRAM WORD PREVIOUS_WORD
_sokoscope_words() {
  local command=()
  if [[ $1 != *-gui ]]; then
    if ((COMP_CWORD == 1)); then
      "$1" --help | sed -nE 's/^  ([a-z]+)  .*/\1/p'
      echo --help --version
      return
    fi
    command=("${COMP_WORDS[1]}")
  fi
  if [[ $2 == -* ]]; then
    "$1" "${command[@]}" --help | sed -nE 's/^  (-[a-z],)?(--[a-z-]+).*/\2/p'
  elif [[ $3 == --format || $3 == --theme || $3 == --to ]]; then
    "$1" "${command[@]}" --help | sed -nE "s/^  $3 (FORMAT|THEME) +//p" | sed -E 's/;.*//; s/,| or / /g'
  elif [[ $3 == --optimal || $3 == --fewest ]]; then
    echo pushes moves
  elif [[ $3 == --select || $3 == --ignore || $3 == explain ]]; then
    "$1" explain | grep -oE '^ *[a-z-]+  '
  fi
}

_sokoscope() {
  mapfile -t COMPREPLY < <(compgen -W "$(_sokoscope_words "$@" 2>/dev/null)" -- "$2")
}

complete -o default -o bashdefault -F _sokoscope sokoscope sokoscope-gui
