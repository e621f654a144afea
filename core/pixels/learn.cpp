#include "core/pixels/learn.h"

#include <fmt/core.h>

#include <utility>

#include "core/pixels/motion.h"
#include "core/pixels/strokes.h"
#include "core/text/strings.h"

namespace sokoscope::pixels {
namespace {

using screen::Remedy;
using screen::TypedKey;

/// Each starts with all four directions. The second is for a level that the first wins or ends.
constexpr std::array<std::string_view, 2> kWatchedWalks{"rldullrrddurru", "ludruudrdllrrd"};

constexpr int kLongestBlankMs = 5'000;
constexpr int kLongestReloadMs = 10'000;
constexpr int kLongestOpeningMs = 3'000;
constexpr int kIdleMs = 600;
constexpr int kMostIdleLooks = 4;
constexpr std::size_t kMostIdlePictures = 48;
constexpr int kFirstAnswerMs = 200;
constexpr int kLongestGlideMs = 900;
constexpr std::size_t kMostStartKeys = 3;
constexpr int kMostOpenings = 8;

/// A key that changes less of the picture than this has led to no other screen.
constexpr double kLeastOpeningShare = 0.01;

/// It gets past a first level that one push wins.
constexpr std::string_view kWinningMove = "Right";

screen::DirectionKeys keys_named(std::string_view up, std::string_view right, std::string_view down,
                                 std::string_view left) {
  return {TypedKey(up), TypedKey(right), TypedKey(down), TypedKey(left)};
}

class WindowLearner {
 public:
  WindowLearner(GameWindow& window, screen::GameHints hints)
      : session_(window), hints_(std::move(hints)) {}

  LearnedWindow learn() {
    if (check_keys() && start_first() && press_given_keys()) search();
    if (!session_.is_stopped() || learned_.game) return std::move(learned_);
    if (has_pointer_) {
      learned_.failure.remedies.push_back(Remedy::TimeLimit);
    } else {
      fail("the run ended before the game's board and keys were recognised",
           {Remedy::TimeLimit, Remedy::Keys, Remedy::Clicks});
    }
    return std::move(learned_);
  }

 private:
  /// Returns false, for callers to pass on.
  bool fail(std::string message, std::vector<Remedy> remedies) {
    learned_.failure.error = {std::move(message)};
    learned_.failure.remedies = std::move(remedies);
    return false;
  }

  bool check_keys() {
    std::vector<TypedKey> keys = hints_.start_keys;
    keys.insert(keys.end(), {hints_.undo_key, hints_.restart_key});
    if (hints_.keys) keys.insert(keys.end(), hints_.keys->begin(), hints_.keys->end());
    for (const TypedKey& key : keys) {
      for (const std::string& stroke : key.strokes()) {
        if (const auto parsed = Stroke::parse(stroke); !parsed)
          return fail(parsed.error().message, {});
      }
    }
    return true;
  }

  bool start_first() {
    if (const Result<> started = session_.start({}); !started)
      return fail(started.error().text(), {});
    if (session_.picture()) watch_idle();
    if (!session_.picture() || !session_.is_playing()) {
      const std::string output = session_.last_output();
      for (const std::string_view line : split(output, '\n'))
        learned_.failure.screen.emplace_back(line);
      return fail("the game ended, or showed nothing, before it took a move", {Remedy::Folder});
    }
    fail("none of the keys that were tried moved a player in the picture",
         {Remedy::Keys, Remedy::Clicks});
    return true;
  }

  bool press_given_keys() {
    learned_.sheet.picture = first_;
    for (const TypedKey& key : hints_.start_keys) {
      if (const Result<> pressed = open_with(key); !pressed)
        return fail(pressed.error().message, {Remedy::Clicks});
      if (first_) learned_.sheet.picture = first_;
    }
    return true;
  }

  /// Takes the picture that the game comes to as the first, and notes what moves in it by itself.
  void watch_idle() {
    const auto is_drawn = [&] { return session_.picture() && !is_one_colour(*session_.picture()); };
    session_.await(is_drawn, kLongestBlankMs);
    ChangeMap earlier;
    for (int round = 0; round < kMostIdleLooks; ++round) {
      noise_ = {};
      bool has_flashed = false;  // as a window does that opens late
      idle_ = {session_.picture()};
      Screenshot last = session_.picture();
      session_.await(
          [&] {
            if (last == session_.picture()) return false;
            noise_.add(last, session_.picture());
            has_flashed |= earlier.new_share(last, session_.picture()) > kNewSceneShare;
            last = session_.picture();
            if (idle_.size() < kMostIdlePictures) idle_.push_back(last);
            return false;
          },
          round == 0 ? kIdleMs : 2 * kIdleMs);
      earlier = noise_;
      noise_.keep_repeated();
      // What was still loading or fading in has changed in the first round alone.
      const bool is_still = idle_.size() == 1;
      const bool is_steady = !has_flashed && ChangeMap().new_share(idle_[0], last) < kNewSceneShare;
      if (is_still || (round > 0 && is_steady)) break;
    }
    first_ = session_.picture();
    is_untouched_ = true;
  }

