#include "core/format/array/arrays.h"

namespace sokoscope {
namespace {

Recognition recognise_source(std::string_view text, const ReadOptions& /*options*/) {
  constexpr std::string_view kOpenings = "{[\"'`";
  const bool may_hold_array =
      std::ranges::any_of(kOpenings, [&](char c) { return holds(text, c); });
  return may_hold_array ? Recognition::Possible : Recognition::No;
}

Result<Pack> read_source(std::string_view text, const ReadOptions& options) {
  return read_arrays(text, Alphabet(options.legend));
}

Result<Written> rewrite_source(const Pack& pack, const std::vector<Level>& levels,
                               const Respellings& respellings) {
  Result<Written> written = rewrite_arrays(pack, levels, respellings);
  if (!written) return written;
  if (const Result<> whole = check_reads_back(pack, written->text, levels); !whole) {
    return whole.error();
  }
  return written;
}

template <TargetFormat kTarget>
constexpr Format language(std::string_view name, std::string_view description,
                          std::string_view extensions) {
  return {.name = name,
          .description = description,
          .extensions = extensions,
          .read = read_source,
          .write = [](const Collection& collection,
                      const Legend& legend) { return write_arrays(collection, kTarget, legend); },
          .rewrite = rewrite_source,
          .holds = {.notes = false, .lists = false},
          .writes_with_legend = true,
          .is_export = true,
          .target_format = kTarget};
}

}  // namespace

const Format kSourceFormat{
    .name = "source",
    .description = "Source code",
    .extensions = ".js .ts .py .lua .java .gd .rs .go .kt .swift",
    .recognise = recognise_source,
    .read = read_source,
    .rewrite = rewrite_source,
    .holds = {.notes = false, .lists = false},
};

const Format kCFormat = language<TargetFormat::C>("c", "C or C++", ".c .h .cpp .hpp");
const Format kCSharpFormat = language<TargetFormat::CSharp>("cs", "C#", ".cs");
const Format kJsonFormat = language<TargetFormat::Json>("json", "JSON", ".json");

}  // namespace sokoscope
