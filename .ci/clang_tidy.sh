#!/usr/bin/env bash
# Runs clang-tidy on the units of the folder `build`, which must be built. A unit that has passed is
# left out until its command, a file that it includes, the checks or clang-tidy itself changes.
#
#   .ci/clang_tidy.sh CACHE_FOLDER CLANG_TIDY [OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
passed=$1
shift
mkdir -p "$passed"
find "$passed" -type f -mtime +30 -delete
settings=$(echo "$@" && "$1" --version | grep -i version && cat .clang-tidy)

# fingerprint OBJECT: the same in every checkout.
fingerprint() {
  cd build
  {
    echo "$settings"
    ninja -t commands -s "$1"
    ninja -t deps "$1" | sed -n 's/^    //p' | grep . | xargs -d '\n' cat
  } | LC_ALL=C sed "s|$OLDPWD||g" | sha256sum | cut -d' ' -f1
}

# The largest units go first, so that all cores finish together.
mapfile -t objects < <(find build -path '*/Unity/unity_*.o' -printf '%s %P\n' | sort -rn | cut -d' ' -f2-)
changed=()
units=0
for object in "${objects[@]}"; do
  grep -qF "/build/${object%.o}\"" build/compile_commands.json || continue # of an older build
  ((++units))
  mark=$passed/$(fingerprint "$object")
  if [[ -f $mark ]]; then touch "$mark"; else changed+=("build/${object%.o}" "$mark"); fi
done
((units > 0)) || { echo "There is no unit to lint in build." >&2 && exit 1; }
echo "Linting $((${#changed[@]} / 2)) of $units units; the others have passed as they are."
((${#changed[@]} > 0)) || exit 0

# shellcheck disable=SC2016 # the last two arguments are a unit and its mark
printf '%s\0' "${changed[@]}" | xargs -0 -n 2 -P "$(nproc)" bash -c \
  '"${@:1:$#-1}" && touch "${!#}"' - "$@" -p build --quiet --config-file=.clang-tidy
