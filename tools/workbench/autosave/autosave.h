#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

#include "tools/app/store/recovery.h"
#include "tools/app/store/resume.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {

/// Writes where the user is and their unsaved edits as they work, so that a crash costs about a
/// second, and brings both back at the next start.
class Autosave {
 public:
  Autosave(std::filesystem::path data_folder, Library& library, BoardState& board,
           Navigator& navigator, Opener& opener, Shell& shell)
      : folder_(std::move(data_folder)),
        library_(library),
        board_(board),
        navigator_(navigator),
        opener_(opener),
        shell_(shell) {}

  /// Opens the request's files, or else where the user last was, or else the levels folder. Then
  /// brings back the edits that a crash left behind, and calls `enable`.
  void start(OpenRequest request);

  /// Nothing is written before this.
  void enable();

  /// Writes in the background, if something has changed and a moment has passed. A writing that
  /// failed is tried again until it works.
  void update();

  /// Writes at once. Call it when all other work has been cancelled.
  void finish();

 private:
  /// What the recovery folder holds of one document.
  struct Copy {
    std::filesystem::path path;
    int revision = -1;
  };
  using Writing = std::function<Result<>()>;

  void recover(UnsavedPack unsaved, bool is_shown);
  DocumentId document_to_recover(const UnsavedPack& unsaved);
  bool is_outdated(DocumentId id, const Copy& copy) const;
  Writing plan_writing();
  void take_outcome(const Result<>& outcome);

  std::filesystem::path folder_;
  Library& library_;
  BoardState& board_;
  Navigator& navigator_;
  Opener& opener_;
  Shell& shell_;
  std::shared_ptr<Recovery> recovery_;  ///< used by one writing at a time
  /// This window's games as it last read or wrote them; used by one writing at a time.
  std::shared_ptr<std::vector<Resume::Game>> stored_games_ =
      std::make_shared<std::vector<Resume::Game>>();
  /// The same for its breakpoints.
  std::shared_ptr<std::vector<UserBreakpoint>> stored_breakpoints_ =
      std::make_shared<std::vector<UserBreakpoint>>();
  std::map<DocumentId, Copy> copies_;
  std::set<std::filesystem::path> to_drop_;  ///< copies that are no longer wanted
  bool is_written_ = true;  ///< the last writing has ended, and did all of its work
  bool has_reported_failure_ = false;
  std::tuple<int, int, int, Mode> written_;  ///< the revisions of session, library and breakpoints
  double written_at_ = 0;
  Job writing_;
};

}  // namespace sokoscope
