#pragma once

#include <filesystem>
#include <vector>

#include "tools/app/store/resume.h"
#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// Where the user is, with the games that are in no file, in values that a background job can take.
class ResumePoint {
 public:
  ResumePoint(const Library& library, const BoardState& board, Mode mode, const LogFile* log,
              std::vector<std::filesystem::path> recent_files);

  /// `stored` are this window's games as it last read or wrote them, and are brought up to date.
  Result<> save(const std::filesystem::path& data_folder, std::vector<Resume::Game>& stored) const;

 private:
  Resume resume_;
  std::vector<Session> games_;  ///< as text only when saved, which takes a while
};

/// Parks the games that an earlier run left unfinished. Two games of one level, as two windows
/// leave them, become branches of one.
void restore_games(const Resume& resume, BoardState& board);

/// Goes back to the level, game and mode of an earlier run, whose files have been opened again.
void restore_position(const Resume& resume, Library& library, BoardState& board,
                      Navigator& navigator);

}  // namespace sokoscope
