#include "core/pixels/session.h"

#include <utility>

#include "core/screen/phrases.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope::pixels {
namespace {

constexpr int kLongestWindowStartMs = 15'000;
constexpr int kLongestHoldMs = 220;
constexpr int kLongestPauseMs = 600;
constexpr int kPauseStepMs = 20;
constexpr int kCarefulKeyPauseMs = 100;
constexpr int kCarefulBlockedMs = 300;
constexpr int kLostTapsForHolding = 3;
constexpr std::size_t kKeptOutputLines = 14;
constexpr std::size_t kMostFamiliarLines = 1'000;

/// A title has come again if no more of it differs than a blinking line.
constexpr double kSameTitleShare = 0.02;

bool never() { return false; }

}  // namespace

bool WindowSession::is_playing() const {
  return view_.attention != screen::Attention::Deaf && view_.attention < screen::Attention::Ended;
}

std::string WindowSession::last_output() const {
  std::string text;
  for (const std::string& line : output_) append_line(text, printable(line));
  return text;
}

void WindowSession::look() {
  view_ = window_.look();
  now_ms_ += view_.waited_ms;
  for (const std::string& line : view_.words) {
    if (output_.size() == kKeptOutputLines) output_.erase(output_.begin());
    output_.push_back(line);
    if (news_.size() < kMostFamiliarLines && !familiar_.contains(screen::without_numbers(line)))
      news_.push_back(line);
  }
}

bool WindowSession::await(const Test& test, int milliseconds) {
  for (const int end_ms = now_ms_ + milliseconds; !test(); look()) {
    if (now_ms_ >= end_ms || !is_playing()) return false;
  }
  return true;
}

void WindowSession::await_rest(
    const std::function<bool(const Screenshot&, const Screenshot&)>& is_same, int rest_ms,
    int most_ms) {
  Screenshot last = picture();
  int changed_ms = now_ms_;
  await(
      [&] {
        if (last != picture() && !(have_same_size(last, picture()) && is_same(last, picture())))
          changed_ms = now_ms_;
        last = picture();
        return now_ms_ - changed_ms >= rest_ms;
      },
      most_ms);
}

Result<> WindowSession::start(const std::vector<StartKey>& keys) {
  if (Result<> started = window_.start(); !started) return started;
  view_ = {};
  output_.clear();
  news_.clear();
  now_ms_ = released_ms_ = 0;
  await([&] { return picture() != nullptr; }, kLongestWindowStartMs);
  for (const StartKey& each : keys) {
    const auto is_ready = [&] {
      return ChangeMap().new_share(each.before, picture()) < kSameTitleShare &&
             !is_one_colour(*picture());
    };
    await(is_ready, each.after_ms);
    await(never, kRestMs);
    if (!is_playing()) break;
    if (Result<> pressed = press_start_key(each.key); !pressed) return pressed;
  }
  return {};
}

Result<> WindowSession::strike(const screen::TypedKey& key, const Test& has_answered, int hold_ms) {
  // A game that reads the keys' state has to see this one released first.
  const int release_ms = holds_keys_ && key == last_key_ ? lag_ms_ : 0;
  const int pause_ms = std::max(pause_ms_, release_ms) + (is_careful_ ? kCarefulKeyPauseMs : 0);
  await(never, released_ms_ + pause_ms - now_ms_);
  last_key_ = key;
  for (const std::string& stroke : key.strokes()) {
    const bool is_last = &stroke == &key.strokes().back();
    pressed_ms_ = now_ms_;
    if (Result<> pressed = window_.set_key(stroke, true); !pressed) return pressed;
    is_last ? await(has_answered, hold_ms) : await(never, hold_ms / 2);
    if (Result<> released = window_.set_key(stroke, false); !released) return released;
    if (!is_last) await(never, 2 * kLongestHoldMs);
  }
  released_ms_ = now_ms_;
  return {};
}

Result<> WindowSession::press_start_key(const screen::TypedKey& key) {
  const Screenshot before = picture();
  const auto has_changed = [&] {
    return ChangeMap().new_share(before, picture()) >= kSameTitleShare;
  };
  return strike(key, has_changed, kLongestHoldMs);
}

bool WindowSession::press(const screen::TypedKey& key, const Test& has_answered, int patience_ms,
                          int tries) {
  for (const std::string& line : std::exchange(news_, {})) {
    if (familiar_.size() < kMostFamiliarLines && !screen::announces_win(line))
      familiar_.insert(screen::without_numbers(line));
  }
  for (int tried = 0; tried < tries && is_playing(); ++tried) {
    was_pressed_again_ = tried > 0;
    const bool is_held = holds_keys_ || was_pressed_again_;
    if (!strike(key, has_answered, is_held ? kLongestHoldMs : 0)) return false;
    if (!await(has_answered, pressed_ms_ + patience_ms - now_ms_ + is_held * kRestMs)) continue;
    lag_ms_ = std::max(now_ms_ - pressed_ms_, lag_ms_ - lag_ms_ / 16);
    taps_taken_ += !is_held;
    if (!was_pressed_again_) return true;
    ++keys_lost_;
    if (!holds_keys_ && (taps_taken_ == 0 || keys_lost_ >= kLostTapsForHolding)) {
      holds_keys_ = true;
    } else {
      pause_ms_ = std::min(2 * pause_ms_ + kPauseStepMs, kLongestPauseMs);
    }
    return true;
  }
  return false;
}

void WindowSession::press_in_vain(const screen::TypedKey& key, const Test& has_answered) {
  news_.clear();
  was_pressed_again_ = false;
  const int wait_ms = lag_ms_ + lag_ms_ / 4 + (is_careful_ ? kCarefulBlockedMs : 1);
  if (strike(key, has_answered, holds_keys_ ? std::min(wait_ms, kLongestHoldMs) : 0))
    await(has_answered, pressed_ms_ + wait_ms - now_ms_);
}

}  // namespace sokoscope::pixels
