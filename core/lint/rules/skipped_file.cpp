#include "core/lint/rules/rules.h"

namespace sokoscope {

const Rule kSkippedFileRule{
    .name = "skipped-file",
    .severity = Severity::Warning,
    .stage = Stage::Run,
    .summary = "A file that a pattern includes holds no board.",
    .explanation =
        "A file that an include pattern matches need not be a level. If it holds what looks like a "
        "board, it is the error no-levels instead. A readme or licence is known by its name and "
        "passed over quietly. Narrow the pattern, or leave the search to find the levels.",
    .example = "Ideas for the next pack\n",
};

}  // namespace sokoscope
