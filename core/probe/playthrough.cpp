#include "core/probe/playthrough.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/rules.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "core/trace/diagnosis.h"

namespace sokoscope::probe {
namespace {

/// A game that says "game over" sooner than this has no limit on moves, but a fault.
constexpr int kLeastMoveLimit = 20;

bool differs_only_under_pieces(const Grid& one, const Grid& other) {
  return std::ranges::equal(one.cells(), other.cells(), [](Flags a, Flags b) {
    return a == b || ((a ^ b) == kGoal && (a & (kBox | kPlayer)) != 0);
  });
}

std::string crash_cause(Input input, const std::optional<Situation>& situation, bool is_won) {
  if (is_won)
    return "The code that runs after a win fails, as when it loads a level that is not there.";
  if (input == Input::Undo)
    return "Undo reads from an empty history, or finds an entry of another form than it expects.";
  if (!situation) return "The restart loads the level without clearing the old state first.";
  if (situation->meets_edge())
    return "A cell is read or written without a test that it lies on the board.";
  if (situation->meets_box())
    return "The code for a push reads a cell outside the array, or has no case for what lies "
           "behind the box.";
  return "An index is out of range, in the grid or in an undo history of a fixed size.";
}

std::string move_in_words(Input input, const std::optional<Situation>& situation) {
  if (!situation) return std::string(name_of(input));
  return fmt::format("the move {} ({})", name_of(input), situation->name());
}

std::string signature_of(const Suspicion& suspicion) {
  const GameFault& fault = suspicion.fault;
  if (fault.kind == kHang || suspicion.is(trace::FaultKind::GoalChanged)) return fault.kind;
  if (suspicion.is(trace::FaultKind::BadUndo)) return std::string(name_of(fault.moves.back()));
  if (suspicion.is(trace::FaultKind::WrongWin)) {
    return fault.kind +
           (fault.expected.count(kBox) == fault.expected.count(kBox | kGoal) ? " late" : "");
  }
  const bool tells_pushes_apart =
      suspicion.is(trace::FaultKind::MoveRefused) && suspicion.situation->is_push();
  return fault.kind + (tells_pushes_apart ? " push " : " ") + fault.cause;
}

}  // namespace

bool Run::keeps_going() {
  is_stopped = is_stopped || !control.keep_going();
  return !is_stopped;
}

void Run::note(std::string text) {
  if (std::ranges::count(report.notes, text) == 0) report.notes.push_back(std::move(text));
}

bool Playthrough::is_won() const { return is_solved(level_.board(), model_.position()); }

bool Playthrough::start() {
  ++run_.report.starts;
  const Result<Sight> sight =
      run_.game.start(options_.hands_level ? level_.grid() : Grid(), options_.pace);
  if (sight && sight->state == GameState::Playing && sight->grid == level_.grid()) return true;
  if (sight && options_.hands_level && sight->state != GameState::Stopped) {
    run_.note(
        "The game answered some 'load' commands with another board than it was sent, so those test "
        "levels were skipped.");
    return false;
  }
  if (run_.keeps_going()) {
    run_.note("The run ended early: " +
              (sight ? "the game showed a different level when it was started again"
                     : printable(sight.error().text())) +
              ".");
  }
  run_.is_stopped = true;
  return false;
}

PlayResult Playthrough::play(Input input) {
  if (!run_.keeps_going() || (inputs_.empty() && !start())) return PlayResult::Unplayed;
  ++run_.report.inputs;
  frames_.push_back(inputs_.empty() ? level_.grid() : expected_);
  inputs_.push_back(input);
  suspicion_.player = model_.position().player;
  suspicion_.situation.reset();
  if (const auto direction = direction_of(input))
    suspicion_.situation = model_.situation(*direction);
  std::optional<GameModel> before_undo;
  if (input == Input::Undo) before_undo = model_;
  model_.apply(input);
  expected_ = level_.board().grid_of(model_.position());

  const Sight sight = run_.game.play(input, expected_);
  if (sight.state == GameState::Stopped) {
    run_.is_stopped = true;
    return PlayResult::Unplayed;
  }
  if (is_win_unanswered_) return judge_move_after_win(sight);
  if (sight.state != GameState::Playing) return judge_ending(sight);
  if (before_undo && sight.grid != expected_ && before_undo->follow_other_undo(sight.grid)) {
    model_ = *before_undo;
    expected_ = sight.grid;
    if (sight.grid == frames_.back())
      run_.note("Undo takes back only a limited number of moves. That is assumed to be intended.");
  }
  const bool is_as_expected =
      sight.grid == expected_ ||
      (options_.overlooks_covered_goals && differs_only_under_pieces(sight.grid, expected_));
  return is_as_expected ? judge_claim(sight) : judge_board(sight);
}

/// A game that ends now, or takes no more moves, has seen the win, though it did not say so.
PlayResult Playthrough::judge_move_after_win(const Sight& sight) {
  const bool is_late = sight.claim == WinClaim::Won;
  const bool plays_on =
      sight.state == GameState::Playing && sight.grid == expected_ && expected_ != frames_.back();
  // A cell that could not be made out may hold one more box.
  const bool is_missed =
      plays_on && run_.game.must_show_wins() && run_.game.doubtful_cells().empty();
  if (!is_late && !is_missed) return PlayResult::Over;
  trace::Fault fault = trace::diagnose_win(frames_.back(), false);
  if (is_late) {
    fault.message = "the game shows the win only after one more key";
  } else {
    fault.message = "every box is on a goal, but the game shows no win, and takes one more move";
    fault.cause =
        "The test for the win is missing, is never called, or can never be true; or a count of "
        "placed boxes is wrong.";
  }
  return suspect(name_of(fault.kind), fault, sight);
}

/// A game may give up a level that is lost. One that we made may be lost from its start, and then
/// the move has shown nothing, and is left to be tried in another level.
PlayResult Playthrough::giving_up(std::string note) {
  if (options_.hands_level && level_.is_lost(level_.start())) return PlayResult::Unplayed;
  run_.note(std::move(note));
  return PlayResult::Over;
}

PlayResult Playthrough::judge_board(const Sight& sight) {
  if (sight.claim == WinClaim::Won && may_be_won()) return PlayResult::Over;
  const auto& situation = suspicion_.situation;
  if (situation && situation->is_push() && sight.grid == level_.grid() &&
      level_.is_lost(model_.position())) {
    return giving_up(
        "The game restarts a level that can no longer be won. That is assumed to be intended.");
  }
  if (run_.allows_wrapping && has_wrapped(sight.grid)) {
    InputList& wrap = run_.wraps[static_cast<int>(situation->direction)];
    if (wrap.empty()) wrap = inputs_;
    return PlayResult::Over;
  }
  const trace::Fault fault =
      *trace::diagnose({frames_.back(), sight.grid, expected_, inputs_.back(), sight.strays});
  return suspect(name_of(fault.kind), fault, sight);
}

bool Playthrough::has_wrapped(const Grid& shown) const {
  const auto& situation = suspicion_.situation;
  if (!situation || !situation->meets_edge() || shown.count(kPlayer) != 1 ||
      shown.count(kBox) != level_.box_count()) {
    return false;
  }
  const Grid& before = frames_.back();
  Cell far_side = level_.board().cell_of(suspicion_.player);
  const Direction back = opposite(situation->direction);
  while (before.contains(neighbour(far_side, back))) far_side = neighbour(far_side, back);
  return (shown[far_side] & (situation->meets_box() ? kBox : kPlayer)) != 0;
}

PlayResult Playthrough::judge_claim(const Sight& sight) {
  const bool claims = sight.claim == WinClaim::Won;
  if (!may_be_won()) {
    if (!claims) return PlayResult::Passed;
    return suspect(name_of(trace::FaultKind::WrongWin), trace::diagnose_win(expected_, true),
                   sight);
  }
  if (!is_won())
    return model_.position().has_pushed || claims ? PlayResult::Over : PlayResult::Passed;
  run_.shows_wins |= claims;
  run_.may_show_wins |= sight.claim == WinClaim::Remark;
  if (sight.claim == WinClaim::NotWon || (sight.claim == WinClaim::Silent && run_.shows_wins)) {
    return suspect(name_of(trace::FaultKind::WrongWin), trace::diagnose_win(expected_, false),
                   sight);
  }
  is_win_unanswered_ = sight.claim == WinClaim::Silent;
  return PlayResult::Over;
}

PlayResult Playthrough::judge_ending(const Sight& sight) {
  const Input input = inputs_.back();
  const auto& situation = suspicion_.situation;
  const std::string message =
      fmt::format("the game {} at {}", sight.ending, move_in_words(input, situation));
  const trace::Fault crash{.message = message,
                           .cause = crash_cause(input, situation, may_be_won()),
                           .cells = {level_.board().cell_of(suspicion_.player)}};
  if (sight.state == GameState::Crashed) return suspect(kCrash, crash, sight);
  if (may_be_won()) {
    run_.shows_wins |= is_won() && sight.state != GameState::Hung;
    return PlayResult::Over;
  }
  if (sight.state == GameState::Hung) {
    return suspect(kHang,
                   {.message = message,
                    .cause = "This move leads into an endless loop, or the game waits for "
                             "something other than a key.",
                    .cells = crash.cells},
                   sight);
  }
  if (sight.claim != WinClaim::Won && situation && situation->is_push() &&
      level_.is_lost(model_.position())) {
    return giving_up(
        "The game ends a level that can no longer be won. That is assumed to be intended.");
  }
  if (sight.claim == WinClaim::GameOver && std::ssize(inputs_) >= kLeastMoveLimit) {
    run_.move_limit = static_cast<int>(inputs_.size());
    run_.note("The game ends after a number of moves or a time, so longer games were not tried.");
    return PlayResult::Over;
  }
  const bool covers_goal = expected_.count(kBox | kGoal) + expected_.count(kPlayer | kGoal) > 0;
  if (sight.claim == WinClaim::Won || (situation && covers_goal && sight.exit_status == 0)) {
    trace::Fault fault = trace::diagnose_win(expected_, true);
    if (sight.claim != WinClaim::Won)
      fault.message = fmt::format("the game {} before the level is solved", sight.ending);
    return suspect(name_of(fault.kind), fault, sight);
  }
  if (sight.state == GameState::Exited) return suspect(kCrash, crash, sight);
  if (input == Input::Restart && sight.claim == WinClaim::Remark) {
    run_.note(
        "The restart key opens another screen, so restart was not checked. If that screen asks a "
        "question, add the answer to the key, as in r+y.");
    return PlayResult::Unplayed;
  }
  return suspect(name_of(situation ? trace::FaultKind::WallChanged : trace::FaultKind::BadUndo),
                 {.message = message,
                  .cause = "Another level was loaded, or the drawing fails for the new state.",
                  .cells = crash.cells},
                 sight);
}

PlayResult Playthrough::suspect(std::string_view kind, trace::Fault fault, const Sight& sight) {
  const bool has_board = sight.state == GameState::Playing;
  suspicion_.fault = {.kind = std::string(kind),
                      .message = std::move(fault.message),
                      .cause = std::move(fault.cause),
                      .cells = std::move(fault.cells),
                      .moves = inputs_,
                      .frames = frames_,
                      .expected = expected_,
                      .actual = has_board ? sight.grid : Grid(),
                      .output = sight.output};
  suspicion_.is_covered =
      has_board && sight.grid != expected_ && differs_only_under_pieces(sight.grid, expected_);
  suspicion_.signature = signature_of(suspicion_);
  return PlayResult::Faulty;
}

std::optional<Suspicion> replay(Run& run, const ProbeLevel& level, std::span<const Input> inputs,
                                Playthrough::Options options) {
  Playthrough playthrough(run, level, options);
  for (const Input input : inputs) {
    const PlayResult result = playthrough.play(input);
    if (result == PlayResult::Faulty) return playthrough.suspicion();
    if (result != PlayResult::Passed && !playthrough.is_win_unanswered()) break;
  }
  return std::nullopt;
}

}  // namespace sokoscope::probe
