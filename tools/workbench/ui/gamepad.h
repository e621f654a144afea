#pragma once

#include <map>

#include "tools/workbench/ui/input.h"

namespace sokoscope {

/// Turns a gamepad's state into key presses. Directions, undo and redo repeat while held.
class Gamepad {
 public:
  std::vector<KeyPress> presses(const std::vector<std::string>& down, double now);

 private:
  std::map<std::string, double> next_repeat_;  ///< of the buttons that are down
};

}  // namespace sokoscope
