#!/usr/bin/env bash
# Includes run one way, as docs/architecture.md draws them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
status=0

# Nothing under the folder may include a header that the pattern matches.
forbid() {
  [[ -d $1 ]] || { echo "$1 is gone"; status=1; }
  if grep -rnE "^#include [\"<]($2)" "$1"; then status=1; fi
}

window='imgui|GLFW|glad|AL/'
forbid core "tools/|$window|spdlog|filesystem|fstream|iostream|chrono|thread"
forbid core/trace 'core/(replay|probe|screen|pixels)/'
forbid core/probe 'core/(replay|screen|pixels)/'
forbid core/screen 'core/pixels/'
forbid core/format 'core/edit/'
forbid tools/host 'tools/(app|picture|cli|workbench)|imgui|GLFW|glad'
forbid tools/picture "tools/(app|cli|workbench)|$window"
forbid tools/app "tools/(cli|workbench)|$window"
forbid tools/cli "tools/workbench|$window"
for part in tools/workbench/*/; do
  [[ $part == */ui/ || $part == */platform/ ]] && continue
  forbid "$part" "tools/(cli|workbench/(ui|platform))|$window"
  # Only the model sees the whole workbench. Every other part is handed the parts that it uses.
  if [[ $part != */model/ ]] && grep -rnw Workbench "$part"; then status=1; fi
done
forbid tools/workbench/ui 'tools/(cli|workbench/platform)|GLFW|glad|AL/|fontconfig|imgui_impl'
forbid tools 'tests/'

# Only tools/host asks the system, and the library names no flag.
system='sys/|(unistd|fcntl|termios|poll|pwd|sched|fnmatch|dlfcn|getopt|signal|windows)\.h|csignal|xcb/|fontconfig'
for folder in core tools/{app,cli,picture,sound}; do forbid "$folder" "$system|tools/host/[a-z]+/"; done
if grep -rnE --include='*.h' --include='*.cpp' '"[^"]*--[a-z]{2}' core; then status=1; fi

# No folders of the workbench include each other in a circle: tsort fails on one, and names it.
grep -rE '^#include "tools/workbench/' tools/workbench |
  sed -E 's|^(.*)/[^/]*:#include "(.*)/[^/]*"$|\2 \1|' | sort -u | tsort >/dev/null || status=1

crowded=$(find core tools tests -type f \( -name '*.h' -o -name '*.cpp' \) -printf '%h\n' |
  sort | uniq -c | awk '$1 > 42')
if [[ -n $crowded ]]; then
  echo "These folders hold too many files to find one's way in:" "$crowded"
  status=1
fi

exit "$status"
