#include "core/format/write.h"

#include <fmt/core.h>

#include "core/edit/outline.h"
#include "core/format/formats.h"
#include "core/format/spelling.h"
#include "core/format/text/writer.h"

namespace sokoscope {
namespace {

Result<> check_has_boards(const Result<Pack>& back, const std::vector<Level>& levels) {
  if (!back) return back.error();
  auto got = back->levels.begin();
  for (const Level& level : levels) {
    if (level.grid.empty()) continue;
    // Margins may have been trimmed.
    if (got != back->levels.end() && cropped(got++->grid) == cropped(level.grid)) continue;
    return Error{
        fmt::format("level {} would not be read back as the same board, so nothing is written; "
                    "a board needs three rows, and few unknown symbols",
                    &level - levels.data() + 1)};
  }
  return {};
}

}  // namespace

std::optional<TargetFormat> target_format_of(std::string_view file_name) {
  const Result<const Format*> format = writable_format_of_file(file_name);
  return format ? (*format)->target_format : std::nullopt;
}

Written write_pack(const Collection& collection, TargetFormat format, const Legend& legend) {
  const Format& row = format_of(format);
  Written written = row.write(collection, legend);
  if (!row.writes_with_legend) return written;
  if (const Result<> covered = check_legend_covers(collection.levels, legend); !covered) {
    written.losses.push_back(covered.error().message);
  }
  return written;
}

Result<Written> write_levels(const Collection& collection, const Format& format,
                             const Legend& legend) {
  if (format.write == nullptr) {
    return Error{.message = fmt::format("a new file cannot be written as {}", format.description),
                 .kind = ErrorKind::UnknownFormat};
  }
  const std::string_view extension = format.extension_list()[0];
  if (!format.holds.many_levels && collection.levels.size() != 1) {
    return Error{.message = fmt::format("a {} holds exactly one level", extension),
                 .kind = ErrorKind::OneLevelOnly};
  }
  const ReadOptions options{format.writes_with_legend ? legend : Legend(), std::string(extension)};
  if (const Result<> covered = check_legend_covers(collection.levels, options.legend); !covered) {
    return covered.error();
  }
  Written written = format.write(collection, options.legend);
  if (format.read == nullptr) return written;
  const Result<> whole = check_has_boards(read_pack(written.text, options), collection.levels);
  if (!whole) return whole.error();
  return written;
}

Result<Written> rewrite_pack(const Pack& pack, const std::vector<Level>& levels,
                             const std::map<int, Respelling>& respellings) {
  const auto is_same = [](const Level& level, const Level& old) {
    return level.source.index == old.source.index && level == old;
  };
  if (respellings.empty() && std::ranges::equal(levels, pack.levels, is_same)) {
    return Written{pack.text};
  }
  const Format& format = format_of(pack);
  if (format.rewrite == nullptr) {
    return Error{
        .message = fmt::format("changes cannot be saved in this format ({})", format.description),
        .kind = ErrorKind::ExportOnly};
  }
  return format.rewrite(pack, levels, respellings);
}

Result<> check_reads_back(std::string_view text, const std::vector<Level>& levels,
                          const Legend& legend) {
  return check_has_boards(read_pack(std::string(text), {legend}), levels);
}

Result<> check_reads_back(const Pack& pack, std::string_view text,
                          const std::vector<Level>& levels) {
  return check_has_boards(read_again(pack, std::string(text)), levels);
}

std::string board_text(const Grid& grid) { return text_level({.grid = grid}, {}, false); }

}  // namespace sokoscope
