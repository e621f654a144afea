#include "core/screen/motion.h"

#include <algorithm>
#include <map>
#include <set>

namespace sokoscope::screen {
namespace {

constexpr int kWidestCell = 10;
constexpr int kTallestCell = 5;

/// More changes than this are another screen, not a move.
constexpr std::size_t kMostChanges = 400;

constexpr int kMostPlayerGlyphs = 40;
constexpr std::size_t kMostGuesses = 4;

// Evidence that the player has stepped from one place to another. A plain step has all three.
constexpr int kIfOldPlaceChanged = 1;
constexpr int kIfGlyphArrived = 2;
constexpr int kIfGlyphsSwapped = 1;

// The score of a track: a guess at the player's glyph and step size, followed through the keys.
constexpr int kLeastTrackScore = 4;
constexpr int kForDoubleStep = 2;
constexpr int kForUnmeantDirection = -1;
constexpr int kForInconsistentKey = -5;

// The fitness of a lattice, on top of its track's score.
constexpr int kIfWalledIn = 12;
constexpr int kIfLineCrossesCells = -1;
constexpr int kForEachLook = -2;
constexpr int kForEachStrayMove = -3;

/// A step size that leads off any screen, to test one axis at a time.
constexpr int kOffScreen = 1000;

/// A frame, seen from where the board stood on the first one.
struct AlignedFrame {
  const Screen* screen = nullptr;
  int shift = 0;

  const Glyph& operator[](Cell place) const {
    return screen->at({place.row + shift, place.column});
  }
};

struct KeyEffect {
  AlignedFrame before;
  AlignedFrame after;
  Direction key = Direction::Up;
  bool is_first = false;  ///< of its walk
  std::vector<Cell> changes;
};

/// A glyph of the player, and the size of its steps.
struct MotionGuess {
  Cell start;
  int height = 1;
  int width = 1;

