#include "core/playtest/losses.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/replay/losing_move.h"

namespace sokoscope {
namespace {

/// Judges lines within one budget. Lines that differ only in a last walk that can be taken back
/// share a fate, and are judged once.
class LossRound {
 public:
  LossRound(const Grid& grid, SolverLimits limits)
      : board_(std::make_shared<const Board>(grid)),
        start_(board_->position_of(grid).value()),
        limits_(std::move(limits)) {}

  /// Why the line is left open, if it is.
  Shortage judge(AttemptLine& line) {
    if (line.is_decided && (!line.loss || line.loss->is_exact)) return Shortage::None;
    Line played(board_, start_, line.moves);
    if (!board_->uses(kSlides | kDoors)) {
      played.truncate(played.push_frames().empty() ? 0 : played.push_frames().back());
    }
    const auto [entry, is_new] = known_.try_emplace(played.moves());
    if (is_new) entry->second = replay::find_losing_move(played, limits_);
    const replay::LosingMove& found = entry->second;
    if (found.first_lost && (!line.loss || *found.first_lost <= line.loss->frame)) {
      line.loss = ProvenLoss{*found.first_lost, found.is_exact(), found.reason};
    }
    line.is_decided = line.loss || found.last_winnable == played.last_frame();
    return found.shortage;
  }

 private:
  std::shared_ptr<const Board> board_;
  Position start_;
  SolverLimits limits_;
  std::map<Moves, replay::LosingMove> known_;
};

}  // namespace

void find_losses(const Grid& grid, std::span<Attempt> attempts, const SolverLimits& limits,
                 const std::function<void()>& on_round) {
  constexpr std::uint64_t kFirstNodes = 2'000;
  constexpr std::uint64_t kGrowth = 16;
  const std::uint64_t most = limits.nodes.value_or(UINT64_MAX);
  SolverLimits round_limits = limits;
  std::uint64_t nodes = std::min(kFirstNodes, most);
  for (bool wants_more = !attempts.empty(); wants_more;) {
    round_limits.nodes = nodes;
    LossRound round(grid, round_limits);
    wants_more = false;
    for (Attempt& attempt : attempts) {
      for (AttemptLine& line : attempt.lines) {
        const Shortage shortage = round.judge(line);
        if (shortage == Shortage::Stopped) return;
        wants_more |= shortage == Shortage::Nodes && nodes < most;
      }
    }
    if (on_round) on_round();
    nodes = nodes > most / kGrowth ? most : nodes * kGrowth;
  }
}

std::vector<LosingPush> losing_pushes(const Grid& grid, std::span<const Attempt> attempts) {
  if (attempts.empty()) return {};
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  using PushKey = std::tuple<int, Direction, bool>;
  std::map<PushKey, LosingPush> by_push;
  for (int index = 0; index < std::ssize(attempts); ++index) {
    std::set<PushKey> counted_here;
    for (int at = 0; at < std::ssize(attempts[index].lines); ++at) {
      const AttemptLine& line = attempts[index].lines[at];
      if (!line.loss || !line.loss->is_exact) continue;
      const Position before =
          play(board, start, std::span(line.moves).first(line.loss->frame - 1)).end;
      const Direction direction = line.moves[line.loss->frame - 1];
      const bool is_walk = !outcome_of(board, before, direction).is_push();
      const Cell box = board.cell_of(before.player + (is_walk ? 0 : board.offset(direction)));
      const PushKey key{grid.index_of(box), direction, is_walk};
      if (!counted_here.insert(key).second) continue;
      LosingPush& push = by_push[key];
      if (push.attempts == 0 || (at == 0 && push.line > 0)) {
        push = {box, direction, push.attempts, index, at, is_walk};
      }
      ++push.attempts;
    }
  }
  std::vector<LosingPush> pushes;
  pushes.reserve(by_push.size());
  for (const auto& entry : by_push) pushes.push_back(entry.second);
  std::ranges::stable_sort(pushes, std::greater(), &LosingPush::attempts);
  return pushes;
}

}  // namespace sokoscope
