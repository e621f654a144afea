#pragma once

#include "tools/app/documents/file_set.h"
#include "tools/app/search/folder_search.h"
#include "tools/cli/reports/json.h"

namespace sokoscope {

/// The member `search`, where a folder was searched: what was found, left out and not read.
void add_search_json(const FileSet& files, const SearchNotes& notes, JsonObjectText& json);

}  // namespace sokoscope
