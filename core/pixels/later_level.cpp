#include <utility>

#include "core/pixels/learn.h"
#include "core/probe/model.h"

namespace sokoscope::pixels {
namespace {

/// A window whose every start wins a level first, so that the next can be learned as a game's
/// first.
class WindowAfterWin final : public GameWindow {
 public:
  WindowAfterWin(WindowGame game, Grid level, probe::InputList win)
      : game_(std::move(game)), level_(std::move(level)), win_(std::move(win)) {}

  Result<> start() override {
    if (const auto started = game_.start({}, probe::Pace::Quick); !started) return started.error();
    const probe::ProbeLevel level(level_, {}, game_.tiles());
    probe::GameModel model(level);
    for (const Input& input : win_) {
      model.apply(input);
      const Grid expected = level.drawn(model.position());
      const bool is_last = &input == &win_.back();
      const probe::Sight sight = game_.play(input, expected, is_last);
      if (sight.state == probe::GameState::Stopped) break;
      if (!is_last && sight.grid != expected) return Error{"the way to the level went wrong"};
    }
    return {};
  }
  Result<> set_key(std::string_view stroke, bool is_down) override {
    return game_.window().set_key(stroke, is_down);
  }
  WindowView look() override { return game_.window().look(); }

 private:
  WindowGame game_;
  Grid level_;
  probe::InputList win_;
};

}  // namespace

probe::NextLevel WindowGame::next_level(std::span<const Input> win) {
  const Grid& level = reader_.level().grid;
  Lead lead{
      std::make_shared<WindowAfterWin>(*this, level, probe::InputList(win.begin(), win.end())),
      lead_.keys, lead_.levels};
  lead.levels.push_back(level);
  for (const Input input : win) lead.keys.push_back(key_of(input));
  // Each level's tiles have names of their own, so the legend does not go along.
  LearnedWindow next =
      learn_window(*lead.window, {hints_.keys, {}, {}, hints_.undo_key, hints_.restart_key});
  if (!next.sheet.picture) return {.why_none = "it ends after the win", .has_ended = true};
  if (!next.game && !next.sheet.tiles.empty()) return {.why_none = next.failure.error.message};
  if (!next.game || std::ranges::count(lead.levels, next.game->reader_.level().grid) > 0) {
    return {.why_none = "it shows no new level after the win, nor after Enter, Space or a click",
            .is_at_a_halt = true};
  }
  const std::vector<screen::TypedKey>& opening = next.game->hints_.start_keys;
  lead.keys.insert(lead.keys.end(), opening.begin(), opening.end());
  next.game->lead_ = std::move(lead);
  next.game->hints_.lead.levels_won += level_number();
  return {std::move(next.game)};
}

}  // namespace sokoscope::pixels
