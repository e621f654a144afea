#include "tools/app/store/resume.h"

#include <algorithm>
#include <cmath>

#include "tools/app/store/stored_file.h"
#include "tools/app/store/stored_table.h"
#include "tools/host/lock.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

constexpr std::string_view kResumeFile = "resume.toml";

toml::array array_of(const std::vector<std::filesystem::path>& paths) {
  toml::array array;
  for (const std::filesystem::path& path : paths) push_text(array, stored_path(path).string());
  return array;
}

std::vector<std::filesystem::path> paths_of(const toml::array* array) {
  std::vector<std::filesystem::path> paths;
  for (std::size_t i = 0; array != nullptr && i < array->size(); ++i) {
    if (const auto text = text_of(array->get(i))) paths.push_back(path_from(*text));
  }
  return paths;
}

std::string text_in(const toml::table& table, std::string_view key) {
  return text_of(table.get(key)).value_or("");
}

toml::table stored_form(const Resume::File& file) {
  toml::table table;
  put_text(table, "path", stored_path(file.path).string());
  put_text(table, "legend", file.legend);
  put_text(table, "encoding", file.encoding);
  if (!file.pairs.empty()) put_text(table, "pairs", file.pairs);
  if (!file.rules.empty()) put_text(table, "rules", file.rules);
  if (file.pack.empty()) return table;
  put_text(table, "pack", stored_path(file.pack).string());
  table.insert("level", file.level);
  return table;
}

Resume::File file_in(const toml::table& table) {
  return {path_from(text_in(table, "path")),
          text_in(table, "legend"),
          text_in(table, "encoding"),
          path_from(text_in(table, "pack")),
          std::max(0, table["level"].value_or(0)),
          text_in(table, "pairs"),
          text_in(table, "rules")};
}

toml::table stored_form(const Resume::Game& game) {
  toml::table table{{"seconds", game.seconds}, {"has-seen-solver", game.has_seen_solver}};
  put_text(table, "way", game.way);
  put_text(table, "source", stored_path(game.source).string());
  put_text(table, "fingerprint", game.fingerprint);
  return table;
}

Resume::Game game_in(const toml::table& table) {
  const double seconds = table["seconds"].value_or(0.0);
  return {text_in(table, "way"), path_from(text_in(table, "source")), text_in(table, "fingerprint"),
          std::isfinite(seconds) && seconds > 0 ? seconds : 0,
          table["has-seen-solver"].value_or(false)};
}

toml::table stored_form(const trace::TraceOptions& options) {
  toml::table table{{"rows", options.rows},
                    {"cell-width", options.cell_width},
                    {"hidden-goals", options.hidden_goals}};
  put_text(table, "legend", options.legend.text());
  put_text(table, "directions", options.directions.text());
  put_text(table, "rules", options.rules.text());
  if (options.undo_limit) table.insert("undo-limit", *options.undo_limit);
  return table;
}

std::optional<trace::TraceOptions> trace_options_in(const toml::table* table) {
  if (table == nullptr) return std::nullopt;
  const int undo_limit = (*table)["undo-limit"].value_or(-1);
  const Result<MoveSpelling> directions = MoveSpelling::parse(text_in(*table, "directions"));
  const Result<Ruleset> rules = Ruleset().with(text_in(*table, "rules"));
  return trace::TraceOptions{legend_or_none(text_in(*table, "legend")),
                             std::max(0, (*table)["rows"].value_or(0)),
                             std::max(1, (*table)["cell-width"].value_or(1)),
                             (*table)["hidden-goals"].value_or(false),
                             undo_limit >= 0 ? std::optional(undo_limit) : std::nullopt,
                             directions ? *directions : MoveSpelling(),
                             rules ? *rules : Ruleset()};
}

template <typename Item>
toml::array stored_forms(const std::vector<Item>& items) {
  toml::array array;
  for (const Item& item : items) array.push_back(stored_form(item));
  return array;
}

