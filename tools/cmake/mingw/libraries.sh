#!/usr/bin/env bash
# Builds Sokoscope's libraries for Windows, from the sources of Debian's packages, and installs them
# into FOLDER/prefix. A library is built again only if it is missing or its recipe has changed.
#
#   tools/cmake/mingw/libraries.sh FOLDER
set -euo pipefail
toolchain=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/toolchain.cmake
mkdir -p "$1"/{built,prefix/{include,lib/pkgconfig,share/cmake}}
folder=$(realpath "$1")
prefix=$folder/prefix

# apt-get with the source packages of the system's own Debian mirrors. It needs no root, and leaves
# the system's lists alone.
source_apt() {
  apt-get -qq -o Acquire::Retries=3 -o APT::Sandbox::User=root -o Dir::Cache="$folder/apt" \
    -o Dir::Etc::SourceList="$folder/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$folder/apt/lists" "$@"
}

list_sources() {
  mkdir -p "$folder/apt/lists/partial"
  # shellcheck disable=SC2016 # the fields are apt's
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' \
    'Origin: Debian' | sort -u >"$folder/apt/sources.list"
  if [[ ! -s $folder/apt/sources.list ]]; then
    echo "apt knows no Debian mirror to fetch sources from. As root, run: apt-get update" >&2
    exit 2
  fi
  source_apt update
}

# keep_notice NAME FILE: puts a copyright file where Debian's package NAME has it.
keep_notice() { install -D --mode=644 "$2" "$prefix/share/doc/$1/copyright"; }

