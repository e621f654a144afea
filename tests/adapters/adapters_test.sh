#!/usr/bin/env bash
# Has Sokoscope play each adapter's example: as it is, as a game for 0.2 calls the adapter, with an
# action and hidden state, and with a bug put in.
#
#   tests/adapters/adapters_test.sh SOKOSCOPE [LANGUAGE...]
set -euo pipefail
sokoscope=$(realpath "$1")
shift
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
adapters=$here/../../tools/adapters
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$adapters" "$scratch"
(($# > 0)) || set -- cpp csharp gdscript javascript python puzzlescript

# build SED_SCRIPT: builds the language's example with that change, and sets `game` to its command.
build() {
  cp "$adapters/$language"/[eE]xample.* .
  sed -i "$1" [eE]xample.*
  case $language in
    cpp) c++ -std=c++11 -Wall -Wextra -Werror example.cpp -o game; game=(./game) ;;
    csharp) mcs -warn:4 -warnaserror Example.cs Sokoscope.cs -out:game.exe; game=(mono game.exe) ;;
    gdscript) game=(godot3-server -s example.gd) ;;
    javascript) echo '{"type": "module"}' >package.json; game=(node example.mjs) ;;
    python) game=(python3 example.py) ;;
  esac
}

# expect STATUS REPORT COMMAND ARGUMENT...: runs Sokoscope, and has its report checked as that kind.
expect() {
  local status=0
  "$sokoscope" "$3" --time-limit 300 --format json "${@:4}" >report.json || status=$?
  ((status == $1)) || { cat report.json && echo "FAILED: $language gave status $status" && exit 1; }
  python3 "$here/check_report.py" "$2" <report.json
}

# What each example says of its state, and what gives it two lines of state and an action instead.
declare -A promise=(
  [cpp]=', \[\] { return ""; }'
  [csharp]=', state: () => ""'
  [gdscript]=', "state"'
  [javascript]=', { state: () => "" }'
  [python]=', state=lambda: ""'
)
declare -A extras=(
  [cpp]=', [\&] { return "made\\n" + std::to_string(game.history.size()); }, {{"go-back", adapter.undo}}'
  [csharp]=', () => "made\\n" + game.history.Count, new Dictionary<string, Action> { { "go-back", () => game.Show(game.history.Pop()) } }'
  [gdscript]=', "state", {"go-back": "undo"}'
  [javascript]=', { state: () => "made\\n" + game.history.length, actions: { "go-back": () => game.undo() } }'
  [python]=', lambda: f"made\\n{len(game.history)}", {"go-back": game.undo}'
)
name_game='s/^serve(new Sokoban()/const game = new Sokoban(); serve(game/; s/^serve(Sokoban()/serve(game := Sokoban()/'
count_moves='s/^\treturn ""$/\treturn "made\\n" + str(history.size())/'

for language in "$@"; do
  echo "$language"
  if [[ $language == puzzlescript ]]; then
    python3 "$here/puzzlescript_test.py"
    continue
  fi
  cd "$scratch/adapters/$language"
  build ''
  expect 0 right probe --protocol -- "${game[@]}"
  expect 1 proven check "$here/levels.xsb" --optimal moves --game "${game[*]}"

  build "s/${promise[$language]}//"
  python3 "$here/send_ahead.py" plain "${game[@]}"

  build "s/${promise[$language]}/${extras[$language]}/; $name_game; $count_moves"
  python3 "$here/send_ahead.py" extras "${game[@]}"

  # A push no longer looks for a second box.
  build 's/"#\$\*"/"#"/; s/ or beyond in self.boxes//'
  expect 1 faulty probe --protocol -- "${game[@]}"
done
