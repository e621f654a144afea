#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "tools/workbench/files/load.h"
#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// Opens files and pasted text, and shows them. What cannot be read is reported and changes
/// nothing.
class Opener {
 public:
  Opener(Library& library, LevelFilter& levels, const BoardState& board, Navigator& navigator,
         Shell& shell)
      : library_(library), levels_(levels), board_(board), navigator_(navigator), shell_(shell) {}

  /// Reads in the background.
  void open(OpenRequest request);
  bool is_busy() const { return std::ranges::any_of(jobs_, &Job::is_running); }

  /// A log is shown at its last frame, which is what a pasted bug report is about.
  void open_text(const std::string& text, const Legend& legend = {}, const std::string& name = "");

  /// Finds the grid of a PNG or JPEG, and asks what its tiles are.
  void open_picture(std::string bytes);

  /// The latest first.
  const std::vector<std::filesystem::path>& recent_files() const { return recent_files_; }
  void set_recent_files(std::vector<std::filesystem::path> paths) {
    recent_files_ = std::move(paths);
  }
  void note_recent(const std::filesystem::path& path);

  static ActionsOn<Opener> actions();

 private:
  void take(const OpenRequest& request, LoadResult result);
  void take_folder(const OpenRequest& request, const LoadResult& result);
  void add_documents(const OpenRequest& request, std::vector<FileVersion> versions);
  void show_documents(const std::vector<DocumentId>& ids, std::optional<int> level);
  bool show_attempts(const std::vector<DocumentId>& ids);
  void show_moves(DocumentId moves);
  void show_log(const LogFile& log);
  void ask_for_legend(const TextNeedingLegend& text, const trace::TraceOptions& tried,
                      std::function<void(const Legend&)> then);

  void keep_in_settings(const std::filesystem::path& file, std::string_view key,
                        const std::string& value);

  void ask_for_pairs(const OpenRequest& request, const std::vector<Error>& refusals);
  void ask_to_open_game();

  static constexpr std::array<std::string_view, 3> kPictureExtensions{".png", ".jpg", ".jpeg"};
  static bool is_picture_file(const std::filesystem::path& path);
  void open_picture_file(const std::filesystem::path& path);
  void cut_picture(const std::string& name, const std::function<Result<Screenshot>()>& load,
                   std::optional<double> cell_size);
  void ask_for_tile_names(const std::string& name, const pixels::CutPicture& cut);

  void ask_to_open();
  void ask_to_open_log();
  void ask_for_log_options(const std::filesystem::path& path);
  void open_levels_folder() { open({.paths = {shell_.settings().levels()}, .is_recent = false}); }
  void ask_for_settings();
  bool may_reread();
  void reread_log_as_pack();
  void reread_by_legend();
  void reread_in_encoding();
  void ask_for_directions();

  Library& library_;
  LevelFilter& levels_;
  const BoardState& board_;
  Navigator& navigator_;
  Shell& shell_;
  std::list<Job> jobs_;
  std::vector<std::filesystem::path> recent_files_;
  std::vector<std::filesystem::path> last_paths_;  ///< that the user asked to open
  MoveSpelling directions_;                        ///< for all that is opened from now on
  trace::TraceOptions log_options_;                ///< of the log that was opened last
};

}  // namespace sokoscope
