#include <fmt/core.h>

#include <cmath>

#include "core/model/line.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/file_set.h"
#include "tools/app/documents/output.h"
#include "tools/app/text/files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/replay_choice.h"
#include "tools/picture/export.h"
#include "tools/picture/tiles.h"

namespace sokoscope {
namespace {

struct RenderChoices {
  bool is_gif = false;
  std::optional<int> frame;
  std::optional<int> from;
  std::optional<int> to;
  double frames_per_second = GifOptions().frames_per_second;
  PictureStyle style;
};

Result<std::string> picture_of_frames(const Frames& frames, const RenderChoices& choices) {
  if (choices.is_gif) {
    ProgressBar bar;
    const GifOptions options{choices.from.value_or(0), choices.to ? choices.to : choices.frame,
                             choices.frames_per_second};
    Result<std::string> gif = replay_gif(frames, choices.style, options, [&](double done) {
      bar.show(static_cast<int>(100 * done), 100, "");
      return true;
    });
    if (gif || gif.error().kind != ErrorKind::OverLimit) return gif;
    return Error{gif.error().message + "; choose fewer frames with --from and --to"};
  }
  const int frame = choices.frame.value_or(0);
  if (frame > frames.last_frame()) {
    return Error{fmt::format("there is no frame {}: the last is {}", frame, frames.last_frame())};
  }
  return board_png(frames.grid_at(frame), choices.style, facing_at(frames, frame));
}

Result<std::string> picture_of_level(const ReplayChoice& choice, const RenderChoices& choices) {
  if (!choices.is_gif && choices.frame.value_or(0) == 0) {
    const Result<Replay> replay = choice.load_level();
    if (!replay) return replay.error();
    return board_png(replay->level.grid, choices.style);
  }
  const Result<ChosenReplay> chosen = choice.load();
  if (!chosen) return chosen.error();
  const Line line(std::make_shared<Board>(chosen->board), chosen->start, chosen->moves);
  if (const auto& illegal = line.illegal()) {
    warn({fmt::format("the replay ends before move {}: {}", illegal->number, illegal->cause)});
  }
  return picture_of_frames(line, choices);
}

Result<std::string> picture_of_levels(const FileSet& files, const std::string& path,
                                      const RenderChoices& choices) {
  const int count = static_cast<int>(files.levels().size());
  if (count == 0) {
    return in_file(
        files.files().size() == 1 ? files.files()[0].pack->why_empty : Error{"no level was found"},
        path);
  }
  if (count == 1) return board_png(files.level(files.levels()[0]).grid, choices.style);
  const int from = std::max(1, choices.from.value_or(1));
  std::vector<Level> levels;
  for (int number = from; number <= std::min(count, choices.to.value_or(count)); ++number) {
    const Level& level = files.level(files.levels()[number - 1]);
    levels.push_back({level.grid, level.title});
  }
  const std::string& title = files.files()[files.levels()[0].file].pack->title;
  const bool is_one_pack = files.levels().front().file == files.levels().back().file;
  const std::string name =
      (std::filesystem::absolute(path) / "").lexically_normal().parent_path().filename().string();
  Result<std::string> sheet =
      contact_sheet_png(levels, is_one_pack && !title.empty() ? title : name, choices.style, from);
  if (sheet) return sheet;
  return in_file({fmt::format("{}; choose fewer of the levels 1 to {} with --from and --to",
                              sheet.error().message, count)},
                 path);
}

Result<std::string> picture_of(const ReplayChoice& choice, const RenderChoices& choices) {
  const std::string& path = choice.file();
  if (choice.names_a_level() || path.empty()) return picture_of_level(choice, choices);
  const bool wants_frames = choices.is_gif || choices.frame;
  if (path == "-" && wants_frames) return picture_of_level(choice, choices);
  LoadOptions options = choice.options;
  options.read_as = ReadAs::Content;
  LoadedFiles loaded = load_files({path}, options);
  if (!loaded.logs.empty()) return picture_of_frames(*loaded.logs[0].trace, choices);
  if (!loaded.errors.empty()) return loaded.errors[0];
  const bool names_moves = !loaded.files.empty() && loaded.files[0].origin == Origin::Named &&
                           loaded.files[0].is_moves_only();
  if (wants_frames || names_moves) return picture_of_level(choice, choices);
  return picture_of_levels(FileSet(std::move(loaded.files)), path, choices);
}

}  // namespace

ExitStatus run_render(Arguments& arguments) {
  ReplayChoice choice(arguments);
  RenderChoices choices;
  std::string output;
  std::string theme = "dark";
  std::string tile_sheet;
  arguments.text(
      {"-o,--output", "FILE", "A .png of a level, a frame or a whole pack; a .gif of a replay"},
      output, Arguments::Need::Required);
  arguments.number({"--frame", "N", "The position after N moves; 0 by default. A GIF ends there"},
                   choices.frame, 0);
  arguments.number({"--from", "N", "The first frame of a GIF, or level of a pack"}, choices.from,
                   0);
  arguments.number({"--to", "N", "The last frame of a GIF, or level of a pack"}, choices.to, 0);
  arguments.amount({"--fps", "N", "Frames a second in a GIF; 8 by default"},
                   choices.frames_per_second);
  arguments.number(
      {"--tile", "N", "A cell's size in pixels; 48 by default, less in a huge picture"},
      choices.style.tile, 1, 256);
  arguments.choice({"--theme", "THEME", "dark or light"}, theme, {"dark", "light"});
  arguments.text({"--tile-sheet", "FILE",
                  "A picture of your own tiles: floor, wall, goal, box, box on goal, player"},
                 tile_sheet);
  if (const auto status = arguments.parse()) return *status;
  choices.is_gif = lower_case(output).ends_with(".gif");
  if (!choices.is_gif && !lower_case(output).ends_with(".png")) {
    return refuse({.message = "the name of the picture must end in .png or .gif", .file = output});
  }
  if (!tile_sheet.empty() && identity_of(tile_sheet) == identity_of(output)) {
    return refuse({.message = "the picture would replace the tile sheet", .file = output});
  }
  if (const double shown = gif_frame_rate(choices.frames_per_second);
      choices.is_gif && std::abs(shown / choices.frames_per_second - 1) > 0.05) {
    warn(
        {fmt::format("a GIF cannot show {} frames a second, as it counts hundredths of a second "
                     "and viewers show 50 frames at most; it shows {:.3g}",
                     choices.frames_per_second, shown)});
  }
  if (theme == "light") choices.style.palette = kLightPalette;
  Result<Image> sheet;
  if (!tile_sheet.empty()) {
    const Result<std::string> bytes = read_bytes(tile_sheet);
    sheet = bytes ? decode_tile_sheet(*bytes) : bytes.error();
    if (!sheet) return refuse(in_file(sheet.error(), tile_sheet));
    choices.style.sheet = &*sheet;
  }
  const Result<std::string> picture = picture_of(choice, choices);
  if (!picture) return refuse(picture.error());
  const Result<> written = write_output(output, *picture, Purpose::Picture);
  return written ? ExitStatus::Passed : refuse(written.error());
}

}  // namespace sokoscope
