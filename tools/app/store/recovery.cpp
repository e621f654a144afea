#include "tools/app/store/recovery.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/model/limits.h"
#include "core/text/strings.h"
#include "tools/app/store/stored_file.h"
#include "tools/app/store/stored_table.h"
#include "tools/app/text/files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

/// A folder goes only if it is empty.
void remove_quietly(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
}

toml::table table_of(const Level& level) {
  toml::table table{{"source", level.source.index}, {"width", level.grid.width()}};
  put_text(table, "title", level.title);
  put_text(table, "author", level.author);
  put_text(table, "notes", level.notes);
  toml::array rows;
  const Legend legend = usual_legend(level.grid);
  if (!legend.empty()) put_text(table, "legend", legend.text());
  if (level.grid.rules != Ruleset()) put_text(table, "rules", level.grid.rules.text());
  for (const std::string& row : legend.rows_of(level.grid)) rows.push_back(row);
  table.insert("rows", std::move(rows));
  toml::array lists;
  for (const MoveList& list : level.lists) {
    toml::table entry;
    put_text(entry, "title", list.title);
    put_text(entry, "text", list.text);
    put_text(entry, "notes", list.notes);
    lists.push_back(std::move(entry));
  }
  table.insert("lists", std::move(lists));
  return table;
}

std::optional<Grid> stored_grid(const toml::table& table) {
  const toml::array* rows = table["rows"].as_array();
  const int width = table["width"].value_or(-1);
  const Result<Legend> legend = Legend::parse(text_of(table.get("legend")).value_or(""));
  const Result<Ruleset> rules = Ruleset().with(text_of(table.get("rules")).value_or(""));
  if (!rows || rows->size() > kMaxSide || width < 0 || width > kMaxSide || !legend || !rules)
    return {};
  Grid grid(static_cast<int>(rows->size()), width);
  grid.rules = *rules;
  grid.labels = legend->labels();
  for (Cell cell; cell.row < grid.height(); ++cell.row) {
    const std::optional<std::string_view> text = (*rows)[cell.row].value<std::string_view>();
    if (!text || character_count(*text) > width) return {};
    cell.column = 0;
    for (std::string_view rest = *text; !rest.empty() && cell.column < width; ++cell.column) {
      grid[cell] = legend->meaning_of(first_character(rest));
      rest.remove_prefix(first_character(rest).size());
    }
  }
  return grid;
}

std::optional<Level> level_of(const toml::table& table) {
  const toml::array* lists = table["lists"].as_array();
  std::optional<Grid> grid = stored_grid(table);
  if (!grid || !lists) return {};
  Level level{.grid = std::move(*grid),
              .title = text_of(table.get("title")).value_or(""),
              .author = text_of(table.get("author")).value_or(""),
              .notes = text_of(table.get("notes")).value_or(""),
              .source = {.index = std::max(-1, table["source"].value_or(-1))}};
  for (const toml::node& node : *lists) {
    const toml::table* list = node.as_table();
    if (!list) return {};
    level.lists.push_back({text_of(list->get("title")).value_or(""),
                           text_of(list->get("text")).value_or(""),
                           {},
                           text_of(list->get("notes")).value_or("")});
  }
  return level;
}

/// In the order of Transform: to the right, to the left, left with right, up with down.
constexpr std::string_view kTurnLetters = "rlhv";

toml::table table_of(const std::filesystem::path& replay, const std::vector<Transform>& turns) {
  std::string letters;
  for (const Transform turn : turns) letters += kTurnLetters[static_cast<int>(turn)];
  toml::table table{{"turns", letters}};
  put_text(table, "path", replay.string());
  return table;
}

void add_turned_replay(const toml::table& table, UnsavedPack& pack) {
  const std::string path = text_of(table.get("path")).value_or("");
  for (const char letter : table["turns"].value_or(std::string())) {
    if (const std::size_t turn = kTurnLetters.find(letter); turn != std::string_view::npos)
      pack.turned_replays[path_from(path)].push_back(static_cast<Transform>(turn));
  }
}

