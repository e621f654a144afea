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
forbid tools/host "tools/(app|picture|cli|workbench)|$window"
forbid tools/picture "tools/(app|cli|workbench)|$window"
forbid tools/app "tools/(picture|cli|workbench)|$window"
forbid tools/cli "tools/workbench|$window"
forbid tools/workbench/model "tools/(cli|workbench/(ui|platform))|$window"
forbid tools/workbench/ui 'tools/(cli|workbench/platform)|GLFW|glad|AL/|fontconfig|imgui_impl'
forbid tools 'tests/'

# Two types of one name in two libraries would link, and then be mistaken for each other.
twice=$(grep -rhoE --include='*.h' '^(struct|class|enum class) \w+ (final )?[:{]' core tools tests |
  sed -E 's/^(struct|class|enum class) (\w+).*/\2/' | sort | uniq -d)
if [[ -n $twice ]]; then
  echo "Each of these names two types:" "$twice"
  status=1
fi
exit "$status"
