#include "tools/workbench/trace/open_logs.h"

#include <algorithm>

namespace sokoscope {
namespace {

auto find_log(auto& entries, const std::filesystem::path& path) {
  return std::ranges::find_if(entries, [&](const auto& entry) { return entry.log->path == path; });
}

}  // namespace

void OpenLogs::add(std::shared_ptr<LogFile> log) {
  if (const auto same = find_log(entries_, log->path); same != entries_.end()) {
    *same = {std::move(log)};
  } else {
    entries_.push_back({std::move(log)});
  }
}

std::shared_ptr<LogFile> OpenLogs::remove(const LogFile& log) {
  const auto found = find_log(entries_, log.path);
  if (found == entries_.end()) return nullptr;
  const auto next = entries_.erase(found);
  if (entries_.empty()) return nullptr;
  return next == entries_.end() ? entries_.back().log : next->log;
}

int OpenLogs::frame_of(const LogFile& log) const {
  const auto found = find_log(entries_, log.path);
  return found == entries_.end() ? 0 : found->frame;
}

void OpenLogs::set_frame(const LogFile& log, int frame) {
  const auto found = find_log(entries_, log.path);
  if (found != entries_.end() && found->log.get() == &log) found->frame = frame;
}

std::string OpenLogs::unused_name(const std::string& name) const {
  std::string unused = name;
  for (int number = 2; find_log(entries_, unused) != entries_.end(); ++number) {
    unused = name + ' ' + std::to_string(number);
  }
  return unused;
}

}  // namespace sokoscope
