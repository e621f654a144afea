#include "tools/workbench/ui/common/thumbnails.h"

#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {

void Thumbnails::draw(const Ui& ui, Rect frame, LevelRef level, float largest_tile) {
  constexpr std::size_t kMostPictures = 1'000;
  const std::pair look(ui.art.revision(), frame.width());
  if (std::exchange(look_, look) != look || pictures_.size() > kMostPictures) pictures_.clear();
  const std::shared_ptr<const Level>& shown =
      ui.bench.library.document(level.document).draft().entries()[level.index].level;
  const auto [entry, is_new] = pictures_.try_emplace(shown);
  Texture& picture = entry->second;
  if (is_new) {
    const Grid grid = ui.bench.board.has_own_game()
                          ? grid_of(text_for_game(ui.bench.library, level))
                          : shown->grid;
    picture = ui.art.thumbnail(grid, frame.inset(ui.px(3)), static_cast<int>(largest_tile));
  }
  ui.painter.fill(frame, ui.theme.sunken, ui.px(4));
  if (picture.name() != 0)
    ui.painter.image(picture, frame.centred(picture.size().x, picture.size().y));
}

}  // namespace sokoscope
