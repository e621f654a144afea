#include <fmt/core.h>

#include <algorithm>

#include "core/format/write.h"
#include "core/text/strings.h"
#include "tools/host/files.h"
#include "tools/picture/image.h"
#include "tools/workbench/files/opener.h"

namespace sokoscope {
namespace {

/// A larger picture is made smaller, which keeps the search for its grid short.
constexpr int kLongestCutSide = 2'000;

Result<Screenshot> opaque_picture(const Result<std::string>& bytes) {
  const Result<Image> image = bytes ? decode_image(*bytes) : bytes.error();
  if (!image) return image.error();
  Image flat(image->width(), image->height(), Colour::rgb(0x000000));
  flat.draw(*image, 0, 0);
  const int divisor = (std::max(flat.width(), flat.height()) - 1) / kLongestCutSide + 1;
  if (divisor > 1)
    flat = resized(flat, std::max(1, flat.width() / divisor), std::max(1, flat.height() / divisor));
  return std::make_shared<const Image>(std::move(flat));
}

}  // namespace

bool Opener::is_picture_file(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return std::ranges::count(kPictureExtensions, extension) > 0 && !is_folder(path);
}

void Opener::open_picture_file(const std::filesystem::path& path) {
  cut_picture(path.stem().string(), [path] { return opaque_picture(read_bytes(path)); }, {});
}

void Opener::open_picture(std::string bytes) {
  cut_picture("Pasted picture", [bytes = std::move(bytes)] { return opaque_picture(bytes); }, {});
}

void Opener::cut_picture(const std::string& name, const std::function<Result<Screenshot>()>& load,
                         std::optional<double> cell_size) {
  shell_.messages.set_status("Looking for the grid in " + name + "…");
  jobs_.push_back(shell_.background.start([=, this](const Background::Worker& worker) {
    const Result<Screenshot> picture = load();
    Result<pixels::CutPicture> cut =
        picture ? pixels::cut_picture(*picture, cell_size) : picture.error();
    worker.post([this, name, cut = std::move(cut)] {
      shell_.messages.set_status("");
      if (!cut) return shell_.messages.error(fmt::format("{}: {}", name, cut.error().message));
      ask_for_tile_names(name, *cut);
    });
  }));
}

void Opener::ask_for_tile_names(const std::string& name, const pixels::CutPicture& cut) {
  const auto cut_again = [this, name, picture = cut.picture](const std::string& text) {
    const Field field{"Width of a cell", text};
    const Result<int> size = number_in(field, pixels::kLeastPitch, pixels::kMostPitch);
    if (!size) return shell_.messages.error(size.error().message);
    cut_picture(
        name, [picture] { return picture; }, *size);
  };
  shell_.dialogs.show(PictureDialog{
      .cut = std::make_shared<const pixels::CutPicture>(cut),
      .names = std::vector(cut.samples.size(), kUnknown),
      .cell_size = fmt::format("{:.0f}", cut.lattice.columns.pitch),
      .cut_again = cut_again,
      .then = [this, name](const Grid& level) { open_text(board_text(level), {}, name); }});
}

}  // namespace sokoscope
