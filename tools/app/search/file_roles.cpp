#include "tools/app/search/file_roles.h"

#include <algorithm>

#include "core/format/reading/words.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

// Each list has a space before and after every word.
constexpr std::string_view kNeverLevels =
    " .png .jpg .jpeg .gif .bmp .tga .tif .tiff .webp .ico .icns .svg .psd .xcf .ase .aseprite"
    " .dds .exr .hdr .ktx .wav .mp3 .ogg .flac .m4a .aac .mid .mp4 .webm .mov .avi .ttf .otf .woff"
    " .woff2 .eot .fnt .sfd .bdf .fbx .obj .mtl .dae .blend .glb .gltf .stl"
    " .jar .apk .pck .pdf .doc .docx .exe .dll .so .dylib .a .lib .o .pdb .class .pyc .wasm"
    " .css .scss .meta .import .mat .anim .controller .shader .lock .sln .csproj .vcxproj .cmake"
    " .tmp .bak .orig .swp .patch .diff .log .trace .sol ";
constexpr std::string_view kArchives = " .zip .7z .rar .tar .tgz .xz .bz2 ";
constexpr std::string_view kSourceCode =
    " .c .h .cc .cpp .cxx .hh .hpp .inl .ino .cs .java .js .jsx .mjs .cjs .ts .tsx .vue .svelte"
    " .py .pyw .gd .lua .p8 .rs .go .kt .swift .rb .php .dart .scala .hs .elm .ml .fs .vb .bas"
    " .pas .pde .m .mm .coffee .clj .cljs .lisp .rkt .ex .erl .nim .zig .jl .pl .gml .hx .as"
    " .asm .s .html .htm .st ";
constexpr std::string_view kDocuments = " .md .markdown .rst .adoc .org .tex .rtf .docbook ";
constexpr std::string_view kLevelExtensions = " .lvl .lev .level .stage .tmx .tmj .pzl ";
constexpr std::string_view kDataExtensions =
    "  .txt .dat .data .bin .map .lv .lvl .lev .level .csv .json .xml .ser .unity .prefab .scn ";
constexpr std::string_view kLevelWords =
    " level levels lvl lv map maps stage stages room rooms puzzle puzzles niveau niveaux nivel"
    " niveles fase fases mapa mapas campaign ";
constexpr std::string_view kSampleWords =
    " tests jtest spec specs fixture fixtures testdata example examples samples benches "
    "benchmarks ";
constexpr std::string_view kSpareWords =
    " test save saves saved savegame savegames backup backups old unused archive archived"
    " scratch garbage trash ";
/// Within a longer name, as in `game-mvc-pattern`, these mean something else.
constexpr std::string_view kSpareNames =
    " tags branches pattern patterns template templates doc docs ";
constexpr std::string_view kSavedGameWords =
    " save saved savegame autosave quicksave completed solved temp tmp debug blank deadlocks "
    "gameover notes ";
constexpr std::string_view kBuildNames = " build builds dist out bin obj target debug release ";

bool is_among(std::string_view word, std::string_view list) {
  return list.find(" " + std::string(word) + " ") != std::string_view::npos;
}

bool has_word_of(const fs::path& name, std::string_view list) {
  return std::ranges::any_of(parts_of_name(name.string()),
                             [&](const std::string& word) { return is_among(word, list); });
}

bool is_build_name(const fs::path& folder) {
  return is_among(lower_case(folder.string()), kBuildNames);
}

/// `LevelTest.java`, `test_rules.py` or `solver.spec.ts`.
bool is_test_code(const fs::path& file) {
  const std::vector<std::string> words = parts_of_name(file.stem().string());
  constexpr std::string_view kWords = " test tests spec fixture fixtures ";
  return is_source_code(file) && !words.empty() &&
         (is_among(words.front(), kWords) || is_among(words.back(), kWords));
}

/// As `2020-12-04 11:35` in the name of a saved game. A date alone may name a daily puzzle.
bool has_time_stamp(const fs::path& file) {
  std::string shape = file.stem().string();
  for (char& c : shape) c = is_digit(c) ? '0' : '-';
  return shape.find("0000-00-00-00-00") != std::string::npos;
}

}  // namespace

bool is_never_a_level(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  return is_among(extension_of(path), kNeverLevels) || is_archive(path) || name.ends_with('~') ||
         name.ends_with(".js.map") || name.ends_with(".css.map") || name == "sokoscope.toml";
}

bool is_archive(const fs::path& path) { return is_among(extension_of(path), kArchives); }

bool is_of_built_unity_game(const fs::path& path) {
  return path_exists(path.parent_path() / "globalgamemanagers");
}

bool is_source_code(const fs::path& path) { return is_among(extension_of(path), kSourceCode); }

bool is_named_for_levels(const fs::path& relative) {
  return is_among(extension_of(relative), kLevelExtensions) ||
         has_word_of(stem_path(relative.filename()), kLevelWords) ||
         has_word_of(relative.parent_path().filename(), kLevelWords);
}

bool is_named_for_many_levels(const fs::path& path) {
  return has_word_of(path.stem(), " levels puzzles ");
}

bool is_numbered_level(const fs::path& relative, bool is_binary) {
  const std::string stem = stem_path(relative.filename()).string();
  const bool may_be_data = is_binary || is_among(extension_of(relative), kDataExtensions);
  if (stem.empty() || !is_digit(stem.back()) || !may_be_data) return false;
  const std::vector<std::string> words = parts_of_name(stem);
  if (words.empty()) return is_named_for_levels(relative);
  return words.size() == 1 && is_among(words[0], kLevelWords);
}

std::string series_of(const fs::path& path) {
  std::string series = path.parent_path().generic_string() + '/';
  for (const char c : lower_case(path.filename().string())) {
    if (!is_digit(c) || series.back() != '0') series += is_digit(c) ? '0' : c;
  }
  return series;
}

FileRole role_of(const fs::path& relative) {
  if (is_among(extension_of(relative), kDocuments) || is_readme(relative))
    return FileRole::Document;
  FileRole role = is_test_code(relative) ? FileRole::Sample : FileRole::Game;
  if (!is_source_code(relative) &&
      (has_word_of(relative.stem(), kSavedGameWords) || has_time_stamp(relative)))
    role = FileRole::Spare;
  std::string name;
  for (const fs::path& folder : relative.parent_path()) {
    const std::string outer = std::exchange(name, lower_case(folder.string()));
    // Java's tools put a new project into the package `com.example` or `sample`.
    if (is_among(outer, " com org net ") || name.starts_with("com.") ||
        (name == "sample" && is_among(outer, " src java kotlin ")))
      continue;
    if (is_among(name, " test e2e sample ") || has_word_of(folder, kSampleWords))
      return FileRole::Sample;
    if (has_word_of(folder, kSpareWords) || is_among(name, kSpareNames))
      role = std::max(role, FileRole::Spare);
    if (is_build_name(folder)) role = std::max(role, FileRole::Built);
  }
  return role;
}

fs::path path_in_build(const fs::path& relative) {
  fs::path rest;
  for (const fs::path& part : relative) rest = is_build_name(part) ? fs::path() : rest / part;
  return rest;
}

}  // namespace sokoscope
