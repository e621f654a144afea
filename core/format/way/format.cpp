#include <fmt/core.h>

#include "core/format/formats.h"
#include "core/format/text/prose.h"
#include "core/format/text/reader.h"
#include "core/format/text/writer.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

std::string way_header() { return fmt::format(":: way {}\n\n", kWayVersion); }

/// The N of a first line `:: way N`.
std::optional<std::string_view> stated_version(std::string_view text) {
  text = trimmed(without_byte_order_marks(text));
  if (!text.starts_with("::")) return std::nullopt;
  return way_version_of(text.substr(0, text.find_first_of("\r\n")));
}

Recognition recognise_way(std::string_view text, const ReadOptions& /*options*/) {
  return stated_version(text) ? Recognition::Certain : Recognition::No;
}

Result<Pack> read_way(std::string_view text, const ReadOptions& options) {
  const std::string_view version = stated_version(text).value_or("");
  if (version != std::to_string(kWayVersion)) {
    return Error{fmt::format("this is a .way of version {}, and this program reads version {}",
                             shortened(version, 20), kWayVersion),
                 {PlaceFinder(text).at(text.find("::")).line, 1}};
  }
  ReadOptions with_added_kinds = options;
  with_added_kinds.legend = options.project_legend;
  return read_text_pack(Lines(text), with_added_kinds);
}

Written write_way_levels(const Collection& collection, const Legend& /*legend*/) {
  if (collection.levels.size() != 1) {
    Written written = write_text_pack(collection);
    written.text.insert(0, way_header());
    return written;
  }
  Written written{way_header() + text_header(collection)};
  for (const Level* level : writable_levels(collection, written.losses)) {
    written.text += text_level(*level, {}, !collection.notes.empty());
  }
  return written;
}

}  // namespace

const Format kWayFormat{
    .name = "way",
    .description = "Replay",
    .extensions = ".way",
    .recognise = recognise_way,
    .read = read_way,
    .write = write_way_levels,
    .rewrite = rewrite_text_pack,
    .holds = {.many_levels = false},
    .reads_with_legend = false,
};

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
