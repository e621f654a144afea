#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// The four groups of tabs around the board: left, top right, bottom right and below.
enum class Dock : std::uint8_t { Browser, Inspector, Stack, Output };

struct Panel {
  using Title = std::function<std::string(const Ui&)>;
  using Draw = std::function<void(const Ui&, Rect)>;

  Dock dock = Dock::Browser;
  Title title;
  Draw draw;                  ///< holds what the panel remembers between frames
  std::optional<PanelId> id;  ///< if a command brings it to the front
};

/// In the order of their tabs.
std::vector<Panel> make_panels();

}  // namespace sokoscope
