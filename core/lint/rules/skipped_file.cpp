#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kSkippedFileRule{
    .name = "skipped-file",
    .severity = Severity::Warning,
    .stage = Stage::Run,
    .summary = "A file that a pattern includes, or that is named like a level, holds no board.",
    .explanation =
        "Such a file need not be a level: level1.txt may hold a score. If it holds what looks like "
        "a "
        "board, it is the error no-levels instead. A readme or licence is known by its name and "
        "passed over quietly. Narrow the pattern, or name the file under exclude in "
        "sokoscope.toml.",
    .example = "Ideas for the next pack\n",
};

}  // namespace sokoscope
