#!/usr/bin/env bash
# Checks the GitHub workflow with actionlint, and the hooks with `pre-commit try-repo`.
#
#   tests/repository/workflow_and_hook_test.sh FOLDER_OF_THE_PROGRAMS
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/setup.sh"
PATH=$(realpath "$1"):$PATH
need_packages hook
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if command -v actionlint >/dev/null; then
  actionlint "$root"/.github/workflows/*.yml
  echo "The workflow passes actionlint"
else
  echo "SKIPPED: the workflow, as actionlint is not installed"
fi

# Every stage has a job.
for script in .ci/run tools/release-check; do
  read -ra stages < <(sed -n 's/^run_stages "\([^"]*\)".*/\1/p' "$root/$script")
  for stage in "${stages[@]}"; do
    grep -qE "command: $script( [a-z-]+)* $stage " "$root/.github/workflows/ci.yml" ||
      { echo "FAILED: the workflow does not run $script $stage" >&2 && exit 1; }
  done
done

# The hooks get a repository of their own, since try-repo would copy all of a changed checkout.
export PRE_COMMIT_HOME=$scratch/cache GIT_CONFIG_GLOBAL=/dev/null
export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@sokoscope.invalid
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
cd "$scratch"
git init --quiet hooks
cp "$root/.pre-commit-hooks.yaml" hooks
git -C hooks add .
git -C hooks commit --quiet --message hooks
git init --quiet game
cd game

# expect STATUS WORDS HOOK: runs the hook on what is in the folder.
expect() {
  local output status=0
  git add --all
  output=$(timeout 300 pre-commit try-repo ../hooks "$3" 2>&1) || status=$?
  [[ $status == "$1" && $output == *"$2"* ]] && return
  printf 'FAILED: %s ended with %s, and said:\n%s\n' "$3" "$status" "$output" >&2
  exit 1
}

mkdir 'my levels'
printf '%s\n' '#####' '#@$.#' '#####' >'my levels/first.xsb'
echo 'No level' >notes.md
expect 0 Passed sokoscope-lint
expect 0 Passed sokoscope-check
cp "$root/tests/examples/unsolvable.xsb" 'my levels'
expect 0 Passed sokoscope-lint
expect 1 '[unsolvable]' sokoscope-check
cp "$root/tests/examples/no-player.xsb" 'my levels/SECOND.SOK'
expect 1 '[no-player]' sokoscope-lint
echo "The hooks pass good levels and stop bad ones"
