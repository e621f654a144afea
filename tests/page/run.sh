#!/usr/bin/env bash
# Lints and type-checks the page for testers, and plays it in Chromium.
# Usage: tests/page/run.sh [PROGRAM]    (build/bin/sokoscope by default)
# CHROMIUM names the browser, and SCREENSHOTS a folder for a picture of each screen.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SOKOSCOPE=$(realpath "${1:-$here/../../build/bin/sokoscope}")
CHROMIUM=${CHROMIUM:-$(command -v chromium)} || { echo "There is no chromium." >&2; exit 2; }
export SOKOSCOPE CHROMIUM
cd "$here"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts
PATH=$here/node_modules/.bin:$PATH

(cd ../.. && eslint --config tests/page/eslint.config.js assets/page tests/page)
tsc --project tsconfig.page.json
tsc --project tsconfig.json
node --test --test-reporter=spec page.test.js
