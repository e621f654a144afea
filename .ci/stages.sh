# shellcheck shell=bash
# What .ci/run and tools/release-check share: the caches, and running stages. The stage "some-name"
# is the calling script's function stage_some_name.

# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/setup.sh"
cd "$root" || exit
export CI=true

# The compiler's cache serves every checkout on this machine. It cannot keep precompiled headers.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$cache/compiler CCACHE_BASEDIR=$root
export CCACHE_NOHASHDIR=true

readonly skipped_status=77

# skip REASON: ends a stage that cannot run on this machine.
skip() {
  echo "SKIPPED: $1"
  exit "$skipped_status"
}

# from_conda_forge NAME PACKAGE...: installs them into $cache/NAME, once.
from_conda_forge() {
  local prefix=$cache/$1
  [[ -f $prefix/complete ]] && return
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" -c conda-forge "${@:2}"
  touch "$prefix/complete"
}

# need_build [TARGET...]: builds as tools/test does, for a stage that is run by itself.
need_build() {
  need_packages build window test
  configure_for_tests
  build build "$@"
}

run_ctest() {
  ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}"
}

# The groups of ../shared/accept that must pass.
# shellcheck disable=SC2034 # the calling scripts use it
readonly acceptance_groups=(lint replay formats corpus solve packs debug losses engines store review
  defaults rules folders own-code)

# run_stages "ALL STAGES" [STAGE...]: runs the named ones, or all, until one fails, and lists their
# times.
run_stages() {
  local all=$1 stages=("${@:2}") stage start status result=passed summary=''
  ((${#stages[@]} > 0)) || read -ra stages <<<"$all"
  for stage in "${stages[@]}"; do
    [[ " $all " == *" $stage "* ]] && continue
    echo "There is no stage \"$stage\". The stages are: $all" >&2
    exit 2
  done
  need_packages cache
  for stage in "${stages[@]}"; do
    printf '\n== %s\n' "$stage"
    start=$SECONDS
    # Not in a condition, where bash would ignore the failures inside the stage.
    set +e
    (
      set -e
      "stage_${stage//-/_}"
    )
    status=$?
    set -e
    case $status in
      0) result=passed ;;
      "$skipped_status") result=SKIPPED ;;
      *) result=FAILED ;;
    esac
    summary+=$(printf '\n%-20s %5d s  %s' "$stage" $((SECONDS - start)) "$result")
    [[ $result != FAILED ]] || break
  done
  printf '\n== Times%s\n%-20s %5d s\n' "$summary" "in all" "$SECONDS"
  [[ $result != FAILED ]]
}
