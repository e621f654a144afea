#include "core/reverse/reverse_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/analysis/reach.h"
#include "core/format/moves/run_lengths.h"
#include "core/model/limits.h"
#include "core/model/mechanics/mechanic.h"
#include "core/review/search/box_steps.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// A hash of one box. The sum over all boxes is a hash of the position, which a move can update.
std::uint64_t box_code(Square square) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;  // both as in SplitMix64
  constexpr std::uint64_t kMixer = 0xBF58476D1CE4E5B9;
  const std::uint64_t code = (square + std::uint64_t{1}) * kGoldenRatio;
  return (code ^ code >> 32) * kMixer;
}

std::uint64_t boxes_code(const SquareSet& boxes) {
  std::uint64_t sum = 0;
  boxes.for_each([&](Square box) { sum += box_code(box); });
  return sum;
}

}  // namespace

ReverseGame::ReverseGame(const Grid& level)
    : level_(level), board_(level), position_(board_.position_of(level).value()) {
  area_ = play_area(board_, position_.player);
  position_.boxes = board_.goals();
}

Result<ReverseGame> ReverseGame::start(const Grid& level) {
  if (const Result<> classic = require_classic(level, "reverse play"); !classic)
    return classic.error();
  if (level.count(kPlayer) != 1 || level.count(kGoal) == 0) {
    return Error{"reverse play needs a level with one player and a goal"};
  }
  ReverseGame game(level);
  Square& player = game.position_.player;
  game.area_.for_each([&](Square square) {
    if (!game.is_free(player)) player = square;
  });
  if (!game.is_free(player))
    return Error{"with a box on each goal, the player has nowhere to stand"};
  return game;
}

Result<ReverseGame> ReverseGame::of_list(const Grid& level, const MoveList& list) {
  Result<ReverseGame> started = start(level);
  if (!started) return started;
  const RunLengths runs(list.text, " \t\r\n*");
  if (runs.fault()) return Error{std::string(runs.fault()->message), list.place};
  if (runs.size() > kMaxMoves)
    return Error{fmt::format("the list has more than {}", counted(kMaxMoves, "move")), list.place};

  ReverseGame& game = *started;
  Cell player = level.find(kPlayer).front();
  bool is_jumping = false;
  int moves = 0;
  int cursor = 0;
  const std::string symbols = runs.expanded();
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    const char symbol = symbols[index];
    const std::optional<Direction> direction = direction_of(symbol);
    const auto fault = [&](std::string_view cause) {
      return Error{fmt::format("move {} of the reverse list {}", moves, cause), list.place};
    };
    if (symbol == (is_jumping ? ']' : '[')) {
      is_jumping = !is_jumping;
    } else if (++moves; !direction) {
      return fault(fmt::format("is \"{}\", which is no move", printable(std::string(1, symbol))));
    } else {
      player = neighbour(player, *direction);
    }
    if (!is_jumping) {
      const Square square = level.contains(player) ? game.board_.square_of(player) : 0;
      if (!game.is_free(square)) return fault("ends on a wall or a box");
      const Step step{game.position_.player, square,
                      direction && symbol == letter_of(*direction, true)};
      if (step.pulls && !game.position_.boxes.contains(step.box()))
        return fault("has no box to pull");
      if (!direction && game.steps_.empty()) {
        game.position_.player = square;
      } else {
        game.append(step);
      }
    }
    if (runs.before_star() == index + 1) cursor = game.frame_;
  }
  if (is_jumping) return Error{"a jump of the reverse list has no \"]\"", list.place};
  game.seek(cursor);
  return started;
}

void ReverseGame::seek(int frame) {
  frame = std::clamp(frame, 0, last_frame());
  while (frame_ != frame) {
    const bool goes_on = frame_ < frame;
    const Step step = goes_on ? steps_[frame_++] : steps_[--frame_];
    position_.player = goes_on ? step.to : step.from;
    if (!step.pulls) continue;
    position_.boxes.erase(goes_on ? step.box() : step.from);
    position_.boxes.insert(goes_on ? step.from : step.box());
    pulls_ += goes_on ? 1 : -1;
  }
}

void ReverseGame::append(Step step) {
  steps_.resize(frame_);
  steps_.push_back(step);
  seek(frame_ + 1);
}

bool ReverseGame::move(Direction direction, bool pulls) {
  Step step{position_.player, position_.player + board_.offset(direction)};
  if (!is_free(step.to)) return false;
  step.pulls = pulls && position_.boxes.contains(step.box());
  append(step);
  return true;
}

bool ReverseGame::go_to(Cell cell) {
  if (!level_.contains(cell)) return false;
  const Square square = board_.square_of(cell);
  if (square == position_.player || !is_free(square)) return false;
  if (!(pulls_ == 0 ? area_ : player_reach(board_, position_)).contains(square)) return false;
  append({position_.player, square});
  return true;
}

std::optional<Moves> ReverseGame::pushes_back(const Position& position, int frames) const {
  std::vector<BoxStep> pushes;
  for (int frame = frames - 1; frame >= 0; --frame) {
    if (steps_[frame].pulls) pushes.push_back({steps_[frame].from, steps_[frame].box()});
  }
  return moves_for(board_, position, pushes);
}

std::optional<Moves> ReverseGame::solution() const {
  return pulls_ > 0 ? pushes_back(position_, frame_) : std::nullopt;
}

std::optional<ReverseGame::Meeting> ReverseGame::meeting(const Line& forward, int frames) const {
  std::unordered_multimap<std::uint64_t, int> frames_by_boxes;
  std::uint64_t code = boxes_code(board_.goals());
  for (int frame = 0; frame < frame_; ++frame) {
    if (!steps_[frame].pulls) continue;
    code += box_code(steps_[frame].from) - box_code(steps_[frame].box());
    frames_by_boxes.emplace(code, frame + 1);
  }
  Position position = forward.start();
  code = boxes_code(position.boxes);
  for (int frame = 0; !frames_by_boxes.empty();) {
    std::optional<Moves> shortest;
    for (auto [found, end] = frames_by_boxes.equal_range(code); found != end; ++found) {
      std::optional<Moves> rest = pushes_back(position, found->second);
      if (!rest || !play(board_, position, *rest).solved) continue;
      if (!shortest || rest->size() < shortest->size()) shortest = std::move(rest);
    }
    if (shortest) {
      shortest->insert(shortest->begin(), forward.moves().begin(), forward.moves().begin() + frame);
      return Meeting{std::move(*shortest), frame};
    }
    // On to the next push: between two, the player stays in one region.
    StepOutcome outcome;
    for (; !outcome.is_push(); ++frame) {
      if (frame == frames) return std::nullopt;
      outcome = step(board_, position, forward.moves()[frame]);
    }
    for (const BoxStep box : outcome.boxes()) code += box_code(box.to) - box_code(box.from);
  }
  return std::nullopt;
}

}  // namespace sokoscope
