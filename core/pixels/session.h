#pragma once

#include <functional>
#include <optional>
#include <set>

#include "core/pixels/changes.h"
#include "core/pixels/window.h"
#include "core/probe/game.h"

namespace sokoscope::pixels {

/// A key that gets past a title or a menu.
struct StartKey {
  screen::TypedKey key;
  Screenshot before;  ///< what the game shows when it is ready for the key
  int after_ms = 0;   ///< how long that took to come
};

/// Presses a game's keys as that game needs them pressed, and learns how long it takes to answer.
/// All times are those that the game has had, which on a loaded machine is less than the clock's.
class WindowSession {
 public:
  using Test = std::function<bool()>;

  /// A picture that has stood for so long is no frame of an animation.
  static constexpr int kRestMs = 150;

  explicit WindowSession(GameWindow& window) : window_(window) {}

  /// Starts afresh, and presses each key once the game is ready for it.
  Result<> start(const std::vector<StartKey>& keys);

  /// Looks until the test passes, the time is over or the game is. Returns whether it passed.
  bool await(const Test& test, int milliseconds);

  /// Waits until `is_same` has held of successive pictures for `rest_ms`, or `most_ms` are over.
  void await_rest(const std::function<bool(const Screenshot&, const Screenshot&)>& is_same,
                  int rest_ms, int most_ms);

  /// Returns whether the answer came. If none does within `patience_ms`, the key may have been too
  /// short or too early, so it is pressed again and held, up to `tries` times in all.
  bool press(const screen::TypedKey& key, const Test& has_answered, int patience_ms, int tries);

  /// For a key that should change nothing: waits a little longer than a change would take to show.
  void press_in_vain(const screen::TypedKey& key, const Test& has_answered);

  /// Holds the key until the picture changes. Fails where there is no such key.
  Result<> press_start_key(const screen::TypedKey& key);

  void set_pace(probe::Pace pace) { is_careful_ = pace == probe::Pace::Careful; }
  bool is_careful() const { return is_careful_; }

  GameWindow& window() const { return window_; }
  const WindowView& view() const { return view_; }
  const Screenshot& picture() const { return view_.picture; }
  bool is_playing() const;
  bool is_stopped() const { return view_.attention == screen::Attention::Stopped; }

  /// The time since the start, and the longest that recent keys took to show.
  int now_ms() const { return now_ms_; }
  int lag_ms() const { return lag_ms_; }

  /// Either way, the last key may have counted twice.
  bool holds_keys() const { return holds_keys_; }
  bool was_pressed_again() const { return was_pressed_again_; }

  /// The lines that have come since the last key, unless like ones came before it.
  const std::vector<std::string>& news() const { return news_; }
  std::string last_output() const;

 private:
  void look();
  Result<> strike(const screen::TypedKey& key, const Test& has_answered, int hold_ms);

  GameWindow& window_;
  WindowView view_;
  std::vector<std::string> news_;
  std::vector<std::string> output_;
  std::set<std::string> familiar_;  ///< without numbers
  bool is_careful_ = false;
  int now_ms_ = 0;

  screen::TypedKey last_key_;
  int pressed_ms_ = 0;
  int released_ms_ = 0;
  bool was_pressed_again_ = false;

  bool holds_keys_ = false;  ///< the game reads the keys' state, and misses taps
  int taps_taken_ = 0;
  int keys_lost_ = 0;
  int lag_ms_ = 0;
  int pause_ms_ = 0;  ///< between keys, for a game that takes none for a while after each
};

}  // namespace sokoscope::pixels
