#include "core/screen/session.h"

#include <algorithm>

#include "core/screen/phrases.h"

namespace sokoscope::screen {
namespace {

constexpr int kLongestStartMs = 20'000;
constexpr int kFirstSplashMs = 1'500;
constexpr int kRestMs = 120;
constexpr int kHangMs = 2'000;
constexpr int kConfirmedHangMs = 6'000;
constexpr int kAfterWinMs = 300;
constexpr int kFirstPatienceMs = 400;
constexpr int kLeastPatienceMs = 60;
constexpr int kCarefulPatienceMs = 700;
constexpr int kCarefulWinPatienceMs = 3'000;
constexpr int kCarefulPauseMs = 40;

/// A game is given so many times the longest that it has taken to answer.
constexpr int kLagsOfPatience = 3;

/// Fewer added rows are a message under the board, not a board.
constexpr int kLeastAddedRows = 3;

constexpr int kMostMenuKeys = 4;

/// So many keys show what the game usually does.
constexpr int kEnoughKeys = 3;

}  // namespace

void ConsoleSession::take(ConsoleView view) {
  ++frame_number_;
  view_ = std::move(view);
  waited_ms_ += view_.waited_ms;
  frame_ = view_.screen;
  added_rows_.reset();
  first_new_row_ = 0;
  const std::optional<int> first = first_added_row(before_key_, frame_);
  if (!first || before_key_.rows.empty()) return;
  first_new_row_ = std::min(*first, frame_.height());
  added_rows_ = frame_.height() - first_new_row_;
  const auto added = frame_.rows.begin() + first_new_row_;
  if (std::count_if(added, frame_.rows.end(), [](const auto& row) { return !row.empty(); }) >
      kLeastAddedRows) {
    std::for_each(frame_.rows.begin(), added, [](auto& row) { row.clear(); });
  }
}

std::vector<std::string> ConsoleSession::news_in(const Screen& screen) const {
  std::vector<std::string> lines = screen.lines();
  lines.erase(lines.begin(), lines.begin() + std::min<std::size_t>(first_new_row_, lines.size()));
  std::erase_if(lines, [&](const std::string& line) {
    return line.empty() || familiar_.contains(without_numbers(line));
  });
  return lines;
}

Result<> ConsoleSession::start(const std::vector<TypedKey>& keys,
                               const std::function<bool()>& is_ready) {
  Result<ConsoleView> first = console_.start();
  if (!first) return first.error();
  before_key_ = {};
  typed_at_start_.clear();
  is_hung_ = false;
  take(std::move(*first));
  await_first_screen(keys.empty() ? is_ready : nullptr);
  for (auto key = keys.begin(); key != keys.end() && is_playing(); ++key) {
    const bool needs_enter =
        view_.wants_line && view_.attention >= Attention::Reading &&
        std::none_of(key, keys.end(), [](const TypedKey& each) { return each.ends_line(); });
    before_key_ = view_.screen;
    take(console_.press(typed_at_start_.emplace_back(needs_enter ? key->with_enter() : *key)));
    // On the long way to a later level, a game that waits for a key again is ready for it.
    if (keys.end() - key > kMostMenuKeys && view_.attention == Attention::Reading) continue;
    await_first_screen(key + 1 == keys.end() ? is_ready : nullptr);
  }
  for (const std::string& line : frame_.lines()) familiar_.insert(without_numbers(line));
  return {};
}

void ConsoleSession::await_first_screen(const std::function<bool()>& is_ready) {
  int shown_ms = 0;
  for (int waited_ms = 0; is_playing() && view_.attention != Attention::Idle;
       waited_ms += view_.waited_ms) {
    const bool is_reading = view_.attention == Attention::Reading;
    const bool shows_something = !frame_.rows.empty() && view_.attention != Attention::Deaf;
    if (is_ready && shows_something && (is_reading || !blocks()) && is_ready()) break;
    const int rest_ms = is_ready
                            ? kFirstSplashMs * 2
                            : (is_reading || starts_busy_ ? kRestMs + 2 * lag_ms_ : kFirstSplashMs);
    if (shown_ms >= rest_ms || waited_ms >= kLongestStartMs) {
      starts_busy_ |= view_.attention == Attention::Busy && shows_something;
      break;
    }
    take(console_.wait(shows_something ? rest_ms - shown_ms : kRestMs));
    if (shows_something) shown_ms += view_.waited_ms;
  }
  starts_reading_ |= view_.attention == Attention::Reading || view_.attention == Attention::Idle;
}

/// Whether the game blocks on reading a key, and does not poll. Its title screen may do otherwise
/// than its levels, so later keys count for more than the start.
bool ConsoleSession::blocks() const {
  return keys_ended_reading_ >= kEnoughKeys * (has_stayed_busy_ ? 2 : 1) ||
         (starts_reading_ && !starts_busy_ && !has_stayed_busy_);
}

void ConsoleSession::press(const TypedKey& key, const Awaited& awaited) {
  type(key, awaited);
  if (!is_playing() || awaited.is_last) return;
  const std::vector<std::string> news = news_in(frame_);
  if (std::ranges::any_of(news, asks_to_continue) && std::ranges::none_of(news, announces_win)) {
    type(TypedKey(TypedKey::kEnter), awaited);
  }
}

void ConsoleSession::linger() {
  for (int waited_ms = 0;
       waited_ms < kCarefulPauseMs && is_playing() && view_.attention != Attention::Idle;
       waited_ms += view_.waited_ms) {
    take(console_.wait(kCarefulPauseMs - waited_ms));
  }
}

void ConsoleSession::type(const TypedKey& key, const Awaited& awaited) {
  before_key_ = view_.screen;
  take(console_.press(key));
  await_reading(awaited);
  if (is_playing()) await_answer(awaited);
}

void ConsoleSession::await_reading(const Awaited& awaited) {
  const int limit_ms =
      std::max(pace_ == probe::Pace::Careful ? kConfirmedHangMs : kHangMs, 2 * slowest_ms_);
  int waited_ms = view_.waited_ms;
  while (view_.attention == Attention::Deaf || (view_.attention == Attention::Busy && blocks())) {
    if (awaited.is_last && awaited.has_come() && waited_ms >= kAfterWinMs) return;
    if (waited_ms >= limit_ms) {
      is_hung_ = view_.attention == Attention::Deaf || keys_ended_reading_ >= kEnoughKeys;
      has_stayed_busy_ |= !is_hung_;
      return;
    }
    take(console_.wait(std::min(limit_ms - waited_ms, kAfterWinMs)));
    waited_ms += view_.waited_ms;
  }
  if (!awaited.is_last) slowest_ms_ = std::max(slowest_ms_, waited_ms);
  keys_ended_reading_ +=
      view_.attention == Attention::Reading || view_.attention == Attention::Idle;
}

void ConsoleSession::await_answer(const Awaited& awaited) {
  const bool is_careful = pace_ == probe::Pace::Careful;
  const int careful_ms = awaited.is_last ? kCarefulWinPatienceMs : kCarefulPatienceMs;
  const bool is_unknown = changes_seen_ < kEnoughKeys && (!is_hurried_ || changes_seen_ > 0);
  const int quick_ms = is_unknown ? kFirstPatienceMs : kLeastPatienceMs;
  const int patience_ms = kLagsOfPatience * lag_ms_ + (is_careful ? careful_ms : quick_ms);
  // Where nothing should change, wait a little longer than a change would take to show.
  const int unchanged_ms = lag_ms_ + lag_ms_ / 4;
  const int pause_ms =
      (awaited.is_change ? 0 : unchanged_ms) + (is_careful ? kCarefulPauseMs + lag_ms_ : 0);
  bool has_come = false;
  int came_ms = 0;
  for (int waited_ms = 0; is_playing(); waited_ms += view_.waited_ms) {
    if (view_.attention == Attention::Idle && !is_careful) break;
    if (!has_come) came_ms = waited_ms;
    has_come = awaited.has_come();
    if (has_come && view_.attention == Attention::Idle) break;
    const int end_ms = has_come
                           ? came_ms + pause_ms
                           : (view_.attention == Attention::Idle ? kLeastPatienceMs : patience_ms);
    if (waited_ms >= std::min(end_ms, 2 * patience_ms)) break;
    take(console_.wait(end_ms - waited_ms));
  }
  if (!has_come || !awaited.is_change || awaited.is_last) return;
  ++changes_seen_;
  lag_ms_ = std::clamp(came_ms, lag_ms_, kCarefulPatienceMs);
}

}  // namespace sokoscope::screen
