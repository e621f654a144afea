#pragma once

#include "tools/cli/command.h"

namespace sokoscope {

// Each is defined in the file of its name, and has a line in table.cpp.
ExitStatus run_check(Arguments& arguments);
ExitStatus run_convert(Arguments& arguments);
ExitStatus run_explain(Arguments& arguments);
ExitStatus run_explore(Arguments& arguments);
ExitStatus run_generate(Arguments& arguments);
ExitStatus run_info(Arguments& arguments);
ExitStatus run_init(Arguments& arguments);
ExitStatus run_lint(Arguments& arguments);
ExitStatus run_play(Arguments& arguments);
ExitStatus run_render(Arguments& arguments);
ExitStatus run_optimize(Arguments& arguments);
ExitStatus run_probe(Arguments& arguments);
ExitStatus run_replay(Arguments& arguments);
ExitStatus run_review(Arguments& arguments);  ///< in check.cpp
ExitStatus run_solve(Arguments& arguments);
ExitStatus run_trace(Arguments& arguments);

}  // namespace sokoscope
