#include "core/pixels/window_game.h"

#include <utility>

#include "core/screen/phrases.h"
#include "core/screen/screen_game.h"
#include "core/text/display.h"

namespace sokoscope::pixels {
namespace {

constexpr int kLongestLoadingMs = 10'000;
constexpr int kQuickAnswerMs = 200;
constexpr int kCarefulAnswerMs = 700;
constexpr int kLongestAnimationMs = 1'000;

/// For a message over the board to go away, for a win to show, and for a failing game to end.
constexpr int kQuickSceneMs = 700;
constexpr int kCarefulSceneMs = 3'000;

/// A start may go wrong by chance, as when a game draws before its images have come.
constexpr int kStartsTriedForLevel = 3;

/// A short word takes this share of a large window.
constexpr double kLeastRemarkShare = 0.0005;

}  // namespace

WindowGame::WindowGame(WindowSession session, PictureReader reader, screen::GameHints hints,
                       std::vector<StartKey> start_keys, ChangeMap noise)
    : session_(std::move(session)),
      reader_(std::move(reader)),
      hints_(std::move(hints)),
      start_keys_(std::move(start_keys)),
      usual_changes_(std::move(noise)) {}

const screen::TypedKey& WindowGame::key_of(Input input) const {
  if (const auto direction = direction_of(input))
    return (*hints_.keys)[static_cast<int>(*direction)];
  return input == Input::Undo ? hints_.undo_key : hints_.restart_key;
}

Result<probe::Sight> WindowGame::start(const Grid& /*level*/, probe::Pace pace) {
  session_.set_pace(pace);
  reader_.reset();
  has_won_ = false;
  const Grid& level = reader_.level().grid;
  const auto shows_level = [&] {
    return reader_.read(session_.picture(), level, {}).grid == level;
  };
  bool is_shown = false;
  for (int tried = 0; tried < kStartsTriedForLevel && !is_shown && !session_.is_stopped();
       ++tried) {
    if (const Result<> started = session_.start(start_keys_); !started) return started.error();
    is_shown = session_.await(shows_level, kLongestLoadingMs);
  }
  if (session_.is_stopped()) return probe::Sight{probe::GameState::Stopped};
  if (!is_shown) {
    return Error{
        "the game showed a different board when it was started again; it may have saved its "
        "progress"};
  }
  // Its last cells may still be missing, and its keys not yet read.
  session_.await_rest([](const auto&, const auto&) { return false; }, WindowSession::kRestMs / 2,
                      WindowSession::kRestMs * 2);
  windows_ = session_.view().windows;
  return probe::Sight{.grid = level, .picture = session_.picture()};
}

std::set<Cell> WindowGame::cells_concerned(Input input, const Grid& expected) const {
  const Grid& last = reader_.last();
  const std::vector<Cell> changed = changed_cells(last, expected);
  std::set<Cell> cells(changed.begin(), changed.end());
  for (Cell cell : last.find(kPlayer)) {
    cells.insert(cell);
    const std::optional<Direction> direction = direction_of(input);
    while (direction && (last[cell] & (kPlayer | kBox)) != 0) {
      cell = neighbour(cell, *direction);
      if (!last.contains(cell)) break;
      cells.insert(cell);
    }
  }
  return cells;
}

int WindowGame::patience_ms() const {
  return 2 * session_.lag_ms() + (session_.is_careful() ? kCarefulAnswerMs : kQuickAnswerMs);
}

/// Reads until the expected board shows, or the picture has come to rest as something else.
void WindowGame::await_board(Turn& turn, int patience_ms) {
  const int began_ms = session_.now_ms();
  const int scene_ms = session_.is_careful() ? kCarefulSceneMs : kQuickSceneMs;
  int changed_ms = began_ms;
  Screenshot last;
  const auto is_final = [&] {
    const Screenshot& picture = session_.picture();
    if (picture != last || !picture) {
      const auto is_same = [&](Cell cell) {
        return have_same_pixels(*last, *picture, reader_.area_of(cell));
      };
      turn.reading = reader_.read(picture, turn.expected, turn.concerned);
      if (turn.reading.grid.empty() || !have_same_size(last, picture) ||
          !std::ranges::all_of(turn.concerned, is_same)) {
        changed_ms = session_.now_ms();
      }
      last = picture;
    }
    const int waited_ms = session_.now_ms() - began_ms;
    const bool is_at_rest = session_.now_ms() - changed_ms >= WindowSession::kRestMs ||
                            waited_ms >= kLongestAnimationMs;
    if (turn.reading.grid == turn.expected) return turn.reading.new_looks.empty() || is_at_rest;
    if (turn.is_win && shows_plain_win(turn)) return true;
    const bool may_pass = turn.reading.grid.empty() || turn.reading.is_doubtful || turn.is_win;
    return is_at_rest && waited_ms >= (may_pass ? std::max(scene_ms, patience_ms) : patience_ms);
  };
  session_.await(is_final, kCarefulSceneMs + patience_ms + kLongestAnimationMs);
}

void WindowGame::press(Input input, Turn& turn) {
  // A player who only turns has not answered, so its own cell does not count.
  std::vector<Cell> targets(turn.concerned.begin(), turn.concerned.end());
  std::erase_if(targets, [&](Cell cell) { return (reader_.last()[cell] & kPlayer) != 0; });
  const auto has_answered = [&] {
    return session_.view().windows > windows_ || std::ranges::any_of(targets, [&](Cell cell) {
             return !reader_.is_as_last(session_.picture(), cell);
           });
  };
  if (turn.expected == reader_.last()) {
    session_.press_in_vain(key_of(input), has_answered);
    await_board(turn, patience_ms());
  } else {
    const int tries = session_.is_careful() ? 3 : 2;
    await_board(turn, session_.press(key_of(input), has_answered, patience_ms(), tries)
                          ? patience_ms()
                          : 0);
  }
  // A program that fails says so a while before it ends.
  if (std::ranges::any_of(session_.news(), screen::reports_error)) {
    const auto never = [] { return false; };
    session_.await(never, session_.is_careful() ? kCarefulSceneMs : kQuickSceneMs);
    if (session_.is_playing() && error_output_.empty())
      error_output_ = *std::ranges::find_if(session_.news(), screen::reports_error);
  }
}

bool WindowGame::shows_plain_win(const Turn& turn) const {
  return turn.reading.grid.empty() || session_.view().windows > windows_ ||
         std::ranges::any_of(session_.news(), screen::announces_win);
}

/// A banner over the board, another level, a dialog and an end are wins. Anything else that is new
/// may be one.
probe::WinClaim WindowGame::await_win(const Turn& turn, const Screenshot& before) {
  ChangeMap usual = usual_changes_;
  usual.add(before, before);
  for (const Cell cell : turn.concerned) usual.add(reader_.area_of(cell));
  bool has_left = false;
  bool has_remark = false;
  const auto has_shown = [&] {
    const Screenshot& picture = session_.picture();
    const Turn now{turn.expected, {}, true, reader_.read(picture, turn.expected, turn.concerned)};
    has_left = shows_plain_win(now) || now.reading.grid != turn.expected;
    has_remark |= !session_.news().empty() || usual.new_share(before, picture) > kLeastRemarkShare;
    return has_left;
  };
  session_.await(has_shown, session_.is_careful() ? kCarefulSceneMs : kQuickSceneMs);
  return has_left || !session_.is_playing() ? probe::WinClaim::Won
         : has_remark                       ? probe::WinClaim::Remark
                                            : probe::WinClaim::Silent;
}

/// A game that refuses every move may be over, by a limit that only its text tells of.
bool WindowGame::takes_other_moves(Input refused) {
  const Grid& board = reader_.last();
  bool is_tried = false;
  for (const Direction direction : kDirections) {
    const Cell to = neighbour(board.find(kPlayer).front(), direction);
    if (input_of(direction) == refused || !board.contains(to) || (board[to] & (kWall | kBox)) != 0)
      continue;
    is_tried = true;
    const auto has_moved = [&] { return !reader_.is_as_last(session_.picture(), to); };
    if (session_.press(key_of(input_of(direction)), has_moved, patience_ms(), 2)) return true;
  }
  return !is_tried;
}

probe::Sight WindowGame::doubt(std::string what) const {
  return {.state = probe::GameState::LeftLevel,
          .ending = std::move(what),
          .output = session_.last_output(),
          .picture = session_.picture(),
          .is_doubtful = true};
}

probe::Sight WindowGame::ending(const Turn& turn) const {
  const WindowView& view = session_.view();
  probe::Sight sight = screen::ending_of(
      {.attention = view.attention, .exit_status = view.exit_status, .signal = view.signal},
      view.attention == screen::Attention::Deaf, session_.news());
  sight.output = session_.last_output();
  // It may have been won, with other goals than were thought.
  sight.is_doubtful =
      sight.state == probe::GameState::Exited && !turn.is_win && !reader_.level().has_sure_goals;
  return sight;
}

/// For a board that is not the expected one.
probe::Sight WindowGame::judge(Input input, const Turn& turn) {
  const Grid& grid = turn.reading.grid;
  if (grid.empty() || session_.view().windows > windows_)
    return doubt("showed something else than the board");
  const bool is_refused = grid == reader_.last();
  const auto is_far = [&](Cell cell) { return !turn.concerned.contains(cell); };
  const bool may_be_two_moves = (session_.holds_keys() || session_.was_pressed_again()) &&
                                std::ranges::any_of(changed_cells(reader_.last(), grid), is_far);
  if (turn.reading.is_doubtful || may_be_two_moves)
    return doubt("showed another board than expected, or tiles that were misread");
  probe::Sight sight{.grid = grid, .picture = session_.picture()};
  if (is_refused && direction_of(input) && !takes_other_moves(input)) {
    if (!session_.is_playing()) return ending(turn);
    return doubt("took no more keys");
  }
  reader_.accept(sight.picture, {grid});
  return sight;
}

probe::Sight WindowGame::play(Input input, const Grid& expected, bool may_win) {
  const bool was_won = std::exchange(has_won_, may_win);
  const Screenshot before = session_.picture();
  Turn turn{expected, cells_concerned(input, expected), may_win};
  press(input, turn);
  const bool is_as_expected = turn.reading.grid == expected;
  probe::WinClaim claim = probe::WinClaim::Silent;
  if (turn.is_win && !was_won && (turn.reading.grid != reader_.last() || shows_plain_win(turn)))
    claim = is_as_expected ? await_win(turn, before) : probe::WinClaim::Won;
  if (session_.is_stopped()) return {probe::GameState::Stopped};

  probe::Sight sight{.grid = expected, .picture = session_.picture()};
  if (!session_.is_playing() || (claim == probe::WinClaim::Won && !is_as_expected)) {
    sight = ending(turn);
  } else if (!is_as_expected || (!turn.is_win && session_.view().windows > windows_)) {
    sight = judge(input, turn);
  } else if (turn.is_win) {
    reader_.accept(before, {expected});
  } else {
    reader_.accept(session_.picture(), turn.reading);
    usual_changes_.add(before, session_.picture());
  }
  sight.claim = claim;
  return session_.is_stopped() ? probe::Sight{probe::GameState::Stopped} : sight;
}

void WindowGame::describe(probe::Report& report) const {
  report.keys = to_string(*hints_.keys);
  report.legend = legend_of(reader_.level().sheet, hints_.legend.labels());
  report.start_keys = to_string(hints_.start_keys);
  if (hints_.lead.levels_won > 0) {
    report.notes.emplace_back(
        "Level 1 was not checked: a start key seems to win it, which leaves too little to learn "
        "the "
        "game from.");
  }
  if (!error_output_.empty())
    report.notes.push_back("The game printed an error, and played on: " + printable(error_output_));
}

}  // namespace sokoscope::pixels
