#include "core/screen/learn.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/model/rules.h"
#include "core/screen/phrases.h"
#include "core/text/display.h"
#include "core/trace/diagnosis.h"

namespace sokoscope::screen {
namespace {

/// Key sequences to watch the player on. Each starts with all four directions, in another order.
constexpr std::array<std::string_view, 5> kWalks{"rdlullrruuddrrlldduu", "ulrdulrrllurrlldddlrrl",
                                                 "dlrudlrrlldrrlluuulrrl", "ludrludduuldduurrrduud",
                                                 "rudlrudduurdduulllduud"};

constexpr std::size_t kMostCutWalks = 3;
constexpr std::size_t kMostBoxesLookedUnder = 16;

/// So many sets of keys are tried after every opening, before the rarer ones are after any.
constexpr std::size_t kUsualKeySets = 2;

// The search for an opening and keys ends after this time, and that of so many starts.
constexpr int kKeySearchMs = 12'000;
constexpr int kStartsOfKeySearch = 8;

/// One row or column of floor, and the walls on either side.
constexpr int kCorridorWidth = 3;

DirectionKeys key_set(std::string_view up, std::string_view right, std::string_view down,
                      std::string_view left) {
  return {TypedKey(up), TypedKey(right), TypedKey(down), TypedKey(left)};
}

DirectionKeys with_enter(DirectionKeys keys) {
  for (TypedKey& key : keys) key = key.with_enter();
  return keys;
}

int keys_that_move(const BoardGeometry& geometry) {
  return static_cast<int>(
      std::ranges::count_if(geometry.goes, [](const auto& way) { return way.has_value(); }));
}

bool keys_go_as_meant(const BoardGeometry& geometry) {
  return std::ranges::all_of(kDirections, [&](Direction key) {
    return geometry.goes[static_cast<int>(key)].value_or(key) == key;
  });
}

bool is_corridor(const BoardGeometry& geometry) {
  LookTable looks(geometry.lattice);
  const auto room =
      find_enclosure(LookGrid(looks, geometry.first), geometry.player, geometry.visited);
  return room && std::min(room->bounds.height, room->bounds.width) == kCorridorWidth;
}

/// A few letters of a menu that change with the keys may pass for a player and a box.
bool has_room_to_play(const Grid& grid) {
  constexpr std::size_t kLeastCells = 5;
  return grid.cells().size() >= kLeastCells &&
         std::ranges::any_of(grid.cells(), [](Flags cell) { return (cell & ~kGoal) == kFloor; });
}

std::vector<std::string> comparable_lines(const ConsoleView& view) {
  std::vector<std::string> lines = view.screen.lines();
  for (std::string& line : lines) {
    if (view.attention != Attention::Idle) line = without_numbers(line);
  }
  return lines;
}

class Learner {
 public:
  Learner(GameConsole& console, GameHints hints) : session_(console), hints_(std::move(hints)) {}

  LearnedGame learn() {
    const std::vector<TypedKey> given = hints_.start_keys;
    for (const bool is_usual : {true, false}) {
      openings_seen_.clear();
      session_.set_hurried(!is_usual);
      for (const std::vector<TypedKey>& opening : openings()) {
        if (is_over()) break;
        hints_.start_keys = given;
        hints_.start_keys.insert(hints_.start_keys.end(), opening.begin(), opening.end());
        is_winning_by_a_move_ = given.empty() && !opening.empty() && is_move(opening[0]);
        if (auto game = try_opening(is_usual)) return {std::move(game)};
      }
    }
    if (was_won_at_once_ && !is_hopeless_)
      fail("the level is won so soon that the keys cannot be learned; give the game a larger level",
           {Remedy::StartKeys});
    if (session_.is_stopped())
      fail("the run ended before the game's board and keys were recognised",
           {Remedy::TimeLimit, Remedy::Keys, Remedy::StartKeys});
    if (has_unsteady_start_ && !is_hopeless_)
      failure_.error.message += "; also, the first screen differs between starts";
    return {nullptr, std::move(failure_), has_ended_, shows_a_level_};
  }

