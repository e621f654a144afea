#!/usr/bin/env bash
# Runs clang-tidy on every unit of the configured folder `build`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tidy=(clang-tidy)
if command -v micromamba >/dev/null; then
  # Version 22 passes over system headers, and so takes a third of the time. It runs the checks
  # that Debian's has, and leaves the compiler's warnings to the build.
  prefix=$PWD/build-tidy
  [[ -d $prefix ]] ||
    micromamba create --quiet --yes --prefix "$prefix" -c conda-forge clang-tools=22 clang=22
  checks=$(clang-tidy --config-file=.clang-tidy --list-checks | tail -n +2 | xargs | tr ' ' ,)
  tidy=("$prefix/bin/clang-tidy" "--checks=-*,$checks" --extra-arg=-w
    --extra-arg=--gcc-toolchain=/usr --extra-arg=--sysroot=/)
fi

# Each unit holds a whole folder; the largest go first, so that all cores finish together.
grep -o '"file": ".*/Unity/unity_[^"]*"' build/compile_commands.json | cut -d'"' -f4 |
  xargs -d '\n' ls -S |
  xargs -d '\n' -n 1 -P "$(nproc)" "${tidy[@]}" -p build --quiet --config-file=.clang-tidy
