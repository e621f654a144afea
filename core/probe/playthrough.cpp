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

std::string move_in_words(const Occasion& occasion) {
  if (!occasion.is_move()) return occasion.name();
  return fmt::format("the move {} ({})", name_of(occasion.input), occasion.name());
}

std::string signature_of(const Suspicion& suspicion) {
  const GameFault& fault = suspicion.fault;
  if (fault.kind == kHang || suspicion.is(trace::FaultKind::GoalChanged)) return fault.kind;
  if (suspicion.is(trace::FaultKind::BadUndo)) return std::string(name_of(fault.moves.back()));
  if (suspicion.is(trace::FaultKind::WrongWin)) {
    return fault.kind + (trace::is_won_frame(fault.expected, true) ? " late" : "");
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

bool Run::revise_if(bool has_changed) {
  is_revised = is_revised || has_changed;
  is_stopped = is_stopped || has_changed;
  return has_changed;
}

void Run::note(std::string text) {
  if (std::ranges::count(report.notes, text) == 0) report.notes.push_back(std::move(text));
}

bool Playthrough::is_won() const { return is_solved(level_.board(), model_.position()); }

bool Playthrough::start() {
  ++run_.report.starts;
  const Grid handed = options_.hands_level ? level_.drawn(level_.start()) : Grid();
  trial_ = run_.theory.new_trial(handed);
  const Result<Sight> sight = run_.game.start(handed, options_.pace);
  if (sight) picture_ = sight->picture;
  if (sight && sight->state == GameState::Playing &&
      level_.understood(sight->grid, level_.start()) == level_.grid())
    return true;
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

void Playthrough::note_occasion(Input input) {
  const Occasion before = suspicion_.occasion_before = suspicion_.occasion;
  Occasion& now = suspicion_.occasion = {input, suspicion_.situation};
  if (now.is_move()) {
    if (!now.move->is_blocked()) undoable_.push_back(*now.move);
    return;
  }
  if (before.is_move()) {
    now.move = before.move;
  } else if (!undoable_.empty()) {
    now.move = undoable_.back();
  }
  now.follows_restart = !now.move && has_restarted_;
  has_restarted_ = has_restarted_ || input == Input::Restart;
  undoable_.resize(input == Input::Undo && !undoable_.empty() ? undoable_.size() - 1 : 0);
}

PlayResult Playthrough::play(Input input) {
  if (!run_.keeps_going() || (inputs_.empty() && !start())) return PlayResult::Unplayed;
  ++run_.report.inputs;
  frames_.push_back(inputs_.empty() ? level_.grid() : expected_);
  inputs_.push_back(input);
  suspicion_.player = model_.position().player;
  run_.report.longest_run = std::max(run_.report.longest_run, static_cast<int>(inputs_.size()));
  suspicion_.situation.reset();
  suspicion_.touched.clear();
  if (const auto direction = direction_of(input)) {
    suspicion_.situation = model_.situation(*direction);
    for (const Square square : level_.squares_ahead(model_.position(), *direction))
      suspicion_.touched.push_back(level_.board().cell_of(square));
  }
  note_occasion(input);
  std::optional<GameModel> before_undo;
  if (input == Input::Undo) before_undo = model_;
  model_.apply(input);
  expected_ = level_.board().grid_of(model_.position());

  Sight sight = run_.game.play(input, level_.drawn(model_.position()), may_be_won());
  if (sight.state == GameState::Stopped) {
    run_.is_stopped = true;
    return PlayResult::Unplayed;
  }
  const bool has_left = !sight.is_doubtful &&
                        (sight.state == GameState::Exited || sight.state == GameState::LeftLevel);
  const bool has_board = sight.state == GameState::Playing;
  const Grid shown = has_board ? sight.grid : Grid();
  trial_->answers.push_back(
      {input, shown, has_left || sight.claim == WinClaim::Won, sight.claim == WinClaim::Remark});
  if (has_board) sight.grid = level_.understood(shown, model_.position());
  if (has_board && before_undo && sight.grid != expected_ &&
      before_undo->follow_other_undo(shown)) {
    const bool is_capped = level_.board().grid_of(before_undo->position()) == frames_.back();
    model_ = *before_undo;
    sight.grid = expected_ = level_.board().grid_of(model_.position());
    if (is_capped)
      run_.note("Undo takes back only a limited number of moves. That is assumed to be intended.");
  }
  const PlayResult result = judge(sight);
  picture_ = sight.picture;
  return result;
}

PlayResult Playthrough::judge(const Sight& sight) {
  if (is_win_unanswered_) return judge_move_after_win(sight);
  if (sight.state != GameState::Playing) return judge_ending(sight);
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
  const bool is_missed = plays_on && run_.game.must_show_wins() && !level_.has_doubts();
  if (!is_late && !is_missed) return PlayResult::Over;
  trace::Fault fault = trace::diagnose_win(frames_.back(), false);
  if (is_late) {
    fault.message = "the game shows the win only after one more key";
  } else {
    fault.message = fmt::format("{}, but the game shows no win, and takes one more move",
                                trace::why_won(frames_.back()));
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

/// For a position that may be a win. If the game shows one where the rules do not, it has another.
PlayResult Playthrough::judge_other_win(bool is_shown) {
  if (!is_shown || is_won() || level_.has_doubts() || level_.grid().rules.win != WinRule::Exact)
    return PlayResult::Over;
  const BoxCount count = count_boxes(level_.board(), model_.position());
  if (count.boxes == count.goals) return PlayResult::Over;
  const WinRule rule = count.placed == count.goals ? WinRule::AllGoals : WinRule::AllBoxes;
  return run_.revise_if(run_.theory.assume_win(rule)) ? PlayResult::Unplayed : PlayResult::Over;
}

PlayResult Playthrough::judge_board(const Sight& sight) {
  if (sight.claim == WinClaim::Won && may_be_won()) return judge_other_win(true);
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
  trace::Fault fault =
      *trace::diagnose({frames_.back(), sight.grid, expected_, inputs_.back(), sight.strays});
  // A goal may have been lost earlier, under a piece. All else that is wrong now is the undo's.
  if (!situation && fault.kind != trace::FaultKind::GoalChanged &&
      fault.kind != trace::FaultKind::BadUndo) {
    fault.kind = trace::FaultKind::BadUndo;
    fault.message = fmt::format("{} did not bring back the right board: {}",
                                name_of(inputs_.back()), fault.message);
  }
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
    return model_.position().has_pushed || claims ? judge_other_win(claims) : PlayResult::Passed;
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
      fmt::format("the game {} at {}", sight.ending, move_in_words(suspicion_.occasion));
  const trace::Fault crash{.message = message,
                           .cause = crash_cause(input, situation, may_be_won()),
                           .cells = {level_.board().cell_of(suspicion_.player)},
                           .is_cause_testable = situation && situation->meets_edge()};
  if (sight.state == GameState::Crashed) return suspect(kCrash, crash, sight);
  if (may_be_won()) {
    run_.shows_wins |= is_won() && sight.state != GameState::Hung;
    return judge_other_win(sight.state != GameState::Hung);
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
  if (input == Input::Restart && run_.game.level_number() > 1) {
    run_.can_restart = false;
    run_.note("The restart key leaves a later level. That is assumed to be intended.");
    return PlayResult::Unplayed;
  }
  if (input == Input::Restart && sight.claim == WinClaim::Remark) {
    run_.can_restart = false;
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
  if (sight.is_doubtful) {
    kind = kQuestion;
    fault = {.message = "the game " + sight.ending, .cells = std::move(fault.cells)};
  }
  suspicion_.fault = {.kind = std::string(kind),
                      .message = std::move(fault.message),
                      .cause = std::move(fault.cause),
                      .cells = std::move(fault.cells),
                      .moves = inputs_,
                      .frames = frames_,
                      .expected = expected_,
                      .actual = has_board ? sight.grid : Grid(),
                      .output = sight.output,
                      .picture_before = picture_,
                      .picture_after = sight.picture};
  suspicion_.fault.level = options_.hands_level ? 0 : run_.game.level_number();
  suspicion_.is_cause_testable = fault.is_cause_testable;
  suspicion_.trial = trial_;
  suspicion_.touched.insert(suspicion_.touched.end(), suspicion_.fault.cells.begin(),
                            suspicion_.fault.cells.end());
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