template <typename Item>
std::vector<Item> items_in(const toml::array* array, Item (*read)(const toml::table&)) {
  std::vector<Item> items;
  for (std::size_t i = 0; array != nullptr && i < array->size(); ++i) {
    if (const toml::table* const table = array->get(i)->as_table()) items.push_back(read(*table));
  }
  return items;
}

bool holds_game(const std::vector<Resume::Game>& games, const Resume::Game& game) {
  return std::ranges::any_of(games, [&](const Resume::Game& other) {
    return other.way == game.way && other.source == game.source;
  });
}

/// A three-way merge. First come our games that are unchanged, unless another copy has gone on with
/// them or dropped them; then the other copies' games; then those that we have played or show.
std::vector<Resume::Game> merged_games(const Resume& ours, const std::vector<Resume::Game>& earlier,
                                       const std::vector<Resume::Game>& in_file) {
  std::vector<Resume::Game> merged;
  std::vector<Resume::Game> latest;
  for (const Resume::Game& game : ours.games) {
    const bool is_shown = ours.shows_last_game && &game == &ours.games.back();
    if (is_shown || !holds_game(earlier, game)) {
      latest.push_back(game);
    } else if (holds_game(in_file, game)) {
      merged.push_back(game);
    }
  }
  for (const Resume::Game& game : in_file) {
    if (!holds_game(earlier, game) && !holds_game(ours.games, game)) merged.push_back(game);
  }
  merged.insert(merged.end(), latest.begin(), latest.end());
  return merged;
}

}  // namespace

Legend legend_or_none(std::string_view text) {
  const Result<Legend> legend = Legend::parse(text);
  return legend ? *legend : Legend{};
}

void Resume::note_recent(const std::filesystem::path& path) {
  const std::filesystem::path stored = stored_path(path);
  std::erase(recent_files, stored);
  recent_files.insert(recent_files.begin(), stored);
  if (recent_files.size() > kMostRecentFiles) recent_files.resize(kMostRecentFiles);
}

Loaded<Resume> load_resume(const std::filesystem::path& folder) {
  Loaded<Resume> loaded;
  const std::filesystem::path file = folder / kResumeFile;
  const Result<toml::table> read = read_table(file, VersionKey::Required);
  if (!read) {
    set_aside(file, read.error(), loaded.messages);
    return loaded;
  }
  const toml::table& table = *read;
  loaded.value = {.open_files = items_in(table["open-files"].as_array(), file_in),
                  .current_file = path_from(text_in(table, "current-file")),
                  .level = std::max(1, table["level"].value_or(1)),
                  .frame = std::max(0, table["frame"].value_or(0)),
                  .mode = text_in(table, "mode"),
                  .trace = trace_options_in(table["trace"].as_table()),
                  .games = items_in(table["games"].as_array(), game_in),
                  .shows_last_game = table["shows-last-game"].value_or(false),
                  .recent_files = paths_of(table["recent-files"].as_array())};
  return loaded;
}

Result<> save_resume(const Resume& resume, const std::filesystem::path& folder,
                     const std::vector<Resume::Game>& earlier) {
  if (Result<> made = make_private_folder(folder); !made) return made;
  const std::unique_ptr<FolderLock> turn = FolderLock::lock(folder);
  const std::filesystem::path file = folder / kResumeFile;
  Result<toml::table> table = table_to_update(file, VersionKey::Required);
  if (!table) return table.error();
  table->insert_or_assign("open-files", stored_forms(resume.open_files));
  put_text(*table, "current-file", stored_path(resume.current_file).string());
  table->insert_or_assign("level", resume.level);
  put_text(*table, "mode", resume.mode);
  table->insert_or_assign("frame", resume.frame);
  table->erase("trace");
  if (resume.trace) table->insert("trace", stored_form(*resume.trace));
  const toml::array* const in_file = (*table)["games"].as_array();
  table->insert_or_assign(
      "games",
      stored_forms(in_file == nullptr ? resume.games
                                      : merged_games(resume, earlier, items_in(in_file, game_in))));
  table->insert_or_assign("shows-last-game", resume.shows_last_game);
  table->insert_or_assign("recent-files", array_of(resume.recent_files));
  return write_table(file, std::move(*table));
}

}  // namespace sokoscope
