#include "tools/workbench/files/picture_exporter.h"

#include <algorithm>

#include "tools/host/files.h"

namespace sokoscope {

void PictureExporter::start(const std::filesystem::path& path, const DrawPicture& draw) {
  const bool is_light = shell_.settings().theme == ColourTheme::Light;
  share_done_ = 0;
  job_ = shell_.background.start(
      [=, this, sheet = shell_.preferences.tile_sheet()](const Background::Worker& worker) {
        double reported = 0;
        const auto progress = [&](double done) {
          if (done - reported > 0.02) {
            reported = done;
            worker.post([this, done] { share_done_ = done; });
          }
          return !worker.stop.stop_requested();
        };
        const Result<std::string> bytes = draw(
            {.palette = is_light ? kLightPalette : kDarkPalette, .sheet = sheet.get()}, progress);
        const Result<> written = bytes ? write_atomically(path, *bytes) : bytes.error();
        worker.post([=, this, was_stopped = worker.stop.stop_requested()] {
          if (written) return shell_.messages.notify("Exported " + path.string());
          const std::string text = "Not exported: " + written.error().text();
          was_stopped ? shell_.messages.notify(text) : shell_.messages.error(text);
        });
      });
}

void PictureExporter::ask_for_name(std::string title, std::string stem, std::string_view extension,
                                   DrawPicture draw) {
  std::ranges::replace(stem, '/', '-');
  shell_.dialogs.show(
      FileDialog{std::move(title),
                 FileDialog::Purpose::Save,
                 stem.append(extension),
                 "",
                 [this, draw = std::move(draw)](const auto& path) { start(path, draw); },
                 {extension}});
}

void PictureExporter::export_frame() {
  const Session& session = board_.session();
  ask_for_name("Export this frame", board_.title(), ".png",
               [grid = session.shown().grid, facing = facing_at(session.frames(), session.frame())](
                   const PictureStyle& style, const PictureProgress&) {
                 return board_png(grid, style, facing);
               });
}

void PictureExporter::export_contact_sheet() {
  const Document& document = *board_.document();
  const std::string stem = document.path().stem().string();

  ask_for_name("Export a contact sheet", stem, ".png",
               [entries = document.draft().entries(), heading = document.title()](
                   const PictureStyle& style, const PictureProgress& progress) {
                 return contact_sheet_png(copy_levels(entries), heading, style, 1, progress);
               });
}

void PictureExporter::export_animation() {
  constexpr int kFastest = 50;  // frames a second that a GIF can show
  const std::shared_ptr<const Frames> frames = board_.session().frames_snapshot();
  const auto submit = [this, frames,
                       title = board_.title()](const Form::Fields& fields) -> Result<> {
    const Result<int> first =
        fields[0].text.empty() ? 0 : number_in(fields[0], 0, frames->last_frame());
    if (!first) return first.error();
    const Result<int> last =
        number_in(fields[1], *first, std::min(frames->last_frame(), *first + kMostGifFrames - 1));
    const Result<int> tile = number_in(fields[2], 1, Settings::kLargestTile);
    const Result<int> speed = number_in(fields[3], 1, kFastest);
    for (const Result<int>* number : {&last, &tile, &speed}) {
      if (!*number) return number->error();
    }
    ask_for_name("Export the replay", title, ".gif",
                 [frames, size = *tile, options = GifOptions{*first, *last, 1.0 * *speed}](
                     PictureStyle style, const PictureProgress& progress) {
                   style.tile = size;
                   return replay_gif(*frames, style, options, progress);
                 });
    return {};
  };
  const Form::Fields fields{
      {"First frame", "", "0"},
      {"Last frame", std::to_string(std::min(frames->last_frame(), kMostGifFrames - 1))},
      {"Pixels per cell", std::to_string(PictureStyle{}.tile)},
      {"Frames per second", std::to_string(std::min(kFastest, shell_.view.frames_per_second()))}};
  shell_.dialogs.show(Form{"Export an animated GIF", "Next", fields, submit});
}

ActionsOn<PictureExporter> PictureExporter::actions() {
  using Id = ActionId;
  using Self = PictureExporter;
  const auto has_board = [](const Self& self) { return self.board_.has_board(); };
  const auto has_level = [](const Self& self) { return self.board_.has_level(); };
  const auto has_frames = [](const Self& self) { return self.board_.has_frames(); };
  return {
      {Id::ExportPicture, "Export Picture…", {}, &Self::export_frame, has_board},
      {Id::ExportContactSheet, "Export Contact Sheet…", {}, &Self::export_contact_sheet, has_level},
      {Id::ExportGif, "Export Animated GIF…", {}, &Self::export_animation, has_frames},
  };
}

}  // namespace sokoscope
