#include "core/format/write.h"

#include <fmt/core.h>

#include "core/format/array/arrays.h"
#include "core/format/slc.h"
#include "core/format/text/writer.h"

namespace sokoscope {
namespace {

std::string way_header() { return fmt::format(":: way {}\n\n", kWayVersion); }

Written write_text_pack(const Collection& collection, bool is_way) {
  Written written;
  written.text = (is_way ? way_header() : "") + text_header(collection);
  bool shields_title = !collection.notes.empty();
  const std::vector<const Level*> levels = writable_levels(collection, written.losses);
  for (const Level* level : levels) {
    if (level != levels[0]) written.text += '\n';
    written.text += text_level(*level, {}, shields_title);
    shields_title = !level->lists.empty() && level->lists.back().title.empty();
  }
  return written;
}

}  // namespace

std::optional<TargetFormat> target_format_of(std::string_view file_name) {
  constexpr std::array<std::pair<std::string_view, TargetFormat>, 13> kExtensions{
      {{".xsb", TargetFormat::Xsb},
       {".txt", TargetFormat::Xsb},
       {".dat", TargetFormat::Xsb},
       {".sok", TargetFormat::Sok},
       {".slc", TargetFormat::Slc},
       {".xml", TargetFormat::Slc},
       {".way", TargetFormat::Way},
       {".c", TargetFormat::C},
       {".h", TargetFormat::C},
       {".cpp", TargetFormat::C},
       {".hpp", TargetFormat::C},
       {".cs", TargetFormat::CSharp},
       {".json", TargetFormat::Json}}};
  std::string name = lower_case(file_name);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  for (const auto& [extension, format] : kExtensions) {
    if (name.ends_with(extension)) return format;
  }
  return std::nullopt;
}

Written write_pack(const Collection& collection, TargetFormat format, const Legend& legend) {
  switch (format) {
    case TargetFormat::Xsb:
    case TargetFormat::Sok: return write_text_pack(collection, false);
    case TargetFormat::Way: return write_text_pack(collection, true);
    case TargetFormat::Slc: return write_slc(collection);
    default: return write_arrays(collection, format, legend);
  }
}

Result<> check_reads_back(std::string_view text, const std::vector<Level>& levels,
                          const Legend& legend) {
  const Result<Pack> back = read_pack(std::string(text), {legend});
  if (!back) return back.error();
  // Margins may have been trimmed, so a board is known by what stands on it.
  const auto pieces = [](const Level& level) {
    return std::ssize(level.grid.cells()) - std::ranges::count(level.grid.cells(), kFloor);
  };
  auto got = back->levels.begin();
  for (const Level& level : levels) {
    if (level.grid.empty() || (got != back->levels.end() && pieces(*got++) == pieces(level)))
      continue;
    return Error{
        fmt::format("level {} would not be read back as the same board, so nothing is written; "
                    "a board needs three rows, and at most two unknown symbols in a row",
                    &level - levels.data() + 1)};
  }
  return {};
}

std::string board_text(const Grid& grid) { return text_level({.grid = grid}, {}, false); }

std::string write_way(const Level& level, std::string_view pack_name, int level_number) {
  Level replay = level;
  replay.notes.clear();
  if (!pack_name.empty()) append_line(replay.notes, "Pack: " + on_one_line(pack_name));
  if (level_number > 0) append_line(replay.notes, "Level: " + std::to_string(level_number));
  for (const std::string_view line : split(level.notes, '\n')) {
    const std::string key = lower_case(line.substr(0, line.find(':') + 1));
    const bool is_restated =
        (key == "pack:" && !pack_name.empty()) || (key == "level:" && level_number > 0);
    if (!is_restated) append_line(replay.notes, line);
  }
  return way_header() + text_level(replay, {}, false);
}

}  // namespace sokoscope
