# shellcheck shell=bash
# What tools/run, tools/test and .ci/run share: installing packages and building. All that it
# prints goes to standard error, so that a command's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
may_install=true
# What takes long to fetch or build, and is the same for every checkout. It may be deleted.
# shellcheck disable=SC2034 # the calling scripts use it
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sokoscope-build

# missing_packages GROUP...: prints those of tools/packages.txt that are not installed.
missing_packages() {
  local group package installed
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
  while read -r group package; do
    if [[ " $* " == *" $group "* && $'\n'$installed$'\n' != *$'\n'"installed $package"$'\n'* ]]; then
      echo "$package"
    fi
  done <"$root/tools/packages.txt"
}

# need_packages GROUP...: installs what is missing or, with may_install=false, lists it and exits.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian: install your system's versions of tools/packages.txt yourself." >&2
    return
  fi
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  if ! $may_install; then
    echo "Missing packages: ${missing[*]}" >&2
    exit 2
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# configure FOLDER [CMAKE_OPTION...]: runs CMake, unless FOLDER already has those options.
configure() {
  local folder=$1 option is_current=true generator=()
  shift
  if [[ -f $folder/build.ninja || -f $folder/Makefile ]]; then
    for option in "$@"; do
      option=${option#-D}
      grep -qx "${option%%=*}:[A-Z]*=${option#*=}" "$folder/CMakeCache.txt" || is_current=false
    done
    if $is_current; then return; fi
  elif [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    generator=(-G Ninja)
  fi
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" </dev/null >&2
}

configure_for_tests() {
  local options=(-DSOKOSCOPE_WINDOW=ON -DSOKOSCOPE_TESTS=ON)
  # Without precompiled headers, a missing include shows, and ccache and clang-tidy can do their work.
  if [[ -n ${CI:-} ]]; then options+=(-DSOKOSCOPE_WERROR=ON -DSOKOSCOPE_PRECOMPILE=OFF); fi
  configure "$root/build" "${options[@]}"
}

# build FOLDER [TARGET...]: shows its progress the first time, and later only a failure.
build() {
  local folder=$1 output
  shift
  local command=(cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}")
  if [[ ! -x $folder/bin/${1:-core_tests} ]]; then
    "${command[@]}" </dev/null >&2
  elif ! output=$("${command[@]}" </dev/null 2>&1); then
    echo "$output" >&2
    return 1
  fi
}
