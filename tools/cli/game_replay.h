#pragma once

#include "tools/cli/replay_choice.h"

namespace sokoscope {

/// `replay --game`: plays the chosen moves in that program, and prints the frame.
ExitStatus replay_in_game(const std::vector<std::string>& command, const ReplayChoice& choice,
                          std::optional<int> frame, bool is_json);

}  // namespace sokoscope
