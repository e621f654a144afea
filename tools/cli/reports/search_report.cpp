#include "tools/cli/reports/search_report.h"

#include <nlohmann/json.hpp>

#include "tools/app/search/search_summary.h"

namespace sokoscope {

void add_search_json(const FileSet& files, const SearchNotes& notes, JsonObjectText& json) {
  if (notes.folders.empty()) return;
  Json found = Json::array();
  for (const FoundGroup& group : found_groups(files.files())) {
    Json paths = Json::array();
    for (const LevelFile* file : group.files) paths.push_back(file->path.string());
    const Legend& legend = group.legend();
    found.push_back({{"files", std::move(paths)},
                     {"levels", group.levels},
                     {"legend", legend.empty() ? Json() : Json(legend.text())},
                     {"why", legend.empty() ? Json() : Json(legend_reasons(group.files))}});
  }
  Json left_out = Json::array();
  for (const LeftOut& each : notes.left_out) {
    left_out.push_back({{"path", each.path.string()}, {"reason", each.reason}});
  }
  json.member("search", {{"found", std::move(found)},
                         {"left_out", std::move(left_out)},
                         {"not_read", json_of(notes.not_read)}});
}

}  // namespace sokoscope
