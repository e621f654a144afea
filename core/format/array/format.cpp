#include "core/format/array/arrays.h"
#include "core/format/literal/level_keys.h"

namespace sokoscope {
namespace {

Recognition recognise_source(std::string_view text, const ReadOptions& /*options*/) {
  constexpr std::string_view kOpenings = "{[\"'`";
  const bool may_hold_array =
      std::ranges::any_of(kOpenings, [&](char c) { return holds(text, c); });
  return may_hold_array ? Recognition::Possible : Recognition::No;
}

Result<Pack> read_source(std::string_view text, const ReadOptions& options) {
  const Syntax& syntax = syntax_of(text, options.file_name);
  if (options.keeps_values) return read_array_values(text, syntax);
  Pack pack = read_arrays(text, Alphabet(options.legend), syntax);
  add_level_keys(text, options, pack);
  return pack;
}

constexpr FormatCapacity kBoardsAndTitles{.notes = false, .lists = false};

constexpr Format language(std::string_view name, std::string_view description,
                          std::string_view extensions, decltype(Format::write) write,
                          FormatCapacity holds) {
  return {.name = name,
          .description = description,
          .extensions = extensions,
          .read = read_source,
          .write = write,
          .rewrite = rewrite_arrays,
          .holds = holds,
          .writes_with_legend = true,
          .is_export = true};
}

}  // namespace

const Format kSourceFormat{
    .name = "source",
    .description = "Source code",
    .extensions = ".js .ts .py .lua .java .gd .rs .go .kt .swift",
    .recognise = recognise_source,
    .read = read_source,
    .rewrite = rewrite_arrays,
    .holds = kBoardsAndTitles,
};

const Format kCFormat = language("c", "C or C++", ".c .h .cpp .hpp", write_c, kBoardsAndTitles);
const Format kCSharpFormat = language("cs", "C#", ".cs", write_csharp, kBoardsAndTitles);
const Format kJsonFormat = language("json", "JSON", ".json", write_json, {});

}  // namespace sokoscope
