#include "core/format/array/arrays.h"
#include "core/format/literal/level_keys.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/text/game_lines.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

Recognition recognise_source(std::string_view text, const ReadOptions& /*options*/) {
  constexpr std::string_view kOpenings = "{[\"'`";
  const bool has_tuple_a_line = text.find(")\n(") != text.npos || text.find(")\r\n(") != text.npos;
  const bool may_hold_array =
      has_tuple_a_line || std::ranges::any_of(kOpenings, [&](char c) { return holds(text, c); });
  return may_hold_array ? Recognition::Possible : Recognition::No;
}

/// A line such as `// Rules: push=any` counts for all levels of the file.
void take_rules_from_comments(std::string_view text, Pack& pack) {
  if (pack.levels.empty() || text.find("Rules:") == std::string_view::npos) return;
  const Lines lines(text);
  for (int index = 0; index < lines.size(); ++index) {
    const std::string_view line = trimmed(lines[index]);
    const std::size_t start = std::min(line.find_first_not_of("/#- "), line.size());
    if (start == 0 || !line.substr(start).starts_with("Rules:")) continue;
    take_rules(trimmed(line.substr(line.find(':') + 1)), {index + 1, 1}, pack.levels);
  }
}

Result<Pack> read_source(std::string_view text, const ReadOptions& options) {
  const Syntax& syntax = syntax_of(text, options.file_name);
  if (options.keeps_values) return read_array_values(text, syntax);
  Pack pack = read_arrays(text, Alphabet(options.legend, likely_edge(text, options)), syntax);
  take_rules_from_comments(text, pack);
  add_level_keys(text, options, pack);
  take_rules_from_notes(pack);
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
