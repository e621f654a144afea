#!/usr/bin/env bash
# Lints and type-checks the page for testers, and plays it in the system's browsers.
# Usage: tests/page/run.sh [PROGRAM]    (build/bin/sokoscope by default, with page-rooms beside it)
# BROWSERS chooses among "chromium firefox webkit", which is the default.
# SCREENSHOTS names a folder for a picture of each screen.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
SOKOSCOPE=$(realpath "${1:-$here/../../build/bin/sokoscope}")
export SOKOSCOPE
declare -A programs=([chromium]=chromedriver [firefox]=firefox-esr [webkit]=WebKitWebDriver)
read -ra browsers <<<"${BROWSERS:-chromium firefox webkit}"
for browser in "${browsers[@]}"; do
  program=${programs[$browser]:?is none of chromium, firefox and webkit}
  command -v "$program" >/dev/null || { echo "There is no $program." >&2; exit 2; }
done
cd "$here"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts
PATH=$here/node_modules/.bin:$PATH

(cd ../.. && eslint --config tests/page/eslint.config.js assets/page tests/page)
tsc --project tsconfig.page.json
tsc --project tsconfig.json
for browser in "${browsers[@]}"; do
  echo "In $browser:"
  PAGE_BROWSER=$browser node --test --test-reporter=spec page.test.js
done