  Result<> open_with(const TypedKey& key) {
    const StartKey step{key, first_, 2 * (session_.now_ms() - opened_ms_)};
    if (Result<> pressed = session_.press_start_key(key); !pressed) return pressed;
    opened_ms_ = session_.now_ms();
    opening_.push_back(step);
    const ChangeMap noise = noise_;
    watch_idle();
    // A button stays pressed while the game loads what it leads to.
    const auto share = [&] { return noise.new_share(step.before, session_.picture()); };
    const auto has_opened = [&] { return share() >= kLeastOpeningShare; };
    if (share() > 0 && !has_opened() && session_.await(has_opened, kLongestOpeningMs)) watch_idle();
    return {};
  }

  /// Brings the game back to `first_`, unless it is there.
  Result<> restart() {
    if (std::exchange(is_untouched_, false)) return {};
    if (Result<> started = session_.start(opening_); !started) return started;
    opened_ms_ = opening_.empty() ? 0 : session_.now_ms();
    const auto is_same = [&] { return noise_.new_share(first_, session_.picture()) == 0; };
    const auto is_like = [&] {
      return noise_.new_share(first_, session_.picture()) < kLeastOpeningShare;
    };
    if (session_.await(is_like, kLongestReloadMs)) {
      session_.await(is_same, kIdleMs);
      session_.await([] { return false; }, WindowSession::kRestMs);
    } else if (!session_.is_stopped()) {
      return Error{
          "the game starts with a different picture each time, so its faults cannot be reproduced"};
    }
    return {};
  }

  /// In a level, its restart key is quicker than a new start, if it brings back the very picture.
  Result<> restart_level() {
    if (!is_untouched_ && !hints_.restart_key.empty() && session_.is_playing()) {
      const auto is_back = [&] { return noise_.new_share(first_, session_.picture()) == 0; };
      is_untouched_ = !is_back() && session_.press(hints_.restart_key, is_back, kIdleMs, 1);
    }
    return restart();
  }

  /// Tries the keys on this screen, and then on each that a usual key leads to. Returns whether the
  /// search is over.
  bool search() {
    if (!first_ || !session_.is_playing()) return false;
    has_answered_ = false;
    if (++openings_ > kMostOpenings || try_key_sets()) return true;
    if (!hints_.start_keys.empty() || opening_.size() == kMostStartKeys) return false;
    const Screenshot first = first_;
    const ChangeMap noise = noise_;
    const std::size_t depth = opening_.size();
    const bool may_lack_focus = !has_answered_;
    seen_.push_back(first);
    const std::string middle = fmt::format("click:{},{}", first->width() / 2, first->height() / 2);
    // Tab+Space presses the first button of a form, wherever it lies.
    for (const std::string_view stroke :
         std::initializer_list<std::string_view>{"click:Play", "click:Start", "Enter", "Space",
                                                 middle, "Tab+Space", "1", kWinningMove}) {
      if (session_.is_stopped() || !restart()) return true;
      is_untouched_ = true;
      if (!open_with(*TypedKey::parse(stroke))) continue;
      const bool is_new = first_ && std::ranges::none_of(seen_, [&](const Screenshot& other) {
                            return noise.new_share(other, first_) < kLeastOpeningShare;
                          });
      // A click may only give the board the focus, or switch its keys on.
      const bool is_click = stroke.starts_with(kClickPrefix);
      if (is_new ? search() : is_click && may_lack_focus && try_key_sets()) return true;
      // It may also have moved the focus unseen, which a new start would not repeat.
      is_untouched_ = is_untouched_ && !is_click && session_.is_playing() &&
                      noise.new_share(first, session_.picture()) == 0;
      opening_.resize(depth);
      first_ = first;
      noise_ = noise;
    }
    return false;
  }

  std::vector<TypedKey> start_keys() const {
    std::vector<TypedKey> keys;
    keys.reserve(opening_.size());
    for (const StartKey& each : opening_) keys.push_back(each.key);
    return keys;
  }

  bool try_key_sets() {
    std::vector sets{keys_named("Up", "Right", "Down", "Left"), keys_named("w", "d", "s", "a")};
    if (hints_.keys) sets = {*hints_.keys};
    for (const screen::DirectionKeys& keys : sets) {
      learned_.failure.tried.push_back(
          to_string(keys) + (opening_.empty() ? "" : " after " + to_string(start_keys())));
      for (const std::string_view letters : kWatchedWalks) {
        if (const Result<> started = restart(); !started) return !fail(started.error().text(), {});
        if (session_.is_stopped() || !first_) return true;
        const PictureWalk walk = watch(keys, letters);
        const std::optional<Lattice> lattice = find_lattice(walk, noise_);
        std::optional<LookBook> looks = lattice ? std::optional(looks_of(*lattice)) : std::nullopt;
        const std::optional<Cell> player = looks ? find_player(walk, *looks) : std::nullopt;
        if (player && study(keys, std::move(*looks), *player)) return true;
        if (is_untouched_ || (walk.keys.size() == letters.size() && (player || !lattice))) break;
      }
    }
    return false;
  }