 private:
  static bool is_move(const TypedKey& key) {
    return key == TypedKey("Right") || key == TypedKey("d");
  }

  bool is_over() const {
    return is_hopeless_ || session_.is_stopped() ||
           (search_end_ms_ && session_.waited_ms() > *search_end_ms_);
  }

  /// What may get past a title, or past the message after a win.
  std::vector<std::vector<TypedKey>> openings() const {
    const TypedKey enter(TypedKey::kEnter);
    const TypedKey space("Space");
    if (hints_.lead.levels_won > 0) {
      const TypedKey yes("y");
      const TypedKey number(std::to_string(hints_.lead.levels_won + 1));
      return {{},    {enter},        {space},  {TypedKey("n")},
              {yes}, {enter, enter}, {number}, {yes, number}};
    }
    if (!hints_.start_keys.empty()) return {{}};
    // The last two get past a first level that one push wins.
    return {{},
            {enter},
            {space},
            {TypedKey("1")},
            {enter, enter},
            {TypedKey("Right")},
            {TypedKey("d")}};
  }

  /// Whether the screen is another than at the very start, by more than a move could make it.
  bool has_left_first_screen() const {
    constexpr int kMostLinesOfAMove = 2;
    return std::ranges::count_if(session_.frame().lines(), [&](const std::string& line) {
             return !line.empty() && !title_lines_.contains(without_numbers(line));
           }) > kMostLinesOfAMove;
  }

  /// A game may stay on the solved board, or begin again with an earlier level.
  bool is_earlier_level(const Grid& grid) const {
    return std::ranges::any_of(hints_.lead.levels, [&](const Grid& earlier) {
      const bool has_same_walls = trace::cells_differing(grid, earlier, kWall).empty();
      return has_same_walls && (may_be_win(count_boxes(grid)) ||
                                trace::cells_differing(grid, earlier, kGoal).empty());
    });
  }

  void fail(std::string message, std::vector<Remedy> remedies) {
    failure_.error = {std::move(message)};
    failure_.remedies = std::move(remedies);
  }

  void keep_screen(const Screen& screen) {
    failure_.screen = screen.sketch();
    for (std::string& line : failure_.screen) line = printable(line);
  }

  /// Uses the game as it stands, if no key has been pressed since its start.
  bool start() {
    if (std::exchange(is_untouched_, true)) return true;
    if (const Result<> started = session_.start(hints_.start_keys); !started) {
      failure_ = {started.error()};
      is_hopeless_ = true;
    } else if (session_.is_playing() && !first_lines_.empty()) {
      has_unsteady_start_ |= comparable_lines(session_.view()) != first_lines_;
    }
    return is_untouched_ = !is_hopeless_ && session_.is_playing();
  }

  std::unique_ptr<ScreenGame> try_opening(bool with_usual_keys) {
    const bool is_first = !search_end_ms_;
    is_untouched_ = false;
    first_lines_.clear();
    const bool is_started = start();
    if (is_hopeless_) return nullptr;
    if (is_first) {
      search_end_ms_ = kKeySearchMs + kStartsOfKeySearch * session_.waited_ms();
      keep_screen(session_.view().screen);
      for (const std::string& line : session_.frame().lines())
        title_lines_.insert(without_numbers(line));
      fail("none of the keys that were tried moved a player on the screen",
           {Remedy::Keys, Remedy::StartKeys});
    }
    const ConsoleView& view = session_.view();
    if (is_first && view.attention == Attention::Ended) {
      const std::string how = view.signal.empty() ? fmt::format("with status {}", view.exit_status)
                                                  : fmt::format("({})", view.signal);
      fail(fmt::format("the game ended {} before it took a move", how),
           {hints_.start_keys.empty() ? Remedy::Folder : Remedy::StartKeys});
      is_hopeless_ = has_ended_ = true;
    }
    first_lines_ = comparable_lines(view);
    if (!is_started || !openings_seen_.insert(session_.frame().sketch()).second) return nullptr;
    if (is_winning_by_a_move_ && !has_left_first_screen()) return nullptr;
    const std::vector<DirectionKeys> sets =
        key_sets(view.wants_line && view.attention >= Attention::Reading);
    for (std::size_t at = 0; at < sets.size() && !is_over(); ++at) {
      if ((at < kUsualKeySets) != with_usual_keys) continue;
      if (auto game = try_keys(sets[at])) return game;
    }
    return nullptr;
  }

