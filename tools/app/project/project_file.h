#pragma once

#include <string>
#include <string_view>

#include "tools/app/project/project_plan.h"

namespace sokoscope {

/// The text of a `sokoscope.toml` that says what `plan` does, and all that `old` says. Guesses that
/// are not settled go into comments. Where `old` says it all already, it is the result.
Result<std::string> project_file_text(const ProjectPlan& plan, std::string_view old);

/// The same in the plan's folder. Fails where a new file would hide one in a folder above.
/// False where there was nothing to add.
Result<bool> write_project_file(const ProjectPlan& plan);

}  // namespace sokoscope
