#include "core/review/difficulty.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <limits>

#include "core/model/mechanics/mechanic.h"
#include "core/review/near_solutions.h"
#include "core/review/obvious_player.h"
#include "core/review/search/normal_form.h"

namespace sokoscope {
namespace {

// Each of these is part of what the figure means: to change one changes users' figures.

/// The work in which all solutions with the fewest pushes must be found.
constexpr std::int64_t kWorkForFewest = 60'000'000;

/// The further work for longer solutions; those that it does not reach are left out.
constexpr std::int64_t kWorkForLonger = 6'000'000;

/// A solution with up to so many pushes more than the fewest has no serious error.
constexpr int kSparePushes = 8;

// Fitted by tests/bench/difficulty_bench.py, which prints them. The base is rounded down to 1.
constexpr double kBaseFigure = 1;
constexpr double kOddsWeight = 2.33;
constexpr double kFreedomWeight = -0.43;

constexpr double kSpikeHeight = 2.5;

/// Boxes that stand on goals and can never move are walls in all but name.
Grid with_fixed_boxes_as_walls(Grid grid) {
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  Layout layout(board, start.player);
  const std::vector<Square> boxes = layout.inside(start.boxes);
  layout.set(boxes, kBox);
  Freeze freeze;
  for (const Square box : freeze.among(layout, boxes)) {
    if (board.is_goal(box)) grid[board.cell_of(box)] = kWall;
  }
  return grid;
}

/// So that the last bit of a system's logarithm does not show.
double rounded(double value, double steps) { return std::round(value * steps) / steps; }

double figure_of(const Difficulty& measures) {
  const double figure = kBaseFigure +
                        kOddsWeight * std::log1p(measures.odds_exponent * std::log(10.0)) +
                        kFreedomWeight * std::log(measures.freedom);
  return rounded(std::max(1.0, figure), 100);
}

std::string odds_text(double exponent) {
  // The obvious pushes win in one try of 10 to these powers.
  constexpr double kEverySecondTry = 0.3;
  constexpr double kOneInAHundred = 2;
  constexpr double kOneInAMillion = 6;
  if (exponent < kEverySecondTry) return "the obvious pushes solve it";
  if (exponent < kOneInAHundred) return "the obvious pushes sometimes solve it";
  return exponent < kOneInAMillion ? "the obvious pushes rarely solve it"
                                   : "the obvious pushes lead nowhere";
}

/// The middle figure, or the higher of two. A level without one may be any amount harder.
double middle_figure(std::span<const std::optional<double>> figures) {
  std::vector<double> sorted;
  for (const std::optional<double>& figure : figures) {
    sorted.push_back(figure.value_or(std::numeric_limits<double>::infinity()));
  }
  std::ranges::sort(sorted);
  return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

/// The normal form of a level that can be rated.
std::optional<Grid> form_to_rate(const Grid& grid) {
  if (grid.count(kPlayer) != 1 || mechanics_of(grid) != kClassic) return std::nullopt;
  std::optional<Grid> form = normal_form(with_fixed_boxes_as_walls(grid));
  if (!form || has_stranded_pieces(grid, *form)) return std::nullopt;
  const Board board(*form);
  return PushGraph::can_hold(board, board.position_of(*form).value()) ? form : std::nullopt;
}

/// `measures` with the boxes of the level, and the figure.
Difficulty completed(Difficulty measures, const Grid& form) {
  measures.odds_exponent = rounded(measures.odds_exponent, 1e4);
  measures.boxes = form.count(kBox);
  measures.placed_boxes = form.count(kBox | kGoal);
  measures.figure = figure_of(measures);
  return measures;
}

}  // namespace

std::optional<Difficulty> difficulty_of(const Grid& grid, const KeepGoing& keep_going) {
  using End = GraphSearch::End;
  const std::optional<Grid> form = form_to_rate(grid);
  if (!form) return std::nullopt;
  const Board board(*form);
  PushGraph graph(board, board.position_of(*form).value());
  GraphSearch search(graph, keep_going);
  const End first = search.run(kNoWay, kWorkForFewest);
  if (first == End::Exhausted) return std::nullopt;
  const auto visit_all = [&](int most_pushes, std::int64_t most_work) {
    End end = End::Solved;
    while (end == End::Solved) end = search.run(most_pushes, most_work);
    return end == End::Exhausted;
  };
  const int fewest = first == End::Solved ? search.depth(search.solved()) : 0;
  if (first != End::Solved || !visit_all(fewest, kWorkForFewest)) {
    std::optional<Difficulty> estimate = estimated_difficulty_of(grid, keep_going);
    if (estimate) estimate->work += graph.work();
    return estimate;
  }
  const int most_pushes = fewest + kSparePushes;
  visit_all(most_pushes, graph.work() + kWorkForLonger);
  if (keep_going && !keep_going()) return std::nullopt;

  const NearSolutions solutions(graph, search);
  return completed({.odds_exponent = solutions.odds_exponent(most_pushes),
                    .freedom = (solutions.positions_within(fewest) - 1.0) / fewest,
                    .false_trails = static_cast<int>(search.visited().size()) -
                                    solutions.positions_within(most_pushes),
                    .fewest_pushes = fewest,
                    .work = graph.work()},
                   *form);
}

std::optional<Difficulty> estimated_difficulty_of(const Grid& grid, const KeepGoing& keep_going) {
  const std::optional<Grid> form = form_to_rate(grid);
  if (!form) return std::nullopt;
  const Board board(*form);
  PushGraph graph(board, board.position_of(*form).value());
  if (graph.goal_distance(PushGraph::kStart) == kNoWay || graph.edges(PushGraph::kStart).empty())
    return std::nullopt;
  const double exponent = sampled_odds_exponent(graph, keep_going);
  if (keep_going && !keep_going()) return std::nullopt;
  return completed({.is_estimate = true,
                    .odds_exponent = exponent,
                    .freedom = static_cast<double>(form->count(kBox)),
                    .work = graph.work()},
                   *form);
}

std::string figure_text(const std::optional<Difficulty>& difficulty) {
  if (!difficulty) return "-";
  return difficulty->is_estimate ? fmt::format("~{:.0f}", difficulty->figure)
                                 : fmt::format("{:.1f}", difficulty->figure);
}

std::optional<double> measured_figure(const std::optional<Difficulty>& difficulty) {
  return difficulty && !difficulty->is_estimate ? std::optional(difficulty->figure) : std::nullopt;
}

std::vector<std::string> reasons_for(const Difficulty& difficulty) {
  constexpr double kLittleFreedom = 2;
  constexpr double kMuchFreedom = 5;
  if (difficulty.is_estimate) return {"an estimate, as the level is too large to search in full"};
  std::vector<std::string> reasons{odds_text(difficulty.odds_exponent)};
  if (difficulty.boxes > 1 && difficulty.freedom < kLittleFreedom) {
    reasons.emplace_back("there is little choice in the order of the pushes");
  } else if (difficulty.boxes > 1 && difficulty.freedom >= kMuchFreedom) {
    reasons.emplace_back("the boxes can be moved in many orders");
  }
  return reasons;
}

std::string explanation_of(const Difficulty& difficulty) {
  std::string text = fmt::format("{}.", fmt::join(reasons_for(difficulty), "; "));
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

std::vector<double> spikes_among(std::span<const std::optional<double>> figures) {
  constexpr auto kReach = static_cast<std::size_t>(kSpikeReach);
  std::vector<double> heights(figures.size());
  if (figures.size() < 3) return heights;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    if (!figures[index]) continue;
    const auto before = figures.first(index).last(std::min(index, kReach));
    const auto after = figures.subspan(index + 1, std::min(figures.size() - index - 1, kReach));
    const double height = *figures[index] - std::max(middle_figure(before), middle_figure(after));
    if (height >= kSpikeHeight) heights[index] = height;
  }
  return heights;
}

}  // namespace sokoscope
