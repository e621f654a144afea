#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "tools/picture/export.h"
#include "tools/workbench/board/board_state.h"

namespace sokoscope {

/// Writes pictures of what is on the board, in the background and with the window's art.
class PictureExporter {
 public:
  PictureExporter(const BoardState& board, Shell& shell) : board_(board), shell_(shell) {}

  bool is_running() const { return job_.is_running(); }
  double share_done() const { return share_done_; }
  void cancel() const { job_.cancel(); }

  static ActionsOn<PictureExporter> actions();

 private:
  using DrawPicture =
      std::function<Result<std::string>(const PictureStyle&, const PictureProgress&)>;

  void export_frame();
  void export_contact_sheet();
  void export_animation();
  void ask_for_name(std::string title, std::string stem, std::string_view extension,
                    DrawPicture draw);
  void start(const std::filesystem::path& path, const DrawPicture& draw);

  const BoardState& board_;
  Shell& shell_;
  Job job_;
  double share_done_ = 0;
};

}  // namespace sokoscope
