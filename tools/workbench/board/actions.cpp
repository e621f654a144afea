#include "core/text/display.h"
#include "tools/workbench/board/board_state.h"

namespace sokoscope {
namespace {

void go_to_first_frame(BoardState& board) { board.session().seek(0); }

bool has_history(const BoardState& board) { return board.session().has_branches(); }

void restart_game(BoardState& board) {
  Session& session = board.session();
  session.game() != nullptr ? session.move_in_game(&external::GameHistory::restart)
                            : session.move_cursor(&History::restart);
}

void bookmark_frame(BoardState& board) {
  board.ask_for_bookmark(board.session().branch_index(), board.session().frame());
}

}  // namespace

void BoardState::ask_for_frame() {
  const auto submit = [this](const Form::Fields& fields) -> Result<> {
    const Result<int> frame = number_in(fields[0], 0, session_.frames().last_frame());
    if (!frame) return frame.error();
    session_.seek(*frame);
    return {};
  };
  const std::string range = "0 to " + grouped(session_.frames().last_frame());
  shell_.dialogs.show(Form{"Go to frame", "Go", {{"Frame", "", range}}, submit},
                      DialogScope::Board);
}

ActionsOn<BoardState> BoardState::actions() {
  using Id = ActionId;
  constexpr Modes kInGame = kInPlay | kInViewer;
  return {
      {Id::FirstFrame,
       "First Frame",
       {"Home"},
       go_to_first_frame,
       &BoardState::has_frames,
       kInGame},
      {Id::GoToFrame,
       "Go to Frame…",
       {"Ctrl+G"},
       &BoardState::ask_for_frame,
       &BoardState::has_frames},
      {Id::Restart, "Restart", {"R", "Pad Back"}, restart_game, has_history, kInGame},
      {Id::AddBookmark, "Bookmark Frame…", {"Ctrl+B"}, bookmark_frame, has_history},
  };
}

}  // namespace sokoscope
