#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kSkippedFileRule{
    .name = "skipped-file",
    .severity = Severity::Warning,
    .stage = Stage::Run,
    .summary = "A file in a folder holds no board.",
    .explanation =
        "A .txt or .dat file that is found in a folder need not be a level. If it holds what "
        "looks like a board, it is the error no-levels instead. A readme or licence is known by "
        "its name and passed over quietly. Rename the file, or name the level files themselves.",
    .example = "Ideas for the next pack\n",
};

}  // namespace sokoscope
