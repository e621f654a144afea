#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "tools/workbench/shell/action_id.h"

namespace sokoscope {

/// Which activity is on the board.
enum class Mode : std::uint8_t { Play, Replay, Edit, Pack, Trace, Debug };

/// A set of modes, a bit each.
using Modes = unsigned;
constexpr Modes bit_of(Mode mode) { return 1U << static_cast<unsigned>(mode); }
inline constexpr Modes kInPlay = bit_of(Mode::Play);
inline constexpr Modes kInViewer = bit_of(Mode::Replay) | bit_of(Mode::Trace);
inline constexpr Modes kInEdit = bit_of(Mode::Edit);
inline constexpr Modes kInPack = bit_of(Mode::Pack);
inline constexpr Modes kOnBoard = kInPlay | kInViewer | kInEdit;
inline constexpr Modes kInAny = kOnBoard | kInPack | bit_of(Mode::Debug);

/// No mode of its own: while the reverse game is open, such keys go before those of the mode.
inline constexpr Modes kInReverse = 1U << 15;

/// In these the board holds a level as its pack has it, and no game.
constexpr bool changes_pack(Mode mode) { return mode == Mode::Edit || mode == Mode::Pack; }

/// Something that the user can do to one part of the workbench. It is declared once, for menus,
/// buttons, keys, the palette and the key list.
///
/// `Subject` is what the conditions look at. It differs from `Part` for an action that starts its
/// activity, which does not exist until then.
template <typename Part, typename Subject = Part>
struct ActionOn {
  ActionId id;
  std::string_view label;
  std::vector<std::string_view> chords;  ///< menus show the first
  std::function<void(Part&)> run;
  std::function<bool(const Subject&)> is_possible;  ///< always, if there is none
  Modes modes = kInAny;                             ///< in which its keys work
  std::function<bool(const Subject&)> is_on;        ///< for a switch

  bool can_run(const Subject& subject) const { return !is_possible || is_possible(subject); }
};

template <typename Part, typename Subject = Part>
using ActionsOn = std::vector<ActionOn<Part, Subject>>;

/// Calls a member function, or a function of the part, with these arguments.
template <typename Function, typename... Arguments>
auto with(Function function, Arguments... arguments) {
  return [=](auto& part) { return std::invoke(function, part, arguments...); };
}

}  // namespace sokoscope
