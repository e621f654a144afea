#!/usr/bin/env bash
# Installs a build, moves the result, and uses it from there: install_test.sh BUILD_FOLDER COMPILER
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cmake --install "$1" --prefix "$scratch/first" >/dev/null
prefix=$scratch/moved
mv "$scratch/first" "$prefix"
cd "$scratch"
export PATH=$prefix/bin:$PATH XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

[[ $(sokoscope --version) == "sokoscope "[0-9]* ]]
[[ ! $(ldd "$prefix/bin/sokoscope") =~ lib(GL|X|xcb|glfw) ]]
sokoscope lint "$prefix/share/sokoscope/levels" --strict >/dev/null

[[ -s $prefix/share/sokoscope/adapters/python/sokoscope.py ]]

# The installed levels are the ones that it plays, not those of the checkout.
cp "$prefix/share/sokoscope/levels/starter.xsb" "$prefix/share/sokoscope/levels/0-installed.xsb"
[[ $(printf q | script --quiet --command 'sokoscope play' /dev/null) == *0-installed.xsb* ]]

if [[ -f /usr/share/doc/libcli11-dev/copyright ]]; then
  [[ $(<"$prefix/share/doc/sokoscope/NOTICES.txt") == *"$(</usr/share/doc/libcli11-dev/copyright)"* ]]
fi

manual=$(zcat "$prefix/share/man/man1/sokoscope.1.gz")
[[ $manual == *".SS sokoscope trace"*'\-\-hidden\-goals'* ]]

completed() {
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _sokoscope "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}
# shellcheck source=tools/package/completion.bash
source "$prefix/share/bash-completion/completions/sokoscope"
[[ $(completed sokoscope tr) == trace ]]
[[ $(completed sokoscope render --o) == --output ]]
[[ $(completed sokoscope lint --format s) == sarif ]]
[[ $(completed sokoscope convert --to j) == json ]]
[[ $(completed sokoscope explain fro) == frozen-box ]]
[[ $(completed sokoscope lint '') == '' ]]

if [[ -e $prefix/bin/sokoscope-gui ]]; then
  [[ $(sokoscope-gui --version) == *[0-9].[0-9]* ]]
  [[ $(completed sokoscope-gui --scr) == --screenshot ]]
  desktop-file-validate "$prefix/share/applications/sokoscope.desktop"
  [[ -s $prefix/share/icons/hicolor/48x48/apps/sokoscope.png ]]
  [[ -s $prefix/share/man/man1/sokoscope-gui.1.gz ]]
  grep -q 'pattern="\*.way"' "$prefix/share/mime/packages/sokoscope.xml"
fi

cmake -S "$here/game" -B game -G Ninja -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_CXX_COMPILER="$2" >/dev/null
cmake --build game
[[ $(game/game) == $'box-goal-mismatch\nsolved\nundone\ndeadlock\n1 move\nmove-refused' ]]
