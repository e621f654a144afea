#include "tools/workbench/model/workbench.h"

#include <spdlog/spdlog.h>

#include "tools/workbench/model/preferences.h"

namespace sokoscope {

Workbench::Workbench(Desktop& platform, UserFolders user_folders)
    : desktop(platform), folders(std::move(user_folders)), records(folders.data) {
  load_preferences(*this);
}

void say(Workbench& workbench, std::string text) {
  spdlog::info("{}", text);
  workbench.notice = std::move(text);
}

void complain(Workbench& workbench, std::string text) {
  spdlog::error("{}", text);
  std::erase(workbench.complaints, text);
  workbench.complaints.push_back(std::move(text));
}

const LevelFile* current_file(const Workbench& workbench) {
  return workbench.current ? &workbench.library.file(workbench.current->file) : nullptr;
}

std::string current_title(const Workbench& workbench) {
  if (workbench.current) return workbench.library.title_of(*workbench.current);
  const std::string& title = workbench.session.level().title;
  return title.empty() ? workbench.session.source.filename().string() : title;
}

const Legend& current_legend(const Workbench& workbench) {
  const LevelFile* const file = current_file(workbench);
  return file != nullptr ? file->pack->legend : workbench.opening.trace_options.legend;
}

}  // namespace sokoscope
