#!/usr/bin/env bash
# Holds our readers and writers against Tiled and Godot 3 themselves.
# Usage: real_programs_test.sh FOLDER, the one with sokoscope and edit-level in it.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
PATH=$(cd "$1" && pwd):$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export QT_QPA_PLATFORM=offscreen HOME=$work XDG_RUNTIME_DIR=$work
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME

# Fails unless the file holds the board of the .xsb, and nothing in it goes unread.
expect_board() {
  sokoscope convert "$1" -o read.xsb 2>messages >/dev/null || { cat messages; exit 1; }
  if ! diff <(grep '#' read.xsb) "$2" || grep unread messages; then
    echo "$1 does not hold the board of $2"
    exit 1
  fi
  rm read.xsb
}

printf '%s\n' '#######' '#    $#' '#@ $ .#' '#   . #' '#######' >yard.xsb
printf '%s\n' '#######' '#  #  #' '#  $@.#' '# $ . #' '#######' >moved.xsb
printf '%s\n' '###################' '#   #  $       .  #' '# * #   @$       .#' '#   . $ ###########' \
  '#       #' '#########' >grown.xsb

save_with_tiled() {
  local format=${2##*.}
  tiled --export-map "${format/tmj/json}" "$1" "$2" >tiled.log 2>&1 || { cat tiled.log; exit 1; }
}

# Tiled saves a map in the encoding of its last layer, so an empty one chooses it. A corner is flipped.
cp "$here/../../docs/examples/game/tiles.tsx" .
for encoding in '' 'encoding="csv"' 'encoding="base64"'{,' compression="'{zlib,gzip}'"'}; do
  for infinite in 0 1; do
    sed -e "s|infinite=\"0\"|infinite=\"$infinite\"|" -e '0,/^1,/s//2684354561,/' \
      -e "s|^</map>|<layer id=\"3\" width=\"7\" height=\"5\"><data $encoding/></layer>&|" \
      "$here/../../docs/examples/game/yard.tmx" >seed.tmx
    for extension in tmx tmj; do
      map=${encoding//[^a-z0-9]/}-$infinite.$extension
      save_with_tiled seed.tmx "saved$map"
      expect_board "saved$map" yard.xsb
      for board in moved grown; do
        edit-level "saved$map" "$board.xsb"
        save_with_tiled "saved$map" "again$map"
        expect_board "again$map" "$board.xsb"
      done
    done
  done
done
grep -q 'compression="gzip"' again*gzip-1.tmx
grep -q '<chunk' again*gzip-1.tmx
save_with_tiled seed.tmx saved.lua
expect_board saved.lua yard.xsb
# The wall loses its class, and is known by its collision shape alone.
shape='<objectgroup><object id="1" x="16" y="0"><polygon points="0,0 0,16 -16,16 -16,0"/></object></objectgroup>'
sed -i "s|<tile id=\"0\" type=\"Wall\"/>|<tile id=\"0\">$shape</tile>|" tiles.tsx
for extension in tmx tmj lua; do
  tiled --embed-tilesets --export-map "${extension/tmj/json}" seed.tmx "shapes.$extension" >tiled.log 2>&1
  expect_board "shapes.$extension" yard.xsb
done
echo "Tiled: its maps are read in every encoding, and it opens them after our edits"

mkdir godot
cp "$here/save_scene.gd" godot/
printf 'config_version=4\n' >godot/project.godot
godot3-server --path godot --script save_scene.gd >godot.log 2>&1 || { cat godot.log; exit 1; }
expect_board godot/levels/yard.tscn yard.xsb
expect_board godot/levels/physics.tscn godot/physics.xsb
echo "Godot: scenes read, with a tile set, instances, and walls where its physics finds them"