  /// It is cut short where the game ends or shows another scene, or no key does anything.
  PictureWalk watch(const screen::DirectionKeys& keys, std::string_view letters) {
    PictureWalk walk{{session_.picture()}};
    const int windows = session_.view().windows;
    const auto is_same = [&](const Screenshot& a, const Screenshot& b) {
      return noise_.new_share(a, b) == 0;
    };
    bool has_answered = false;
    for (const char letter : letters) {
      if (walk.keys.size() == keys.size() && !has_answered) {
        is_untouched_ = true;
        break;
      }
      const Direction key = *direction_of(letter);
      const Screenshot before = walk.pictures.back();
      Screenshot compared = before;
      bool has_changed = false;
      const auto has_come = [&] {
        if (std::exchange(compared, session_.picture()) != session_.picture())
          has_changed = !is_same(before, compared);
        return has_changed;
      };
      if (session_.press(keys[static_cast<int>(key)], has_come, kFirstAnswerMs, 2)) {
        has_answered_ = has_answered = true;
        session_.await_rest(is_same, WindowSession::kRestMs, kLongestGlideMs);
      }
      if (!session_.is_playing() || session_.view().windows > windows ||
          noise_.new_share(before, session_.picture()) > kNewSceneShare) {
        break;
      }
      walk.keys.push_back(key);
      walk.pictures.push_back(session_.picture());
    }
    return walk;
  }

  /// The frames of a cell's animation are one look.
  LookBook looks_of(const Lattice& lattice) const {
    LookBook looks(lattice);
    for (const Cell cell : lattice.cells()) {
      const LookId look = looks.add(first_, cell);
      for (const Screenshot& frame : idle_) {
        if (have_same_size(frame, first_)) looks.join(look, looks.add(frame, cell));
      }
    }
    return looks;
  }

  /// Returns whether this is the game, understood or not.
  bool study(const screen::DirectionKeys& keys, LookBook looks, Cell player) {
    PictureSurveyor surveyor(
        session_, looks, keys, [this] { return restart_level(); }, first_, player);
    Result<> surveyed = surveyor.try_looks();
    PicturedLevel level = interpret(surveyor.findings(), looks, {});
    if (surveyed && level.grid.count(kBox) > 0 && !level.question.empty())
      surveyed = surveyor.look_under_boxes();
    level = interpret(surveyor.findings(), looks, hints_.legend);

    // What moved may have been a menu's pointer, so the search goes on.
    if (level.grid.count(kBox) == 0 && hints_.legend.empty()) {
      if (session_.is_stopped() || std::exchange(has_pointer_, true)) return false;
      learned_.sheet.tiles = level.sheet.tiles;
      learned_.sheet.rows = level.sheet.rows;
      return fail("something in the picture moves with the keys, but nothing could be pushed",
                  {Remedy::Clicks, Remedy::Tiles});
    }
    learned_.sheet = level.sheet;
    if (!surveyed || !level.question.empty()) {
      learned_.failure.tried.clear();
      surveyed ? fail(level.question, {Remedy::Tiles}) : fail(surveyed.error().message, {});
      return true;
    }
    screen::GameHints found = hints_;
    found.keys = keys;
    found.start_keys = start_keys();
    if (hints_.start_keys.empty())
      found.lead.levels_won =
          static_cast<int>(std::ranges::count(found.start_keys, TypedKey(kWinningMove)));
    learned_.game = std::make_unique<WindowGame>(
        session_, PictureReader(std::move(looks), std::move(level)), found, opening_, noise_);
    return true;
  }

  WindowSession session_;
  screen::GameHints hints_;
  LearnedWindow learned_;
  std::vector<Screenshot> seen_;  ///< the screens on which the keys have been tried
  int openings_ = 0;
  bool has_pointer_ = false;  ///< on some screen a thing follows the keys, and pushes nothing

  // Of the screen that is being tried.
  std::vector<StartKey> opening_;
  int opened_ms_ = 0;
  Screenshot first_;
  std::vector<Screenshot> idle_;
  ChangeMap noise_;
  bool has_answered_ = false;  ///< some key has changed it
  bool is_untouched_ = false;  ///< the game shows `first_`
};

}  // namespace

LearnedWindow learn_window(GameWindow& window, const screen::GameHints& hints) {
  return WindowLearner(window, hints).learn();
}

}  // namespace sokoscope::pixels