  Cell step(Cell from, Direction direction) const {
    const Cell unit = neighbour({}, direction);
    return {from.row + unit.row * height, from.column + unit.column * width};
  }
};

struct TrackedMove {
  const KeyEffect* effect = nullptr;
  Cell from;
  Direction direction = Direction::Up;
};

struct Track {
  MotionGuess guess;
  std::vector<TrackedMove> moves;
  std::array<std::optional<Direction>, 4> goes;
  int score = 0;
};

std::vector<Cell> changes_between(const AlignedFrame& before, const AlignedFrame& after,
                                  int height) {
  std::vector<Cell> changes;
  for (int row = 0; row < height; ++row) {
    const auto length = [row](const AlignedFrame& frame) {
      const int shown = row + frame.shift;
      return shown >= 0 && shown < frame.screen->height() ? std::ssize(frame.screen->rows[shown])
                                                          : 0;
    };
    const auto end = std::max(length(before), length(after));
    for (int column = 0; column < end; ++column) {
      if (before[{row, column}] != after[{row, column}]) changes.push_back({row, column});
    }
  }
  return changes;
}

/// What each key changed, until the board can no longer be found on the screen.
std::vector<KeyEffect> effects_of(const std::vector<ScreenWalk>& walks) {
  const Screen& first = walks[0].frames[0];
  constexpr int kRowsBelow = 4 * kTallestCell;  // a board without walls may end in blank rows
  const BoardLocator locator(first);
  std::vector<KeyEffect> effects;
  for (const ScreenWalk& walk : walks) {
    AlignedFrame before{walk.frames.data(), locator.find(walk.frames[0]).value_or(0)};
    for (std::size_t at = 0; at < walk.keys.size(); ++at) {
      const std::optional<int> shift = locator.find(walk.frames[at + 1]);
      if (!shift) break;
      const AlignedFrame after{&walk.frames[at + 1], *shift};
      effects.push_back({before, after, walk.keys[at], at == 0,
                         changes_between(before, after, first.height() + kRowsBelow)});
      before = after;
    }
  }
  return effects;
}

/// No single sign is required: the player's glyph may change with its direction or on a goal, and a
/// faulty game may leave it behind.
int evidence_of_step(const KeyEffect& effect, Cell from, Cell to) {
  if (effect.after[to] == effect.before[to]) return 0;
  const bool has_left = effect.after[from] != effect.before[from];
  const bool has_arrived = effect.after[to] == effect.before[from];
  if (!has_left && !has_arrived) return 0;
  const bool has_swapped = has_left && effect.after[from] == effect.before[to];
  return has_left * kIfOldPlaceChanged + has_arrived * kIfGlyphArrived +
         has_swapped * kIfGlyphsSwapped;
}

Track follow(const MotionGuess& guess, const std::vector<KeyEffect>& effects) {
  Track track{guess};
  std::array<std::array<int, 4>, 4> votes{};
  Cell place;
  bool is_lost = false;
  for (const KeyEffect& effect : effects) {
    if (effect.is_first) {
      place = guess.start;
      is_lost = false;
    }
    if (is_lost) continue;
    Direction best = effect.key;
    int evidence = evidence_of_step(effect, place, guess.step(place, best));
    for (const Direction direction : kDirections) {
      const int other = evidence_of_step(effect, place, guess.step(place, direction));
      if (other > evidence) std::tie(best, evidence) = std::pair(direction, other);
    }
    // A faulty game may step twice. That scores low, or a guess of half the cell size would fit
    // too.
    const Cell further = guess.step(guess.step(place, best), best);
    if (evidence <= kIfOldPlaceChanged &&
        evidence_of_step(effect, place, further) > kIfGlyphArrived) {
      track.score += kForDoubleStep;
      ++votes[static_cast<int>(best)][static_cast<int>(best)];
      place = further;
      continue;
    }
    if (evidence == 0) {
      is_lost = effect.after[place].is_blank();
      continue;
    }
    track.moves.push_back({&effect, place, best});
    track.score += evidence + (best == effect.key ? 0 : kForUnmeantDirection);
    ++votes[static_cast<int>(effect.key)][static_cast<int>(best)];
    place = guess.step(place, best);
  }
  for (int key = 0; key < 4; ++key) {
    const auto most = std::ranges::max_element(votes[key]);
    if (*most > 0) track.goes[key] = static_cast<Direction>(most - votes[key].begin());
    for (const int& count : votes[key])
      track.score += &count == &*most ? 0 : kForInconsistentKey * count;
  }
  return track;
}

int count_on(const Screen& screen, const Glyph& glyph) {
  int count = 0;
  for (const std::vector<Glyph>& row : screen.rows)
    count += static_cast<int>(std::ranges::count(row, glyph));
  return count;
}

/// The places of the first screen that change early on, or from which a copy appears close by.
std::set<Cell> possible_starts(const Screen& first, const std::vector<KeyEffect>& effects) {
  std::set<Cell> starts;
  const AlignedFrame start{&first};
  for (const KeyEffect& effect : effects) {
    if (effect.changes.size() > kMostChanges) continue;
    for (const Cell change : effect.changes) {
      if (effect.before[change] == start[change]) starts.insert(change);
      if (effect.after[change].is_blank()) continue;
      for (const Direction direction : kDirections) {
        Cell source = change;
        for (int distance = 0; distance < kWidestCell; ++distance) {
          source = neighbour(source, direction);
          if (start[source] == effect.after[change]) starts.insert(source);
        }
      }
    }
  }
  std::erase_if(starts, [&](Cell place) {
    return start[place].is_blank() || start[place].code == Glyph::kTail ||
           count_on(first, start[place]) > kMostPlayerGlyphs;
  });
  return starts;
}

/// The tracks with the highest score, those with the smallest cells first.
std::vector<Track> best_tracks(const Screen& first, const std::vector<KeyEffect>& effects) {
  std::vector<Track> tracks;
  for (const Cell start : possible_starts(first, effects)) {
    // A step size is worth following only if a first move has it along one of the axes.
    std::set<int> heights;
    std::set<int> widths;
    for (int size = 1; size <= kWidestCell; ++size) {
      if (follow({start, kOffScreen, size}, effects).score > 0) widths.insert(size);
      if (size <= kTallestCell && follow({start, size, kOffScreen}, effects).score > 0)
        heights.insert(size);
    }
    for (int height = 1; height <= kTallestCell; ++height) {
      for (int width = 1; width <= kWidestCell; ++width) {
        if (!heights.contains(height) && !widths.contains(width)) continue;
        Track track = follow({start, height, width}, effects);
        if (track.score >= kLeastTrackScore && !track.moves.empty())
          tracks.push_back(std::move(track));
      }
    }
  }
  std::ranges::stable_sort(tracks, {}, [&](const Track& track) {
    return std::tuple(-track.score, track.guess.height * track.guess.width, -track.guess.start.row);
  });
  tracks.resize(std::min(tracks.size(), kMostGuesses));
  std::erase_if(tracks, [best = tracks.empty() ? 0 : tracks[0].score](const Track& track) {
    return track.score < best;
  });
  return tracks;
}

/// With the player's glyph at `inset` in its cell.
CellLattice lattice_of(const Track& track, GlyphWidths widths, Cell inset) {
  const MotionGuess& guess = track.guess;
  const auto origin = [](int place, int size) {
    return (place % size + size) % size == 0 ? 0 : (place % size + size) % size - size;
  };
  CellLattice lattice{widths,
                      guess.height,
                      guess.width,
                      {origin(guess.start.row - inset.row, guess.height),
                       origin(guess.start.column - inset.column, guess.width)}};
  for (const Cell within : CellArea{{}, guess.height, guess.width}.cells()) {
    const bool is_rule = std::ranges::all_of(track.moves, [&](const TrackedMove& move) {
      const Cell to = guess.step(move.from, move.direction);
      const Cell place{to.row - inset.row + within.row, to.column - inset.column + within.column};
      return is_rule_glyph(move.effect->after[place]) &&
             move.effect->after[place] == move.effect->before[place];
    });
    if (is_rule) lattice.rules.push_back(within);
  }
  return lattice;
}

/// Whether the commonest glyph after the first key, mostly the wall's, is new to the screen.
bool starts_with_title(const ScreenWalk& walk) {
  constexpr int kLeastWallGlyphs = 8;
  constexpr int kLeastGrowth = 4;
  if (walk.keys.empty()) return false;
  std::map<char32_t, std::array<int, 2>> counts;
  for (int frame = 0; frame < 2; ++frame) {
    for (const std::vector<Glyph>& row : walk.frames[frame].rows) {
      for (const Glyph& glyph : row)
        counts[glyph.code][frame] += !glyph.is_blank() && glyph.code != Glyph::kTail;
    }
  }
  const auto commonest =
      std::ranges::max_element(counts, {}, [](const auto& each) { return each.second[1]; });
  return commonest != counts.end() && commonest->second[1] >= kLeastWallGlyphs &&
         commonest->second[1] > kLeastGrowth * commonest->second[0];
}

/// False if the first key changed most of what lies around the supposed player. That was then a
/// letter of a title screen, in the place where the player appears.
bool starts_on_board(const Track& track) {
  const MotionGuess& guess = track.guess;
  const KeyEffect* first = track.moves.front().effect;
  while (!first->is_first) --first;
  constexpr int kRadius = 3;
  constexpr int kSide = 2 * kRadius + 1;
  const CellArea near{
      {guess.start.row - kRadius * guess.height, guess.start.column - kRadius * guess.width},
      kSide * guess.height,
      kSide * guess.width};
  const auto smallest = std::ranges::min(
      track.moves, {}, [](const TrackedMove& move) { return move.effect->changes.size(); });
  auto balance = 2 * std::ssize(smallest.effect->changes);
  for (const Cell place : near.cells()) {
    if (first->before[place] != first->after[place]) {
      --balance;
    } else if (!first->before[place].is_blank()) {
      ++balance;
    }
  }
  return balance >= 0;
}

/// In the right lattice a board has few looks and often one wall, and a move changes three cells at
/// most.
int fitness_of(const BoardGeometry& geometry, const Track& track) {
  constexpr int kMargin = 2;
  LookTable looks(geometry.lattice);
  const LookGrid grid(looks, geometry.first);
  const std::optional<Enclosure> room = find_enclosure(grid, geometry.player, geometry.visited);
  CellArea area = room ? room->bounds : CellArea::around(geometry.player);
  for (const Cell cell : room ? std::vector<Cell>() : geometry.visited) {
    area.include({cell.row, cell.column - kMargin});
    area.include({cell.row, cell.column + kMargin});
  }
  std::set<LookId> kinds;
  for (const Cell cell : area.cells()) {
    if (grid.area().contains(cell)) kinds.insert(grid[cell]);
  }
  int stray_moves = 0;
  for (const TrackedMove& move : track.moves) {
    CellArea touched = CellArea::around(geometry.lattice.cell_at(move.from));
    touched.include(neighbour(neighbour(touched.corner, move.direction), move.direction));
    stray_moves += std::ranges::any_of(move.effect->changes, [&](Cell change) {
      const Cell cell = geometry.lattice.cell_at(change);
      return area.contains(cell) && !touched.contains(cell);
    });
  }
  // Lines run between cells, not through them.
  const CellLattice& lattice = geometry.lattice;
  const bool is_crossed = std::ranges::any_of(lattice.rules, [&](Cell rule) {
    const auto count = std::ranges::count(lattice.rules, rule.column, &Cell::column);
    return count == lattice.cell_height && rule.column > 0 && rule.column + 1 < lattice.cell_width;
  });
  return track.score + (is_crossed ? kIfLineCrossesCells : 0) + (room ? kIfWalledIn : 0) +
         kForEachLook * static_cast<int>(kinds.size()) + kForEachStrayMove * stray_moves;
}

BoardGeometry geometry_of(const Track& track, CellLattice lattice, const Screen& first) {
  BoardGeometry geometry{std::move(lattice), first, {}, {}, track.goes};
  geometry.player = geometry.lattice.cell_at(track.guess.start);
  for (const TrackedMove& move : track.moves) {
    geometry.visited.push_back(neighbour(geometry.lattice.cell_at(move.from), move.direction));
  }
  return geometry;
}

}  // namespace

std::optional<BoardGeometry> find_geometry(const std::vector<ScreenWalk>& walks) {
  if (starts_with_title(walks[0])) return std::nullopt;
  std::optional<BoardGeometry> best;
  int best_fitness = 0;
  std::vector<Screen> tried;
  for (const GlyphWidths widths : {GlyphWidths::AsDrawn, GlyphWidths::AllWide,
                                   GlyphWidths::SymbolsWide, GlyphWidths::AllNarrow}) {
    const Screen first = with_widths(walks[0].frames[0], widths);
    if (std::ranges::count(tried, first) > 0) continue;
    tried.push_back(first);
    std::vector<ScreenWalk> laid_out = walks;
    for (ScreenWalk& walk : laid_out) {
      for (Screen& frame : walk.frames) frame = with_widths(std::move(frame), widths);
    }
    const std::vector<KeyEffect> effects = effects_of(laid_out);
    for (const Track& track : best_tracks(first, effects)) {
      if (!starts_on_board(track)) continue;
      for (const Cell inset : CellArea{{}, track.guess.height, track.guess.width}.cells()) {
        BoardGeometry geometry = geometry_of(track, lattice_of(track, widths, inset), first);
        const int fitness = fitness_of(geometry, track);
        if (best && fitness <= best_fitness) continue;
        best = std::move(geometry);
        best_fitness = fitness;
      }
    }
  }
  return best;
}

bool shows_motion(const Screen& before, const Screen& after) {
  std::multiset<char32_t> gone;
  std::multiset<char32_t> come;
  for (const Cell place :
       changes_between({&before}, {&after}, std::max(before.height(), after.height()))) {
    for (const Glyph& glyph : {before.at(place), after.at(place)}) {
      if (!glyph.is_blank() && (glyph.code < '0' || glyph.code > '9')) return true;
    }
    gone.insert(before.at(place).code);
    come.insert(after.at(place).code);
  }
  // On a board of numbers, the player's changes places with the floor's.
  return std::ranges::any_of(gone, [&](char32_t code) { return come.contains(code); });
}

}  // namespace sokoscope::screen
