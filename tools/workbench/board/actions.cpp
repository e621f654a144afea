#include "core/text/display.h"
#include "tools/workbench/board/board_state.h"

namespace sokoscope {
namespace {

ActionOn<BoardState> seek_action(ActionId id, std::string_view label,
                                 std::vector<std::string_view> chords, Modes modes,
                                 int (*target)(const Frames&, int)) {
  const auto seek = [target](BoardState& board) {
    board.session().seek(target(board.session().frames(), board.session().frame()));
  };
  return {id, label, std::move(chords), seek, &BoardState::has_frames, modes};
}

int frame_before(const Frames& /*frames*/, int frame) { return frame - 1; }
int frame_after(const Frames& /*frames*/, int frame) { return frame + 1; }
int push_before(const Frames& frames, int frame) { return frames.previous_push(frame); }
int push_after(const Frames& frames, int frame) { return frames.next_push(frame); }
int first_frame(const Frames& /*frames*/, int /*frame*/) { return 0; }
int last_frame(const Frames& frames, int /*frame*/) { return frames.last_frame(); }

bool has_history(const BoardState& board) { return board.session().history() != nullptr; }

void restart_game(BoardState& board) { board.session().move_cursor(&History::restart); }

void bookmark_frame(BoardState& board) {
  board.ask_for_bookmark(board.session().history()->branch_index(), board.session().frame());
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
      seek_action(Id::StepBack, "Step Back", {"Left", "A", "Pad Left"}, kInViewer, frame_before),
      seek_action(Id::StepForward, "Step Forward", {"Right", "D", "Pad Right"}, kInViewer,
                  frame_after),
      seek_action(Id::PreviousPush, "Previous Push", {"Shift+Left"}, kInViewer, push_before),
      seek_action(Id::NextPush, "Next Push", {"Shift+Right"}, kInViewer, push_after),
      seek_action(Id::FirstFrame, "First Frame", {"Home"}, kInGame, first_frame),
      seek_action(Id::LastFrame, "Last Frame", {"End"}, kInGame, last_frame),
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
