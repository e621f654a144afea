#include "core/screen/screen_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/screen/learn.h"
#include "core/screen/phrases.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

constexpr std::size_t kMostOutputLines = 14;

/// A shell passes on the signal that ended a program as this plus its number.
constexpr int kSignalStatus = 128;

std::string last_lines(const Screen& screen) {
  std::vector<std::string> lines = screen.sketch();
  std::erase(lines, "");
  std::string text;
  for (std::size_t at = lines.size() - std::min(lines.size(), kMostOutputLines); at < lines.size();
       ++at) {
    append_line(text, printable(lines[at]));
  }
  return text;
}

}  // namespace

ScreenGame::ScreenGame(ConsoleSession session, BoardReader reader, GameHints hints,
                       std::vector<std::string> notes)
    : session_(std::move(session)),
      reader_(std::move(reader)),
      hints_(std::move(hints)),
      notes_(std::move(notes)) {}

TypedKey ScreenGame::key_of(Input input) const {
  if (const auto direction = direction_of(input))
    return (*hints_.keys)[static_cast<int>(*direction)];
  const TypedKey& key = input == Input::Undo ? hints_.undo_key : hints_.restart_key;
  return (*hints_.keys)[0].ends_line() ? key.with_enter() : key;
}

std::optional<BoardReader::Reading>& ScreenGame::reading(bool expects_change) {
  if (std::exchange(frame_read_, session_.frame_number()) == session_.frame_number())
    return reading_;
  const std::optional<int> added = session_.added_rows();
  const bool is_too_short = added && *added < reader_.level().grid.height();
  reading_ = is_too_short ? std::nullopt : reader_.read(session_.frame());
  if (!reading_ && added && (is_too_short || !expects_change) && !last_.grid.empty()) {
    reading_ = {last_.grid, last_.looks, session_.frame()};
  }
  return reading_;
}

bool ScreenGame::shows(const Grid& grid) {
  const auto& read = reading(grid != last_.grid);
  return read && read->grid == grid;
}

Result<probe::Sight> ScreenGame::start(const Grid& /*level*/, probe::Pace pace) {
  const Grid& level = reader_.level().grid;
  last_ = {};
  session_.set_pace(pace);
  if (const Result<> started = session_.start(hints_.start_keys, [&] { return shows(level); });
      !started) {
    return started.error();
  }
  if (session_.is_stopped()) return probe::Sight{probe::GameState::Stopped};
  auto& read = reading(true);
  if (read) reader_.resolve(*read, level);
  if (!session_.is_playing() || !read || read->grid != level) {
    return Error{
        "the game showed a different board when it was started again; it may have saved its "
        "progress"};
  }
  last_ = *read;
  usual_screens_.add(last_);
  return probe::Sight{.grid = level};
}

std::vector<std::string> ScreenGame::news() {
  const auto& read = reading(true);
  return session_.news_in(read ? read->rest : session_.frame());
}

probe::WinClaim ScreenGame::claim_in(const std::vector<std::string>& news, bool is_solved) {
  if (std::ranges::any_of(news, announces_win)) return probe::WinClaim::Won;
  bool has_new_word = false;
  for (const std::string& line : news) {
    for (std::string& word : words_in(line)) {
      has_new_word |= !usual_words_.contains(word);
      if (!is_solved && reading_) usual_words_.insert(std::move(word));
    }
  }
  if (std::ranges::any_of(news, announces_defeat))
    return is_solved ? probe::WinClaim::Remark : probe::WinClaim::GameOver;
  return has_new_word ? probe::WinClaim::Remark : probe::WinClaim::Silent;
}

probe::Sight ending_of(const ConsoleView& view, bool is_hung,
                       const std::vector<std::string>& news) {
  probe::Sight sight{.state = probe::GameState::LeftLevel,
                     .ending = "left the level",
                     .output = last_lines(view.screen),
                     .exit_status = view.exit_status};
  if (is_hung) {
    sight.state = probe::GameState::Hung;
    sight.ending = "stopped answering";
  } else if (!view.signal.empty()) {
    sight.state = probe::GameState::Crashed;
    sight.ending = fmt::format("crashed ({})", view.signal);
  } else if (view.attention == Attention::Ended) {
    const bool has_failed = view.exit_status > kSignalStatus ||
                            (view.exit_status != 0 && std::ranges::any_of(news, reports_error));
    sight.state = has_failed ? probe::GameState::Crashed : probe::GameState::Exited;
    sight.ending =
        view.exit_status == 0 ? "ended" : fmt::format("ended with status {}", view.exit_status);
  }
  return sight;
}

