#include "tools/app/probe/folder_copy.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/host/files.h"
#include "tools/host/folders.h"

namespace sokoscope {
namespace {

/// A program may find its libraries by its own path, so a copy of it might not run.
bool is_program(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code ignored;
  return is_plain_file(path) &&
         (status(path, ignored).permissions() & perms::owner_exec) != perms::none;
}

/// One that cannot be listed counts as empty, as it is to the game.
std::vector<FolderEntry> entries_of(const std::filesystem::path& folder) {
  Result<std::vector<FolderEntry>> entries = list_folder(folder);
  return entries ? std::move(*entries) : std::vector<FolderEntry>();
}

}  // namespace

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

FolderCopy::FolderCopy(std::filesystem::path root, Limits limits)
    : root_(std::move(root)), limits_(limits), items_{{root_.string(), {}}} {}

FolderCopy::~FolderCopy() {
  std::error_code ignored;
  remove_all(root_, ignored);
}

std::filesystem::path FolderCopy::add_empty_folder(const std::string& name) {
  return items_.emplace((root_ / name).string(), Item()).first->first;
}

Result<std::filesystem::path> FolderCopy::add_copy(const std::filesystem::path& source) {
  // Each copy has a parent of its own, so that it can keep its name.
  const std::filesystem::path parent = add_empty_folder(std::to_string(items_.size()));
  const std::filesystem::path copy = source.has_filename() ? parent / source.filename() : parent;
  Items found{{copy.string(), {}}};
  std::uintmax_t bytes = 0;
  for (std::vector pending{std::pair(source, copy)}; !pending.empty();) {
    const auto [from, to] = pending.back();
    pending.pop_back();
    for (const FolderEntry& entry : entries_of(from)) {
      const std::optional<std::filesystem::path> real =
          entry.is_link ? real_path(from / entry.name) : from / entry.name;
      if (!real || entry.is_device || entry.name == ".git") continue;
      Item& item = found[(to / entry.name).string()];
      if (entry.is_link && is_within(*real, source)) {
        item = {Kind::Link, copy / real->lexically_relative(source)};
      } else if (entry.is_link && is_program(*real)) {
        item = {Kind::Link, *real};
      } else if (entry.is_folder) {
        pending.emplace_back(*real, to / entry.name);
      } else {
        item = {Kind::File, *real};
        bytes += stamp_of(*real).size;
      }
      if (bytes <= limits_.bytes && found.size() <= limits_.files) continue;
      return in_file({"the game's folder is too large to copy: it holds more than " +
                      (bytes > limits_.bytes ? fmt::format("{} MiB", limits_.bytes >> 20)
                                             : counted(limits_.files, "file"))},
                     source);
    }
  }
  items_.merge(found);
  return copy;
}

Result<> FolderCopy::restore(const std::function<bool()>& keep_going) {
  for (auto& [path, item] : items_) {
    if (!std::exchange(item.is_intact, false)) {
      if (item.kind == Kind::File && !keep_going())
        return Error{"the run ended while the game's folder was being copied"};
      if (Result<> made = make(path, item); !made) return made;
    }
    if (item.kind != Kind::Folder) continue;
    if (Result<> removed = remove_changes_in(path); !removed) return removed;
  }
  return {};
}

Result<> FolderCopy::make(const std::filesystem::path& path, Item& item) {
  if (item.kind == Kind::Folder) return make_private_folder(path);
  std::error_code error;
  if (item.kind == Kind::Link) {
    create_symlink(item.source, path, error);
  } else if (copy_file(item.source, path, error)) {
    // With its old time a file looks built to `make`, and any write to it changes its stamp.
    std::error_code ignored;
    last_write_time(path, last_write_time(item.source, ignored), ignored);
    item.stamp = stamp_of(path);
  }
  // The game could not have read these files either.
  if (!error || error == std::errc::permission_denied || !path_exists(item.source)) return {};
  return in_file({"cannot copy the file: " + lower_case(error.message())}, item.source);
}

Result<> FolderCopy::remove_changes_in(const std::filesystem::path& folder) {
  for (const FolderEntry& entry : entries_of(folder)) {
    const std::filesystem::path path = folder / entry.name;
    // A link is always made anew, so none that the game has made is ever followed.
    if (const auto known = items_.find(path.string()); known != items_.end() && !entry.is_link) {
      Item& item = known->second;
      item.is_intact = entry.is_folder ? item.kind == Kind::Folder
                                       : item.kind == Kind::File && item.stamp == stamp_of(path);
      if (item.is_intact) continue;
    }
    std::error_code error;
    remove_all(path, error);
    if (error) return in_file({"cannot remove it: " + lower_case(error.message())}, path);
  }
  return {};
}

}  // namespace sokoscope
