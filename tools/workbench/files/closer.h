#pragma once

#include <filesystem>
#include <functional>

#include "tools/workbench/files/saver.h"

namespace sokoscope {

/// Closes packs and quits, asking about unsaved work first. Asking leaves the board as it is.
class Closer {
 public:
  Closer(Library& library, BoardState& board, Navigator& navigator, Saver& saver, Shell& shell)
      : library_(library), board_(board), navigator_(navigator), saver_(saver), shell_(shell) {}

  void quit();
  bool has_quit() const { return has_quit_; }

  static ActionsOn<Closer> actions();

 private:
  using IsClosing = std::function<bool(const std::filesystem::path&)>;

  void close_pack();
  void ask_about_unsaved(const IsClosing& is_closing, const Callback& then);
  void discard_edits(DocumentId id);
  void discard_game(int id);

  Library& library_;
  BoardState& board_;
  Navigator& navigator_;
  Saver& saver_;
  Shell& shell_;
  bool has_quit_ = false;
};

}  // namespace sokoscope