Result<UnsavedPack> read_unsaved(const std::filesystem::path& file) {
  const Result<toml::table> table = read_table(file, VersionKey::Required);
  if (!table) return table.error();
  const std::optional<std::string> path = text_of(table->get("path"));
  const toml::array* levels = (*table)["levels"].as_array();
  if (!path || !levels) return Error{"it holds no pack"};
  UnsavedPack pack{.path = path_from(*path),
                   .fingerprint = text_of(table->get("fingerprint")).value_or(""),
                   .legend = text_of(table->get("legend")).value_or(""),
                   .encoding = text_of(table->get("encoding")).value_or(""),
                   .pairs = text_of(table->get("pairs")).value_or(""),
                   .rules = text_of(table->get("rules")).value_or("")};
  if (const toml::table* texts = (*table)["texts"].as_table()) {
    pack.texts = {text_of(texts->get("title")).value_or(""),
                  text_of(texts->get("author")).value_or(""),
                  text_of(texts->get("notes")).value_or("")};
  }
  if (const toml::array* replays = (*table)["replays"].as_array()) {
    for (const toml::node& node : *replays) {
      if (node.is_table()) add_turned_replay(*node.as_table(), pack);
    }
  }
  for (const toml::node& node : *levels) {
    std::optional<Level> level = node.is_table() ? level_of(*node.as_table()) : std::nullopt;
    if (!level) return Error{fmt::format("level {} is damaged", pack.levels.size() + 1)};
    pack.levels.push_back(std::move(*level));
  }
  const int last = static_cast<int>(pack.levels.size()) - 1;
  pack.current = std::max(0, std::min((*table)["current"].value_or(0), last));
  return pack;
}

}  // namespace

Recovery::Recovery(const std::filesystem::path& folder) : root_(folder / "recovery") {}

Recovery::~Recovery() {
  if (!lock_) return;
  lock_.reset();  // Windows removes no folder that is locked
  remove_quietly(own_folder_);
}

Result<> Recovery::claim_folder() {
  if (lock_) return make_private_folder(own_folder_);
  if (Result<> made = make_private_folder(root_); !made) return made;
  // No other program may see the new folder before it is locked.
  const std::unique_ptr<FolderLock> turn = FolderLock::lock(root_);
  const Result<std::filesystem::path> folder = make_unique_folder(root_);
  if (!folder) return folder.error();
  own_folder_ = *folder;
  lock_ = FolderLock::try_lock(own_folder_);
  if (lock_) return {};
  remove_quietly(own_folder_);
  return in_file({"cannot keep unsaved work here: the folder cannot be locked"}, root_);
}

std::filesystem::path Recovery::next_file() {
  return own_folder_ / fmt::format("{}.toml", ++files_made_);
}

Loaded<std::vector<UnsavedPack>> Recovery::recover() {
  Loaded<std::vector<UnsavedPack>> loaded;
  if (entries_of(root_).empty()) return loaded;
  if (const Result<> claimed = claim_folder(); !claimed) {
    loaded.messages.push_back(claimed.error().text());
    return loaded;
  }
  const std::unique_ptr<FolderLock> turn = FolderLock::lock(root_);
  std::error_code failure;
  std::vector<std::filesystem::path> abandoned;
  std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>>
      newest_first;
  for (const std::filesystem::path& folder : entries_of(root_)) {
    if (folder == own_folder_ || !FolderLock::try_lock(folder)) continue;
    abandoned.push_back(folder);
    for (const std::filesystem::path& file : entries_of(folder)) {
      if (file.extension() != ".toml") continue;
      newest_first.emplace(std::filesystem::last_write_time(file, failure), file);
    }
  }
  for (const auto& [time, file] : newest_first) {
    Result<UnsavedPack> pack = read_unsaved(file);
    if (!pack) {
      set_aside(file, pack.error(), loaded.messages);
    } else if (!copies_.contains(pack->path)) {
      const std::filesystem::path own_file = next_file();
      std::filesystem::rename(file, own_file, failure);
      copies_[pack->path] = failure ? file : own_file;
      loaded.value.push_back(std::move(*pack));
    }
  }
  for (const std::filesystem::path& folder : abandoned) remove_quietly(folder);
  return loaded;
}

Result<> Recovery::keep(const UnsavedPack& pack) {
  if (Result<> claimed = claim_folder(); !claimed) return claimed;
  toml::table table{{"current", pack.current}};
  put_text(table, "path", pack.path.string());
  put_text(table, "fingerprint", pack.fingerprint);
  put_text(table, "legend", pack.legend);
  put_text(table, "encoding", pack.encoding);
  if (!pack.pairs.empty()) put_text(table, "pairs", pack.pairs);
  if (!pack.rules.empty()) put_text(table, "rules", pack.rules);
  if (pack.texts) {
    toml::table texts;
    put_text(texts, "title", pack.texts->title);
    put_text(texts, "author", pack.texts->author);
    put_text(texts, "notes", pack.texts->notes);
    table.insert("texts", std::move(texts));
  }
  toml::array replays;
  for (const auto& [path, turns] : pack.turned_replays) replays.push_back(table_of(path, turns));
  if (!replays.empty()) table.insert("replays", std::move(replays));
  toml::array levels;
  for (const Level& level : pack.levels) levels.push_back(table_of(level));
  table.insert("levels", std::move(levels));
  std::filesystem::path& file = copies_[pack.path];
  if (file.empty()) file = next_file();
  return write_table(file, std::move(table));
}

void Recovery::drop(const std::filesystem::path& path) {
  if (const auto copy = copies_.extract(path)) remove_quietly(copy.mapped());
}

}  // namespace sokoscope
