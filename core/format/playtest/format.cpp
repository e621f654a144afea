#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/format/moves/spelling.h"
#include "core/format/playtest/mail.h"
#include "core/format/playtest/page_files.h"
#include "core/format/playtest/playtest.h"
#include "core/format/reading/lines.h"
#include "core/format/text/prose.h"
#include "core/format/text/wrapping.h"
#include "core/model/label_marks.h"
#include "core/model/region.h"
#include "core/model/rule_words.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kPlaytestHeader = ":: playtest ";
constexpr std::string_view kPlaytestVersion = "1";
constexpr std::string_view kAttemptTitle = "Attempt";

struct PlaytestHeader {
  std::string version;
  int line = 0;  ///< from 1
  bool starts_text = false;
};

/// The first line that ends in `:: playtest` and a number. A greeting may stand before it.
std::optional<PlaytestHeader> find_playtest_header(std::string_view text) {
  const Lines lines(text);
  bool starts_text = true;
  for (int index = 0; index < lines.size(); ++index) {
    const std::string line = lower_case(replaced(unwrapped(lines[index]), "\u00A0", " "));
    const std::string_view content = trimmed(line);
    if (const std::size_t at = content.find(kPlaytestHeader); at != std::string_view::npos) {
      const std::string_view version = trimmed(content.substr(at + kPlaytestHeader.size()));
      if (std::ranges::all_of(version, is_digit)) {
        return PlaytestHeader{std::string(version), index + 1, starts_text && at == 0};
      }
    }
    starts_text = starts_text && content.empty();
  }
  return std::nullopt;
}

/// A designer's own pack may well hold the remark ":: playtest 2", but it names no tester.
Recognition recognise_playtest(std::string_view text, const ReadOptions& /*options*/) {
  if (text.find(fmt::format("{}:", kTesterKey)) == std::string_view::npos) return Recognition::No;
  const std::optional<PlaytestHeader> header = find_playtest_header(text);
  const bool is_ours =
      header && (header->starts_text || text.find(kAttemptTitle) != std::string_view::npos);
  return is_ours ? Recognition::Certain : Recognition::No;
}

/// A name under a mail, such as "Lulu" or "LD", reads as moves. The page titles all that it writes.
bool is_mail_signature(const MoveList& list) {
  constexpr std::size_t kLongestName = 12;
  return list.text.size() <= kLongestName && !list.title.starts_with(kAttemptTitle) &&
         !names_a_list(list.title);
}

Result<Pack> read_playtest(std::string_view text, const ReadOptions& options) {
  const PlaytestHeader header = find_playtest_header(text).value_or(PlaytestHeader{});
  if (header.version != kPlaytestVersion) {
    return Error{
        fmt::format("this is a tester's file of version {}, and this program reads version {}",
                    shortened(header.version, 20), kPlaytestVersion),
        {header.line, 1}};
  }
  // The spans then fit `text` only roughly, which does no harm, as the file is never rewritten.
  Result<Pack> pack = kSokFormat.read(without_mail_formatting(text), options);
  if (!pack) return pack;
  for (Level& level : pack->levels) {
    while (level.lists.size() > 1 && is_mail_signature(level.lists.back())) level.lists.pop_back();
  }
  return pack;
}

/// A board that a text pack can hold, since the page writes it into the tester's file. Off the
/// board counts as wall, so a ring of wall changes no game.
Grid board_for_page(const Grid& grid) {
  constexpr int kFewestRows = 3;
  const int ring = grid.height() < kFewestRows ? 1 : 0;
  Grid sent = grid.blank(grid.height() + 2 * ring, grid.width() + 2 * ring);
  for (int index = 0; index < std::ssize(sent.cells()); ++index) {
    const Cell cell = sent.cell_at(index);
    const Cell source{cell.row - ring, cell.column - ring};
    sent[cell] = grid.contains(source) ? static_cast<Flags>(grid[source] & ~kUnknown) : kWall;
  }
  return sent;
}

/// The rows of a board and, where it is not classic, all that the page needs to play and explain
/// it.
nlohmann::json board_data(const Grid& grid) {
  const Legend legend = usual_legend(grid);
  nlohmann::json data{{"rows", spelled_rows({.grid = grid}, {.legend = legend})}};
  if (grid.rules != Ruleset{}) data["rules"] = grid.rules.text();
  if (!legend.empty()) data["legend"] = legend.text();
  for (const RuleInWords& rule : rules_in_words(grid)) {
    data["words"].push_back({{"text", rule.text}});
    for (const Flags cell : rule.samples)
      data["words"].back()["samples"].push_back(kinds_text(cell));
  }
  const LabelLetters letters = letters_of_labels(grid);
  for (const Label label : labels_in(grid)) {
    data["labels"].push_back({{"name", grid.labels.name_of(label)},
                              {"letter", std::string(1, letters[label])},
                              {"colour", fmt::format("#{:06x}", rgb_of_label(label))},
                              {"isBright", is_bright(rgb_of_label(label))}});
  }
  return data;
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
    levels.push_back(board_data(board_for_page(level->grid)));
    levels.back().update({{"number", number}, {"title", level->title}, {"author", level->author}});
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
};

Grid playtest_key(const Grid& grid) {
  const Grid sent = board_for_page(grid);
  return sent.kinds() == kFloor ? Grid() : cropped(sent);
}

}  // namespace sokoscope
