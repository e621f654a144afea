#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/format/playtest/page_files.h"
#include "core/format/playtest/playtest.h"
#include "core/format/spelling.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kPlaytestHeader = ":: playtest ";
constexpr std::string_view kPlaytestVersion = "1";

/// What follows `:: playtest` on the first line, if that is a number.
std::optional<std::string_view> playtest_version(std::string_view text) {
  text = trimmed(text);
  if (!equals_any_case(text.substr(0, kPlaytestHeader.size()), kPlaytestHeader)) return {};
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  const std::string_view version = trimmed(line.substr(kPlaytestHeader.size()));
  if (version.empty() || !std::ranges::all_of(version, is_digit)) return {};
  return version;
}

/// A designer's own pack may well start with the remark ":: playtest 2", but it names no tester.
Recognition recognise_playtest(std::string_view text, const ReadOptions& /*options*/) {
  const bool is_ours =
      playtest_version(text) && text.find(fmt::format("{}:", kTesterKey)) != std::string_view::npos;
  return is_ours ? Recognition::Certain : Recognition::No;
}

Result<Pack> read_playtest(std::string_view text, const ReadOptions& options) {
  const std::string_view version = playtest_version(text).value_or("");
  if (version == kPlaytestVersion) return kSokFormat.read(text, options);
  return Error{
      fmt::format("this is a tester's file of version {}, and this program reads version {}",
                  shortened(version, 20), kPlaytestVersion),
      {1, 1}};
}

/// A board that a text pack can hold, since the page writes it into the tester's file. Off the
/// board counts as wall, so a ring of wall changes no game.
Grid board_for_page(const Grid& grid) {
  constexpr int kFewestRows = 3;
  const int ring = grid.height() < kFewestRows ? 1 : 0;
  Grid sent(grid.height() + 2 * ring, grid.width() + 2 * ring);
  for (int index = 0; index < std::ssize(sent.cells()); ++index) {
    const Cell cell = sent.cell_at(index);
    const Cell source{cell.row - ring, cell.column - ring};
    sent[cell] = grid.contains(source) ? static_cast<Flags>(grid[source] & ~kUnknown) : kWall;
  }
  return sent;
}

/// JSON that can stand inside a `<script>` element, whatever the titles hold.
std::string page_data(const Collection& collection, std::vector<std::string>& losses) {
  nlohmann::json levels = nlohmann::json::array();
  for (const Level* level : writable_levels(collection, losses)) {
    const auto number = level - collection.levels.data() + 1;
    if (const int players = level->grid.count(kPlayer); players != 1) {
      losses.push_back(fmt::format("level {} has {}, and cannot be played on the page", number,
                                   counted(players, "player")));
    }
    levels.push_back({{"number", number},
                      {"title", level->title},
                      {"author", level->author},
                      {"rows", spelled_rows({.grid = board_for_page(level->grid)})}});
  }
  const nlohmann::json pack{
      {"title", collection.title}, {"author", collection.author}, {"levels", std::move(levels)}};
  return replaced(pack.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "<",
                  "\\u003c");
}

Written write_page(const Collection& collection, const Legend& /*legend*/) {
  Written page{replaced(kPageHtml, R"(<link rel="stylesheet" href="page.css">)",
                        fmt::format("<style>\n{}</style>", kPageStyle))};
  page.text = replaced(page.text, "/* script */", kPageScript);
  page.text = replaced(page.text, "/* pack */", page_data(collection, page.losses));
  return page;
}

}  // namespace

const Format kPageFormat{
    .name = "html",
    .description = "Page for testers",
    .extensions = ".html .htm",
    .write = write_page,
    .holds = {.notes = false, .lists = false},
    .is_export = true,
};

const Format kPlaytestFormat{
    .name = "playtest",
    .description = "Tester's attempts",
    .extensions = ".sok",
    .recognise = recognise_playtest,
    .read = read_playtest,
    .reads_with_legend = false,
    .pack_format = PackFormat::Text,
};

Grid playtest_key(const Grid& grid) {
  const Grid sent = board_for_page(grid);
  Cell first{sent.height(), sent.width()};
  Cell last{-1, -1};
  for (int index = 0; index < std::ssize(sent.cells()); ++index) {
    const Cell cell = sent.cell_at(index);
    if (sent[cell] == kFloor) continue;
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  if (last.row < 0) return {};
  return sent.window(first, last.row - first.row + 1, last.column - first.column + 1);
}

}  // namespace sokoscope
