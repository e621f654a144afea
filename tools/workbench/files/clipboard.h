#pragma once

#include <string>

#include "core/format/moves/moves.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {

/// Copies and pastes boards, moves and bug reports, all as text.
class Clipboard {
 public:
  Clipboard(const Library& library, BoardState& board, Navigator& navigator, Opener& opener,
            Shell& shell)
      : library_(library), board_(board), navigator_(navigator), opener_(opener), shell_(shell) {}

  static ActionsOn<Clipboard> actions();

 private:
  /// The position that is shown, as XSB; in the editor, the selection if there is one.
  void copy_position();
  void copy_moves();

  /// Board, moves and frame, as text that `paste` restores.
  void copy_repro();

  /// Levels, moves, a repro, a log or a picture of a level.
  void paste();
  bool paste_moves_in_game(const std::string& text);
  void paste_moves(const ParsedMoves& pasted);
  void copy(const std::string& text, std::string status);

  const Library& library_;
  BoardState& board_;
  Navigator& navigator_;
  Opener& opener_;
  Shell& shell_;
};

}  // namespace sokoscope
