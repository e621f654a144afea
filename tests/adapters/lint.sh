#!/usr/bin/env bash
# Lints and type-checks the adapters in JavaScript and GDScript. C++ and C# are compiled with
# warnings as errors in their test, and .ci/run checks all Python.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
NODE_PATH=/usr/share/nodejs eslint --ext .cjs,.mjs --format unix --no-eslintrc \
  --config tests/adapters/eslintrc.json tools/adapters/javascript
tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2020 --module node16 \
  tests/adapters/*.d.ts tools/adapters/javascript/*js
# Godot writes its logs where it runs.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp tools/adapters/gdscript/*.gd "$scratch"
cd "$scratch"
for script in *.gd; do
  report=$(HOME=$scratch godot3-server --check-only -s "$script" 2>&1)
  if grep -E 'Parse Error|Compile Error' <<<"$report"; then exit 1; fi
done