  std::vector<DirectionKeys> key_sets(bool wants_line) const {
    std::vector<DirectionKeys> sets{key_set("Up", "Right", "Down", "Left"),
                                    key_set("w", "d", "s", "a"), key_set("k", "l", "j", "h"),
                                    key_set("W", "D", "S", "A")};
    if (hints_.keys) sets = {*hints_.keys};
    std::vector<DirectionKeys> all = wants_line ? std::vector<DirectionKeys>() : sets;
    // Few games ask for Enter after an arrow.
    std::rotate(sets.begin(), sets.begin() + 1, sets.end());
    for (const DirectionKeys& keys : sets) {
      if (std::ranges::count(all, with_enter(keys)) == 0) all.push_back(with_enter(keys));
    }
    return all;
  }

  /// It is cut short where the game ends, or none of the four keys does anything.
  ScreenWalk walk(const DirectionKeys& keys, std::string_view letters) {
    ScreenWalk walk{{session_.frame()}};
    is_untouched_ = false;
    std::set<Direction> ignored;  // since the last change
    for (const char letter : letters) {
      if (ignored.size() == keys.size()) break;
      const Direction key = *direction_of(letter);
      const Screen before = session_.view().screen;
      const auto has_come = [&] { return shows_motion(before, session_.view().screen); };
      session_.press(keys[static_cast<int>(key)], {has_come});
      if (!session_.is_playing()) {
        was_won_at_once_ |= std::ranges::any_of(session_.news_in(session_.frame()), announces_win);
        break;
      }
      session_.linger();
      ignored.insert(key);
      if (has_come()) ignored.clear();
      walk.keys.push_back(key);
      walk.frames.push_back(session_.frame());
    }
    // A screen that has ignored the keys needs no new start.
    is_untouched_ =
        session_.is_playing() && !session_.view().wants_line && walk.keys.size() == keys.size() &&
        comparable_lines(session_.view()) == first_lines_ && ignored.size() == keys.size();
    return walk;
  }

  /// A walk that the game ends early, by a fault or a win, says nothing against the keys.
  std::optional<BoardGeometry> watch(const DirectionKeys& keys) {
    std::vector<ScreenWalk> walks;
    std::optional<BoardGeometry> geometry;
    for (const std::string_view letters : kWalks) {
      if (!start()) break;
      walks.push_back(walk(keys, letters));
      geometry = find_geometry(walks);
      const bool is_cut_short = !session_.is_playing() && walks.size() < kMostCutWalks;
      if (geometry ? keys_that_move(*geometry) == 4 : !is_cut_short) break;
    }
    return geometry;
  }

  /// Whether these are the game's keys. Two or three guessed letters may move the player by chance
  /// in a
  /// game with another layout, so fewer than four must also go where they are meant to.
  bool is_convincing(const DirectionKeys& keys, const BoardGeometry& geometry) const {
    const int moving = keys_that_move(geometry);
    if (moving == 4 || hints_.keys) return true;
    if (keys[0].strokes()[0] == "Up" && moving == 3) return true;
    return keys_go_as_meant(geometry) && (moving == 3 || is_corridor(geometry));
  }

  std::unique_ptr<ScreenGame> try_keys(DirectionKeys keys) {
    failure_.tried.push_back(to_string(keys) + (hints_.start_keys.empty()
                                                    ? ""
                                                    : " after " + to_string(hints_.start_keys)));
    std::optional<BoardGeometry> geometry = watch(keys);
    if (!geometry || !is_convincing(keys, *geometry)) return nullptr;
    // Some games have X or Z for down, with W, A and D for the rest.
    constexpr int kDown = static_cast<int>(Direction::Down);
    for (const std::string_view other : {"x", "z"}) {
      const bool lacks_only_down = !geometry->goes[kDown] && keys_that_move(*geometry) == 3;
      if (hints_.keys || !lacks_only_down || keys[kDown].strokes()[0] != "s") break;
      DirectionKeys others = keys;
      others[kDown] = keys[0].ends_line() ? TypedKey(other).with_enter() : TypedKey(other);
      std::optional<BoardGeometry> better = watch(others);
      if (better && better->goes[kDown] == Direction::Down)
        std::tie(keys, geometry) = std::pair(others, better);
    }
    return study(keys, *geometry);
  }

