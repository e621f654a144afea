#include "tools/workbench/files/clipboard.h"

#include "core/text/display.h"
#include "tools/workbench/files/saver.h"

namespace sokoscope {

void Clipboard::copy(const std::string& text, std::string status) {
  shell_.desktop.set_clipboard_text(text);
  shell_.messages.set_status(std::move(status));
}

void Clipboard::copy_position() {
  auto* const editor = navigator_.activity<EditActivity>();
  if (editor != nullptr && editor->selection()) return editor->copy_selection();
  if (const external::GameHistory* const game = board_.session().game()) {
    return copy(game->answer().frame, "Copied the game's frame");
  }
  copy(board_text(board_.session().shown().grid), "Copied the position");
}

void Clipboard::copy_moves() {
  const Session& session = board_.session();
  copy((session.game() != nullptr ? session.game()->line().text()
                                  : session.history()->line().lurd()) +
           '\n',
       "Copied the moves");
}

void Clipboard::copy_repro() {
  const Session& session = board_.session();
  copy(session.trace() != nullptr
           ? repro_of(*session.trace(), session.frame())
           : game_text(session, CursorMark::Always, library_, board_.level()),
       "Copied board, moves and frame");
}

/// A whole solution goes from the start; any other moves go on from where the player stands.
void Clipboard::paste_moves(const ParsedMoves& pasted) {
  if (board_.session().game() != nullptr) {
    std::string letters;
    for (const Direction move : pasted.moves) letters += letter_of(move);
    return void(paste_moves_in_game(letters));
  }
  if (!navigator_.has_game()) {
    return shell_.messages.error("Moves can be pasted only onto a level that is being played.");
  }
  Session& session = board_.session();
  const Line& line = session.history()->line();
  const int from = play(line.board(), line.start(), pasted.moves).solved ? 0 : session.frame();
  Moves moves(line.moves().begin(), line.moves().begin() + from);
  moves.insert(moves.end(), pasted.moves.begin(), pasted.moves.end());
  const int shown = navigator_.mode() == Mode::Play ? static_cast<int>(pasted.moves.size()) : 0;
  session.show_branch("", moves, from + pasted.current.value_or(shown));
  shell_.messages.notify("Pasted " + counted(pasted.moves.size(), "move"));
}

/// Only the game could say whether they are a solution, so they always go on from the cursor. Says
/// whether the text is moves.
bool Clipboard::paste_moves_in_game(const std::string& text) {
  Session& session = board_.session();
  const Result<external::ParsedGameMoves> pasted = external::parse_game_moves({"", text});
  if (!pasted || pasted->moves.empty()) return false;
  external::GameMoves moves = session.game()->line().moves();
  moves.resize(session.frame());
  moves.insert(moves.end(), pasted->moves.begin(), pasted->moves.end());
  const int shown = navigator_.mode() == Mode::Play ? static_cast<int>(pasted->moves.size()) : 0;
  session.show_game_branch("", std::move(moves), session.frame() + pasted->current.value_or(shown));
  shell_.messages.notify("Pasted " + counted(pasted->moves.size(), "move"));
  return true;
}

void Clipboard::paste() {
  const Result<std::string> bytes = shell_.desktop.clipboard_text();
  if (!bytes) return shell_.messages.error("Cannot paste: " + bytes.error().message);
  const std::string text = valid_utf8(*bytes);
  // Some programs hand over a picture whatever they are asked for.
  const bool is_blank = text.find_first_not_of(" \t\r\n") == std::string::npos;
  if (is_blank || bytes->find('\0') != std::string::npos) {
    std::string picture = shell_.desktop.clipboard_picture();
    if (!picture.empty()) return opener_.open_picture(std::move(picture));
  }
  if (is_blank) return shell_.messages.error("There is no text on the clipboard.");
  auto* const editor = navigator_.activity<EditActivity>();
  if (editor != nullptr && editor->paste_clip(text)) return;
  if (board_.session().game() != nullptr && paste_moves_in_game(text)) return;
  const Result<LevelFile> file = file_from_text("", text);
  if (file && editor != nullptr && !file->pack->levels.empty())
    return editor->paste_levels(file->pack->levels);
  if (file && file->pack->levels.empty()) {
    const Result<ParsedMoves> moves =
        file->is_moves_only() ? parse_moves(file->pack->moves) : parse_moves(text);
    if (moves && !moves->moves.empty()) return paste_moves(*moves);
    if (!moves && file->is_moves_only())
      return shell_.messages.error("Cannot paste: " + moves.error().text());
  }
  opener_.open_text(text);
}

ActionsOn<Clipboard> Clipboard::actions() {
  using Id = ActionId;
  const auto has_board = [](const Clipboard& self) { return self.board_.has_board(); };
  const auto has_game = [](const Clipboard& self) { return self.navigator_.has_any_game(); };
  const auto has_game_or_log = [=](const Clipboard& self) {
    return has_game(self) || self.navigator_.mode() == Mode::Trace;
  };
  return {
      {Id::Copy, "Copy Board", {"Ctrl+C"}, &Clipboard::copy_position, has_board},
      {Id::CopyMoves, "Copy Moves", {"Ctrl+M"}, &Clipboard::copy_moves, has_game},
      {Id::CopyRepro,
       "Copy Board, Moves and Frame",
       {"Ctrl+Shift+C"},
       &Clipboard::copy_repro,
       has_game_or_log},
      {Id::Paste, "Paste", {"Ctrl+V"}, &Clipboard::paste},
  };
}

}  // namespace sokoscope
