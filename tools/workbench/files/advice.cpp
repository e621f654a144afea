#include "tools/workbench/files/advice.h"

#include <array>
#include <utility>

namespace sokoscope {

std::string text_with_advice(const Error& error) {
  constexpr std::array<std::pair<ErrorKind, std::string_view>, 6> kAdvice{{
      {ErrorKind::OneLevelOnly, "File > Save One File a Level writes a file for each"},
      {ErrorKind::LegendLacksValue, "add one to the legend"},
      {ErrorKind::NeedsFrameHeight, "File > Open a Game's Log asks for the rows of a frame"},
      {ErrorKind::CursorDrawn,
       "File > Open a Game's Log asks for a legend and the cell width, and Debug a Game needs "
       "neither"},
      {ErrorKind::NeedsDirections, "File > Spelling of Moves takes your game's"},
      {ErrorKind::WouldLoseData, "choose another name"},
  }};
  for (const auto& [kind, advice] : kAdvice) {
    if (kind == error.kind) return error.text() + "; " + std::string(advice);
  }
  return error.text();
}

}  // namespace sokoscope