probe::Sight ScreenGame::play(Input input, const Grid& expected, bool may_win) {
  const bool expects_change = expected != last_.grid;
  // A message about the win may be gone again by the time that the game waits for a key.
  probe::WinClaim passing_claim = probe::WinClaim::Silent;
  const auto has_come = [&] {
    if (!may_win) return shows(expected);
    const probe::WinClaim claim = claim_in(news(), true);
    if (claim != probe::WinClaim::Silent) passing_claim = claim;
    return claim == probe::WinClaim::Won;
  };
  const Awaited awaited{has_come, expects_change, may_win};
  session_.press(key_of(input), awaited);
  // A message about a blocked move may take the whole screen until a key is pressed.
  if (session_.is_playing() && !expects_change && !reading(false) &&
      claim_in(news(), true) != probe::WinClaim::Won) {
    session_.press(TypedKey(TypedKey::kEnter), awaited);
  }
  // A game that polls for keys looks the same when it hangs, but leaves the next key unread.
  if (session_.is_playing() && session_.view().attention == Attention::Busy && expects_change &&
      !may_win && shows(last_.grid)) {
    const BoardReader::Reading refusal = *reading_;
    session_.press(key_of(input), {[] { return true; }, false});
    if (!session_.is_hung() && !session_.is_stopped()) return {.grid = refusal.grid};
  }
  if (session_.is_stopped()) return {probe::GameState::Stopped};

  auto& read = reading(expects_change);
  const std::vector<std::string> lines = news();
  probe::WinClaim claim = claim_in(lines, may_win);
  probe::Sight sight;
  if (read && session_.is_playing()) {
    sight.strays = reader_.resolve(*read, expected);
    sight.grid = read->grid;
  }
  // After a win the game may draw anything. An unchanged board with no message is a refused move.
  const bool is_after_win = (may_win || claim == probe::WinClaim::Won) && sight.grid != expected &&
                            (sight.grid != last_.grid || claim != probe::WinClaim::Silent);
  if (sight.grid.empty() || is_after_win) {
    sight = ending_of(session_.view(), session_.is_hung(), lines);
  } else {
    last_ = *read;
    if (!may_win) {
      usual_screens_.add(last_);
    } else if (claim == probe::WinClaim::Silent && sight.grid == expected) {
      claim = usual_screens_.has_something_new(last_) ? probe::WinClaim::Remark : passing_claim;
    }
  }
  sight.claim = claim;
  return sight;
}

std::size_t ScreenGame::menu_key_count() const {
  return hints_.lead.levels_won > 0 ? hints_.lead.menu_keys : hints_.start_keys.size();
}

std::string ScreenGame::keys_to_level() const {
  return to_string(
      std::vector(hints_.start_keys.begin() + menu_key_count(), hints_.start_keys.end()));
}

std::vector<probe::Tile> ScreenGame::tiles() const {
  return reader_.tiles(hints_.lead.given_legend.value_or(hints_.legend));
}

/// What was given, and then what was learned.
Legend ScreenGame::legend_so_far() const {
  const Result<Legend> learned = Legend::parse(reader_.legend());
  const Result<Legend> both = learned ? hints_.legend.before(*learned) : learned;
  return both ? *both : hints_.legend;
}

probe::NextLevel ScreenGame::next_level(std::span<const Input> win) {
  GameHints hints = hints_;
  hints.lead.menu_keys = menu_key_count();
  ++hints.lead.levels_won;
  if (!hints.lead.given_legend) hints.lead.given_legend = hints_.legend;
  hints.lead.levels.push_back(reader_.level().grid);
  hints.start_keys = session_.typed_at_start();
  for (const Input input : win) hints.start_keys.push_back(key_of(input));
  // A look that was in doubt is to be tried again.
  if (doubtful_cells().empty()) hints.legend = legend_so_far();
  LearnedGame next = learn_game(session_.console(), hints);
  if (next.game) return {std::move(next.game)};
  if (next.has_ended) return {.why_none = "it ends after the win", .has_ended = true};
  if (next.shows_a_level) return {.why_none = next.failure.error.message};
  return {
      .why_none = "it shows no new level after the win, nor after Enter, Space, n, y or its number",
      .is_at_a_halt = true};
}

void ScreenGame::describe(probe::Report& report) const {
  report.keys = to_string(*hints_.keys);
  report.legend = reader_.legend();
  if (!report.assumed_legend.empty() || (report.board.kinds() & kBeyondClassic)) {
    const Result<Legend> assumed = Legend::parse(assumed_legend_of(report));
    const Result<Legend> all = assumed ? assumed->before(legend_so_far()) : assumed;
    if (all) report.legend = all->text();
  }
  report.start_keys = to_string(
      std::vector(hints_.start_keys.begin(), hints_.start_keys.begin() + menu_key_count()));
  report.notes.insert(report.notes.begin(), notes_.begin(), notes_.end());
}

}  // namespace sokoscope::screen
