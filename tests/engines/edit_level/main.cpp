// edit-level FILE BOARD: gives the first level of FILE the first board of BOARD, and saves it as
// the window does. The command line has no such edit, and other programs must be shown our result.

#include <iostream>

#include "tools/app/documents/open.h"
#include "tools/app/documents/save.h"

namespace sokoscope {
namespace {

Result<SavedFile> save_with_board(const char* path, const char* board_path) {
  const Result<LevelFile> file = load_file(path);
  const Result<LevelFile> board = load_file(board_path);
  for (const Result<LevelFile>* each : {&file, &board}) {
    if (!*each) return each->error();
    if ((*each)->pack->levels.empty()) return (*each)->pack->why_empty;
  }
  std::vector<Level> levels = file->pack->levels;
  levels[0].grid = board->pack->levels[0].grid;
  return save_file(*file, levels, IfChanged::Refuse);
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** arguments) try {
  if (count != 3) return 2;
  const auto saved = sokoscope::save_with_board(arguments[1], arguments[2]);
  if (!saved) std::cerr << saved.error().text() << '\n';
  return saved ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