  std::unique_ptr<ScreenGame> study(const DirectionKeys& keys, const BoardGeometry& geometry) {
    LookTable looks(geometry.lattice);
    Surveyor surveyor(session_, looks, geometry, hints_.start_keys, keys);
    Result<> surveyed = surveyor.try_looks();
    LearnedLevel level = interpret(surveyor.survey(), looks, hints_.legend);
    if (surveyed && needs_look_under(level)) {
      std::vector<Cell> boxes = level.grid.find(kBox);
      boxes.resize(std::min(boxes.size(), kMostBoxesLookedUnder));
      for (Cell& box : boxes)
        box = {box.row + level.area.corner.row, box.column + level.area.corner.column};
      surveyed = surveyor.look_under(boxes);
      level = interpret(surveyor.survey(), looks, hints_.legend);
    }
    if (surveyed && is_earlier_level(level.grid)) return nullptr;
    const bool has_exit =
        std::ranges::any_of(hints_.legend.entries(),
                            [](const Legend::Entry& entry) { return (entry.flags & kExit) != 0; });
    if (!surveyed || (level.grid.count(kBox) == 0 && !has_exit) || !has_room_to_play(level.grid)) {
      shows_a_level_ = true;
      keep_screen(geometry.first);
      is_hopeless_ = !surveyed;
      if (surveyed) {
        // What moved may also have been a menu's pointer, or the echo of the keys.
        fail("something on the screen moves with the keys, but no box was recognised",
             {Remedy::Legend, Remedy::Keys, Remedy::StartKeys});
      } else {
        fail(surveyed.error().message, {Remedy::Folder});
      }
      return nullptr;
    }
    GameHints found = hints_;
    found.keys = keys;
    if (is_winning_by_a_move_) found.lead.levels_won = 1;
    std::vector<std::string> notes = notes_on_game();
    return std::make_unique<ScreenGame>(
        session_, BoardReader(std::move(looks), geometry.first, std::move(level), hints_.legend),
        std::move(found), std::move(notes));
  }

  /// Goals may be hidden, or it is open which of two looks is a box on a goal.
  static bool needs_look_under(const LearnedLevel& level) {
    return level.grid.count(kBox) != level.grid.count(kGoal) || level.grid.count(kBox | kGoal) > 0;
  }

  std::vector<std::string> notes_on_game() {
    is_untouched_ = false;
    start();
    std::vector<std::string> notes;
    if (has_unsteady_start_)
      notes.emplace_back("The first screen differs between starts, though its board does not.");
    if (is_winning_by_a_move_) {
      notes.push_back(
          fmt::format("Level 1 was not checked: the move {} seems to win it, which leaves too "
                      "little to learn the game from.",
                      to_string(hints_.start_keys)));
    }
    return notes;
  }

  ConsoleSession session_;
  GameHints hints_;  ///< with the opening that is being tried
  ProbeFailure failure_;
  std::set<std::vector<std::string>> openings_seen_;
  std::vector<std::string> first_lines_;  ///< of this opening
  bool is_untouched_ = false;
  std::set<std::string> title_lines_;  ///< before any key, without numbers
  std::optional<int> search_end_ms_;
  bool is_winning_by_a_move_ = false;  ///< this opening
  bool has_ended_ = false;
  bool shows_a_level_ = false;
  bool is_hopeless_ = false;
  bool was_won_at_once_ = false;
  bool has_unsteady_start_ = false;
};

}  // namespace

LearnedGame learn_game(GameConsole& console, const GameHints& hints) {
  return Learner(console, hints).learn();
}

}  // namespace sokoscope::screen
