#!/usr/bin/env bash
# Lints and type-checks the adapters. C++ and C# are compiled with warnings as errors in their test.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
python=(adapters/python/*.py tests/adapters/*.py)
# By their paths, since they are Debian's Python's whichever python3 comes first.
/usr/bin/flake8 --max-line-length 100 "${python[@]}"
/usr/bin/mypy --strict --cache-dir /dev/null "${python[@]}"
NODE_PATH=/usr/share/nodejs eslint --format unix --no-eslintrc \
  --config tests/adapters/eslintrc.json adapters/javascript
tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2020 --module commonjs \
  tests/adapters/node.d.ts adapters/javascript/*.js
cd adapters/gdscript
for script in *.gd; do
  report=$(HOME=${TMPDIR:-/tmp} godot3-server --check-only -s "$script" 2>&1)
  if grep -E 'Parse Error|Compile Error' <<<"$report"; then exit 1; fi
done
