#include "tools/workbench/model/exporting.h"

#include <algorithm>

#include "tools/app/text/files.h"
#include "tools/picture/export.h"
#include "tools/workbench/model/file_dialog.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

using DrawPicture = std::function<Result<std::string>(const PictureStyle&, const PictureProgress&)>;

void start_export(Workbench& workbench, const std::filesystem::path& path,
                  const DrawPicture& draw) {
  const bool is_light = workbench.settings.theme == ColourTheme::Light;
  workbench.picture_export.share_done = 0;
  workbench.picture_export.job = workbench.background.start(
      [path, draw, is_light, sheet = workbench.tile_sheet](const Background::Worker& worker) {
        double reported = 0;
        const auto progress = [&](double done) {
          if (done - reported > 0.02) {
            reported = done;
            worker.post([done](Workbench& bench) { bench.picture_export.share_done = done; });
          }
          return !worker.stop.stop_requested();
        };
        const Result<std::string> bytes = draw(
            {.palette = is_light ? kLightPalette : kDarkPalette, .sheet = sheet.get()}, progress);
        const Result<> written = bytes ? write_atomically(path, *bytes) : bytes.error();
        worker.post([=, was_stopped = worker.stop.stop_requested()](Workbench& bench) {
          if (written) return say(bench, "Exported " + path.string());
          (was_stopped ? say : complain)(bench, "Not exported: " + written.error().text());
        });
      });
}

void ask_for_export(Workbench& workbench, std::string title, std::string name, DrawPicture draw) {
  std::ranges::replace(name, '/', '-');
  ask_for_file(workbench, {std::move(title), FileDialog::Purpose::Save, std::move(name), "",
                           [draw = std::move(draw)](Workbench& bench, const auto& path) {
                             start_export(bench, path, draw);
                           }});
}

}  // namespace

void export_frame(Workbench& workbench) {
  const Session& session = workbench.session;
  ask_for_export(
      workbench, "Export this frame", current_title(workbench) + ".png",
      [grid = session.shown().grid, facing = facing_at(session.frames(), session.frame())](
          const PictureStyle& style, const PictureProgress&) {
        return board_png(grid, style, facing);
      });
}

void export_contact_sheet(Workbench& workbench) {
  const LevelFile& file = *current_file(workbench);
  const std::string stem = file.path.stem().string();
  ask_for_export(
      workbench, "Export a contact sheet", stem + ".png",
      [pack = file.pack, stem](const PictureStyle& style, const PictureProgress& progress) {
        return contact_sheet_png(pack->levels, pack->title.empty() ? stem : pack->title, style, 1,
                                 progress);
      });
}

void export_animation(Workbench& workbench) {
  const GifOptions options{.frames_per_second =
                               std::min(50.0, 1.0 * workbench.transport.frames_per_second())};
  ask_for_export(workbench, "Export the replay", current_title(workbench) + ".gif",
                 [frames = workbench.session.frozen_frames(), options](
                     const PictureStyle& style, const PictureProgress& progress) {
                   return replay_gif(*frames, style, options, progress);
                 });
}

}  // namespace sokoscope
