#include "tools/app/store/recovery.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "core/model/limits.h"
#include "tools/app/store/stored_file.h"
#include "tools/app/store/stored_table.h"
#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

/// A lock on a folder, which the system lets go of however the program ends.
class FolderLock {
 public:
  FolderLock(const std::filesystem::path& folder, int operation)
      : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ >= 0 && ::flock(descriptor_, operation) != 0) ::close(release());
  }
  FolderLock(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

  bool is_held() const { return descriptor_ >= 0; }
  int release() { return std::exchange(descriptor_, -1); }

 private:
  int descriptor_;
};

toml::table table_of(const Level& level) {
  toml::table table{{"source", level.source.index}, {"width", level.grid.width()}};
  put_text(table, "title", level.title);
  put_text(table, "author", level.author);
  put_text(table, "notes", level.notes);
  toml::array rows;
  for (const std::string& row : level.grid.rows()) rows.push_back(row);
  table.insert("rows", std::move(rows));
  toml::array lists;
  for (const MoveList& list : level.lists) {
    toml::table entry;
    put_text(entry, "title", list.title);
    put_text(entry, "text", list.text);
    lists.push_back(std::move(entry));
  }
  table.insert("lists", std::move(lists));
  return table;
}

std::optional<Level> level_of(const toml::table& table) {
  const toml::array* rows = table["rows"].as_array();
  const toml::array* lists = table["lists"].as_array();
  const int width = table["width"].value_or(-1);
  if (!rows || !lists || rows->size() > kMaxSide || width < 0 || width > kMaxSide) return {};
  std::vector<std::string> symbols;
  for (const toml::node& row : *rows) {
    if (!row.is_string() || std::ssize(row.as_string()->get()) > width) return {};
    symbols.push_back(row.as_string()->get());
  }
  Level level{.grid = Grid::from_rows(symbols).window({}, static_cast<int>(symbols.size()), width),
              .title = text_of(table.get("title")).value_or(""),
              .author = text_of(table.get("author")).value_or(""),
              .notes = text_of(table.get("notes")).value_or(""),
              .source = {.index = std::max(-1, table["source"].value_or(-1))}};
  for (const toml::node& node : *lists) {
    const toml::table* list = node.as_table();
    if (!list) return {};
    level.lists.push_back(
        {text_of(list->get("title")).value_or(""), text_of(list->get("text")).value_or("")});
  }
  return level;
}

Result<UnsavedPack> read_unsaved(const std::filesystem::path& file) {
  const Result<toml::table> table = read_table(file, VersionKey::Required);
  if (!table) return table.error();
  const std::optional<std::string> path = text_of(table->get("path"));
  const toml::array* levels = (*table)["levels"].as_array();
  if (!path || !levels) return Error{"it holds no pack"};
  UnsavedPack pack{.path = *path,
                   .fingerprint = text_of(table->get("fingerprint")).value_or(""),
                   .legend = text_of(table->get("legend")).value_or(""),
                   .encoding = text_of(table->get("encoding")).value_or("")};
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
  if (lock_ < 0) return;
  ::rmdir(own_folder_.c_str());  // only if it is empty
  ::close(lock_);
}

Result<> Recovery::claim_folder() {
  if (lock_ >= 0) return make_folder(own_folder_);
  if (Result<> made = make_folder(root_); !made) return made;
  // No other program may see the new folder before it is locked.
  const FolderLock turn(root_, LOCK_EX);
  std::string name = (root_ / "XXXXXX").string();
  if (::mkdtemp(name.data()) != nullptr) lock_ = FolderLock(name, LOCK_EX | LOCK_NB).release();
  if (lock_ < 0) {
    return Error{fmt::format("cannot keep unsaved work here: {}", std::strerror(errno)), {}, root_};
  }
  own_folder_ = name;
  return {};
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
  const FolderLock turn(root_, LOCK_EX);
  std::error_code failure;
  std::vector<std::filesystem::path> abandoned;
  std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>>
      newest_first;
  for (const std::filesystem::path& folder : entries_of(root_)) {
    if (folder == own_folder_ || !FolderLock(folder, LOCK_EX | LOCK_NB).is_held()) continue;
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
  for (const std::filesystem::path& folder : abandoned) ::rmdir(folder.c_str());
  return loaded;
}

Result<> Recovery::keep(const UnsavedPack& pack) {
  if (Result<> claimed = claim_folder(); !claimed) return claimed;
  toml::table table{{"current", pack.current}};
  put_text(table, "path", pack.path.string());
  put_text(table, "fingerprint", pack.fingerprint);
  put_text(table, "legend", pack.legend);
  put_text(table, "encoding", pack.encoding);
  toml::array levels;
  for (const Level& level : pack.levels) levels.push_back(table_of(level));
  table.insert("levels", std::move(levels));
  std::filesystem::path& file = copies_[pack.path];
  if (file.empty()) file = next_file();
  return write_table(file, std::move(table));
}

void Recovery::drop(const std::filesystem::path& path) {
  if (const auto copy = copies_.extract(path)) ::unlink(copy.mapped().c_str());
}

}  // namespace sokoscope
