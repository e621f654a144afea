#pragma once

#include <functional>
#include <set>

#include "core/probe/game.h"
#include "core/screen/console.h"

namespace sokoscope::screen {

/// How to tell that a game has answered a key, where the system cannot.
struct Awaited {
  std::function<bool()> has_come;  ///< asked of the session's latest frame
  bool is_change = true;           ///< false where the right answer is to change nothing
  bool is_last = false;            ///< the game may take its time over what follows
};

/// Decides when a game's screen has settled, and learns from each key how long this game takes.
///
/// A game that the system shows to wait for nothing but a key has answered. Any other is given time
/// until the awaited screen comes, so only a wrong answer costs the whole wait.
class ConsoleSession {
 public:
  explicit ConsoleSession(GameConsole& console) : console_(console) {}

  /// Starts afresh and types `keys`. Without `is_ready`, it waits for the screen to come to rest.
  Result<> start(const std::vector<TypedKey>& keys, const std::function<bool()>& is_ready = {});

  /// A "press any key" that comes in answer is pressed away.
  void press(const TypedKey& key, const Awaited& awaited);

  /// Gives a game that may still be drawing a moment more, for when any change counts as an answer.
  void linger();

  void set_pace(probe::Pace pace) { pace_ = pace; }

  /// For keys that are unlikely to be the game's. It holds until some key has changed the screen.
  void set_hurried(bool is_hurried) { is_hurried_ = is_hurried; }

  GameConsole& console() const { return console_; }
  const ConsoleView& view() const { return view_; }
  bool is_playing() const { return !is_hung_ && view_.attention < Attention::Ended; }
  bool is_hung() const { return is_hung_; }
  bool is_stopped() const { return view_.attention == Attention::Stopped; }

  /// The screen, without what a game that never clears it printed before the last key.
  const Screen& frame() const { return frame_; }

  /// How many rows the last key added below a screen that it left as it was.
  std::optional<int> added_rows() const { return added_rows_; }

  /// The lines of `screen`, which is the frame or a part of it, that the last key may have brought
  /// and that the game did not show at its start.
  std::vector<std::string> news_in(const Screen& screen) const;

  /// The keys of the last start, with each Enter that had to be added.
  const std::vector<TypedKey>& typed_at_start() const { return typed_at_start_; }

  /// All the time that the game has been waited for.
  int waited_ms() const { return waited_ms_; }

  /// Changes whenever the frame may have.
  int frame_number() const { return frame_number_; }

 private:
  void take(ConsoleView view);
  void type(const TypedKey& key, const Awaited& awaited);
  void await_first_screen(const std::function<bool()>& is_ready);
  void await_reading(const Awaited& awaited);
  void await_answer(const Awaited& awaited);
  bool blocks() const;

  GameConsole& console_;
  ConsoleView view_;
  std::vector<TypedKey> typed_at_start_;
  Screen before_key_;
  Screen frame_;
  std::optional<int> added_rows_;
  int first_new_row_ = 0;
  std::set<std::string> familiar_;  ///< the lines of the start, without numbers
  probe::Pace pace_ = probe::Pace::Quick;
  bool is_hurried_ = false;
  bool is_hung_ = false;
  int frame_number_ = 0;
  int waited_ms_ = 0;

  bool starts_reading_ = false;   ///< it has been seen to wait for its first key
  bool starts_busy_ = false;      ///< it has shown a first screen, and never waited
  bool has_stayed_busy_ = false;  ///< after a key
  int keys_ended_reading_ = 0;
  int changes_seen_ = 0;
  int lag_ms_ = 0;      ///< the longest that an answer came after the key was read
  int slowest_ms_ = 0;  ///< the longest that it took to wait for a key again
};

}  // namespace sokoscope::screen
