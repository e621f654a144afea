#include "tools/workbench/files/advice.h"

#include <array>
#include <utility>

namespace sokoscope {

std::string text_with_advice(const Error& error) {
  constexpr std::array<std::pair<ErrorKind, std::string_view>, 6> kAdvice{{
      {ErrorKind::OneLevelOnly, "use File > Save Each Level as a File"},
      {ErrorKind::LegendLacksValue, "add one to the legend"},
      {ErrorKind::NeedsFrameHeight, "use File > Open a Game's Log, and give the rows per frame"},
      {ErrorKind::CursorDrawn,
       "use Debug > Debug a Game, or give a legend and the cell width in File > Open a Game's Log"},
      {ErrorKind::NeedsDirections, "say how your game writes moves in File > Move Notation"},
      {ErrorKind::WouldLoseData, "choose another name"},
  }};
  for (const auto& [kind, advice] : kAdvice) {
    if (kind == error.kind) return error.text() + "; " + std::string(advice);
  }
  return error.text();
}

}  // namespace sokoscope
