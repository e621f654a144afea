#!/usr/bin/env bash
# Has `probe --protocol` play each adapter's example as it is, and with a bug put in.
#
#   tests/adapters/adapters_test.sh SOKOSCOPE [LANGUAGE...]
set -euo pipefail
sokoscope=$(realpath "$1")
shift
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$here/../../tools/adapters" "$scratch"
(($# > 0)) || set -- cpp csharp gdscript javascript python

# probe LANGUAGE STATUS: builds and probes the example in this folder, into report.json.
probe() {
  local game status=0
  case $1 in
    cpp) c++ -std=c++11 -Wall -Wextra -Werror example.cpp -o game && game=(./game) ;;
    csharp) mcs -warn:4 -warnaserror Example.cs Sokoscope.cs -out:game.exe && game=(mono game.exe) ;;
    gdscript) game=(godot3-server -s example.gd) ;;
    javascript) echo '{"type": "module"}' >package.json && game=(node example.mjs) ;;
    python) game=(python3 example.py) ;;
  esac
  "$sokoscope" probe --protocol --time-limit 300 --format json -- "${game[@]}" >report.json || status=$?
  ((status == $2)) || { cat report.json && echo "FAILED: $1 gave status $status" && exit 1; }
}

for language in "$@"; do
  echo "$language"
  cd "$scratch/adapters/$language"
  probe "$language" 0
  python3 "$here/check_report.py" right <report.json
  # A push no longer looks for a second box.
  sed -i 's/"#\$\*"/"#"/; s/ or beyond in self.boxes//' [eE]xample.*
  probe "$language" 1
  python3 "$here/check_report.py" faulty <report.json
done