# unpack SOURCE_PACKAGE BINARY_PACKAGE: fetches the sources, and enters their folder.
unpack() {
  [[ $folder/apt/sources.list -nt $folder/started ]] || list_sources
  source_apt source "$1"
  cd ./*/
  keep_notice "$2" debian/copyright
}

# with_cmake SOURCE_FOLDER [CMAKE_OPTION...]
with_cmake() {
  cmake -S "$1" -B mingw -G Ninja --toolchain "$toolchain" -DSOKOSCOPE_MINGW_PREFIX="$prefix" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_BUILD_TYPE=MinSizeRel "${@:2}"
  cmake --build mingw --parallel "$(nproc)" --target install
}

# by_hand NAME FLAGS SOURCE...: for a library that has no CMake project. Those who use it get the
# flags too, and its headers in include/NAME.
by_hand() {
  local name=$1 flags
  read -ra flags <<<"$2"
  printf '%s\n' "${@:3}" | xargs -d '\n' -n 1 -P "$(nproc)" x86_64-w64-mingw32-gcc-posix -c -O2 \
    -DNDEBUG -I. -I"$prefix/include" -I"$prefix/include/$name" -I"$prefix/include/freetype2" \
    "${flags[@]}"
  x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$name.a" ./*.o
  cat >"$prefix/lib/pkgconfig/$name.pc" <<END
prefix=\${pcfiledir}/../..
Name: $name
Description: $name
Version: 0
Cflags: -I\${prefix}/include -I\${prefix}/include/$name $2
Libs: -L\${prefix}/lib -l$name
END
  mkdir -p "$prefix/include/$name"
}

# installed_headers PACKAGE FOLDER: those of Debian's package serve every system.
installed_headers() {
  cp -r "/usr/include/$2" "$prefix/include"
  if [[ -f /usr/share/doc/$1/copyright ]]; then keep_notice "$1" "/usr/share/doc/$1/copyright"; fi
}

recipe_fmt() {
  unpack fmtlib libfmt-dev
  with_cmake . -DFMT_TEST=OFF -DFMT_DOC=OFF
}

recipe_spdlog() {
  unpack spdlog libspdlog-dev
  with_cmake . -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF -DCMAKE_CXX_FLAGS_MINSIZEREL=-O0
}

recipe_pugixml() {
  unpack pugixml libpugixml-dev
  with_cmake .
}

recipe_utf8proc() {
  unpack utf8proc libutf8proc-dev
  cp utf8proc.h "$prefix/include"
  by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
  mv "$prefix"/lib/pkgconfig/{,lib}utf8proc.pc
}

recipe_yaml() {
  unpack libyaml libyaml-dev
  cp include/yaml.h "$prefix/include"
  # The library can tell its version, which nothing here asks.
  printf '#define YAML_VERSION_%s\n' 'STRING ""' 'MAJOR 0' 'MINOR 0' 'PATCH 0' >config.h
  by_hand yaml '-DYAML_DECLARE_STATIC -DHAVE_CONFIG_H' src/{api,parser,reader,scanner}.c
  sed 's/ -DHAVE_CONFIG_H//' "$prefix/lib/pkgconfig/yaml.pc" >"$prefix/lib/pkgconfig/yaml-0.1.pc"
}

recipe_uchardet() {
  unpack uchardet libuchardet-dev
  with_cmake . -DBUILD_BINARY=OFF
}

recipe_vterm() {
  unpack libvterm libvterm-dev
  cp include/*.h "$prefix/include"
  by_hand vterm '' src/*.c
}

# Its base64 alone. It is a DLL, so that a user can replace it, as the LGPL asks.
recipe_nettle() {
  unpack nettle nettle-dev
  install -D -t "$prefix/include/nettle" base64.h nettle-types.h
  by_hand nettle '' base64-{de,en}code.c
  rm "$prefix/lib/libnettle.a"
  mkdir -p "$prefix/bin"
  x86_64-w64-mingw32-gcc-posix -shared -s -o "$prefix/bin/nettle-base64.dll" ./*.o \
    -Wl,--out-implib,"$prefix/lib/libnettle.a"
}

# Without our zlib it would bring its own, under the same names.
recipe_freetype() {
  unpack freetype libfreetype-dev
  with_cmake . -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_ZLIB=ON
  # pkg-config would name zlib's DLL, and core links the static library already.
  sed -i '/^Requires:/d' "$prefix/lib/pkgconfig/freetype2.pc"
}

recipe_gif() {
  unpack giflib libgif-dev
  cp gif_lib.h "$prefix/include"
  by_hand gif '' {d,e}gif_lib.c gif_{err,hash}.c gifalloc.c openbsd-reallocarray.c
}

recipe_glfw() {
  unpack glfw3 libglfw3-dev
  with_cmake . -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
}

recipe_imgui() {
  unpack imgui libimgui-dev
  install -D -t "$prefix/include/imgui" ./*.h misc/{cpp,freetype}/*.h backends/imgui_impl_opengl3.h
  by_hand imgui -DIMGUI_DISABLE_WIN32_FUNCTIONS imgui{,_draw,_tables,_widgets}.cpp \
    misc/{cpp,freetype}/*.cpp backends/imgui_impl_opengl3.cpp
}

# Debian has no patch for it, so its authors' archive is enough. The notice is the installed one.
recipe_md4c() {
  [[ $folder/apt/sources.list -nt $folder/started ]] || list_sources
  source_apt source --tar-only md4c
  tar -xf md4c_*.orig.tar.* --strip-components=1
  cp src/md4c.h "$prefix/include"
  by_hand md4c '' src/md4c.c
}

recipe_stb() {
  installed_headers libstb-dev stb
  local part
  for part in image image_resize image_write; do
    printf '#define STB_%s_IMPLEMENTATION\n#include <stb_%s.h>\n' "${part^^}" "$part" >"$part.c"
  done
  by_hand stb '' ./*.c
}

recipe_tomlplusplus() {
  installed_headers libtomlplusplus-dev toml++
  printf '#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n' >toml.cpp
  by_hand tomlplusplus -DTOML_HEADER_ONLY=0 toml.cpp
}

recipe_cli11() {
  installed_headers libcli11-dev CLI
  cp -r /usr/share/cmake/CLI11 "$prefix/share/cmake"
}

recipe_json() {
  installed_headers nlohmann-json3-dev nlohmann
  cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
}

recipe_googletest() { with_cmake /usr/src/googletest -DCMAKE_CXX_FLAGS_MINSIZEREL=-O0; }

touch "$folder/started"
for library in fmt spdlog pugixml utf8proc uchardet vterm nettle freetype gif glfw imgui md4c stb \
  yaml tomlplusplus cli11 json googletest; do
  recipe=$(declare -f "recipe_$library" with_cmake by_hand)
  [[ -f $folder/built/$library && $(<"$folder/built/$library") == "$recipe" ]] && continue
  echo "Building $library for Windows" >&2
  rm -rf "$folder/work"
  mkdir "$folder/work"
  trap 'tail -n 40 "$folder/log" >&2' EXIT
  (
    cd "$folder/work"
    "recipe_$library"
  ) </dev/null >"$folder/log" 2>&1
  trap - EXIT
  echo "$recipe" >"$folder/built/$library"
done
rm -rf "$folder/work"
