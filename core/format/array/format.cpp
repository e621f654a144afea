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

template <auto kWrite>
constexpr Format language(std::string_view name, std::string_view description,
                          std::string_view extensions, TargetFormat target) {
  const bool is_json = target == TargetFormat::Json;
  return {.name = name,
          .description = description,
          .extensions = extensions,
          .read = read_source,
          .write =
              [](const Collection& collection, const Legend& legend) {
                return kWrite(collection, legend, ExportLayout::Current);
              },
          .rewrite = rewrite_arrays,
          .holds = {.notes = is_json, .lists = is_json},
          .writes_with_legend = true,
          .is_export = true,
          .target_format = target};
}

}  // namespace

const Format kSourceFormat{
    .name = "source",
    .description = "Source code",
    .extensions = ".js .ts .py .lua .java .gd .rs .go .kt .swift",
    .recognise = recognise_source,
    .read = read_source,
    .rewrite = rewrite_arrays,
    .holds = {.notes = false, .lists = false},
};

const Format kCFormat = language<write_c>("c", "C or C++", ".c .h .cpp .hpp", TargetFormat::C);
const Format kCSharpFormat = language<write_csharp>("cs", "C#", ".cs", TargetFormat::CSharp);
const Format kJsonFormat = language<write_json>("json", "JSON", ".json", TargetFormat::Json);

}  // namespace sokoscope
