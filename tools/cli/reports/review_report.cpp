#include "tools/cli/reports/review_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/model/mechanics/mechanic.h"
#include "core/review/search/normal_form.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/reports/board_picture.h"

namespace sokoscope {
namespace {

constexpr int kTitleColumns = 24;
constexpr int kLongestBar = 14;

std::string review_line(const Outcome& outcome, const LevelReview& review, bool has_plays,
                        const Pen& pen) {
  const bool is_solved = !review.solution.empty();
  std::string bar;
  const int length =
      review.difficulty
          ? std::clamp(static_cast<int>(std::lround(review.difficulty->figure)), 1, kLongestBar)
          : 0;
  for (int block = 0; block < length; ++block) bar += review.difficulty->is_estimate ? "□" : "■";
  std::string line = fmt::format(
      "{:>5}  {} {:>7}{} {:>6}  {:>4} {}", review.level.index + 1,
      padded(shortened(printable(outcome.files.level(review.level).title), kTitleColumns),
             kTitleColumns),
      is_solved ? grouped(review.pushes) : "-", is_solved && !review.is_proven_fewest ? '?' : ' ',
      is_solved ? grouped(std::ssize(review.solution)) : "-", figure_text(review.difficulty),
      pen(review.is_spike ? Tint::Yellow : Tint::Blue,
          padded(bar + (review.is_spike ? " spike" : ""), has_plays ? kLongestBar + 6 : 0)));
  if (review.plays > 0) line += fmt::format(" {} of {}", review.wins, review.plays);
  return std::string(trimmed_end(line)) + '\n';
}

}  // namespace

Grid similar_grid(const Outcome& outcome, const Evidence& evidence) {
  return oriented(outcome.files.level(evidence.similar.value()).grid, evidence.orientation);
}

std::optional<std::string> evidence_text(const Outcome& outcome, const Problem& problem,
                                         const Pen& pen) {
  const Evidence& evidence = problem.evidence;
  if (!evidence.solution.empty()) {
    return fmt::format("{}  {} {}\n", marked_board(outcome.grid_of(problem), {}, pen),
                       pen(Tint::Blue, "Shorter way:"), evidence.solution);
  }
  if (!evidence.similar) return std::nullopt;
  const std::string earlier = fmt::format("level {}{}", evidence.similar->index + 1,
                                          evidence.orientation != 0 ? ", turned" : "");
  return boards_side_by_side(
      {{earlier, similar_grid(outcome, evidence)},
       {fmt::format("level {}", problem.level->index + 1), outcome.grid_of(problem)}},
      problem.cells, pen);
}

std::vector<std::string> review_gaps(const Outcome& outcome) {
  int unproven = 0;
  int unrated = 0;
  int estimated = 0;
  int not_classic = 0;
  Mechanics mechanics = kClassic;
  for (const LevelReview& review : outcome.report.reviews) {
    estimated += review.difficulty && review.difficulty->is_estimate;
    if (review.solution.empty()) continue;
    unproven += !review.is_proven_fewest;
    const Mechanics used = mechanics_of(outcome.files.level(review.level).grid);
    mechanics |= used;
    not_classic += used != kClassic;
    unrated += !review.difficulty && used == kClassic;
  }
  std::vector<std::string> gaps;
  if (unproven > 0) {
    gaps.push_back(fmt::format(
        "For {}, the search for the fewest pushes did not finish. A shortcut may have been missed, "
        "and idle boxes and floor were not looked for. Try a higher --time-limit.",
        counted(unproven, "level")));
  }
  if (estimated > 0) {
    gaps.push_back(
        fmt::format("A difficulty with ~ is an estimate: {} {} too large to search in full.",
                    counted(estimated, "level"), estimated == 1 ? "is" : "are"));
  }
  if (unrated > 0)
    gaps.push_back(fmt::format("{} {} too large to be given a difficulty.",
                               counted(unrated, "level"), unrated == 1 ? "is" : "are"));
  if (not_classic > 0) {
    gaps.push_back(
        fmt::format("Difficulty, idle boxes and idle floor are only for classic levels, and were "
                    "left out for {} with {}.",
                    counted(not_classic, "level"), names_of(mechanics)));
  }
  return gaps;
}

std::string review_table(const Outcome& outcome, const Pen& pen) {
  const std::vector<LevelReview>& reviews = outcome.report.reviews;
  const bool has_plays =
      std::ranges::any_of(reviews, [](const LevelReview& review) { return review.plays > 0; });
  std::string text =
      pen(Tint::Bold,
          fmt::format("Level  {:<{}}  Pushes   Moves  {}", "Title", kTitleColumns,
                      has_plays ? padded("Difficulty", kLongestBar + 12) + "Won" : "Difficulty")) +
      '\n';
  for (std::size_t index = 0; index < reviews.size(); ++index) {
    const int file = reviews[index].level.file;
    if (reviews.front().level.file != reviews.back().level.file &&
        (index == 0 || reviews[index - 1].level.file != file)) {
      text += pen(Tint::Dim, printable(outcome.path_of(file))) + '\n';
    }
    text += review_line(outcome, reviews[index], has_plays, pen);
  }
  text += '\n';
  for (const std::string& gap : review_gaps(outcome)) text += gap + '\n';
  return text;
}

void add_evidence(const Outcome& outcome, const Evidence& evidence, Json& finding) {
  if (!evidence.solution.empty()) finding["solution"] = evidence.solution;
  if (!evidence.similar) return;
  finding["similar_to"] = {{"file", outcome.path_of(evidence.similar->file)},
                           {"level", evidence.similar->index + 1}};
  finding["similar_to"].update(board_members(similar_grid(outcome, evidence)));
}

Json review_json(const Outcome& outcome, const LevelReview& review) {
  const bool is_solved = !review.solution.empty();
  return {
      {"file", outcome.path_of(review.level.file)},
      {"level", review.level.index + 1},
      {"title", outcome.files.level(review.level).title},
      {"difficulty", review.difficulty ? Json(review.difficulty->figure) : Json()},
      {"difficulty_is_estimate", review.difficulty && review.difficulty->is_estimate},
      {"reasons", review.difficulty ? reasons_for(*review.difficulty) : std::vector<std::string>()},
      {"measures", measured_figure(review.difficulty)
                       ? Json{{"odds_exponent", review.difficulty->odds_exponent},
                              {"freedom", review.difficulty->freedom},
                              {"false_trails", review.difficulty->false_trails},
                              {"boxes", review.difficulty->boxes},
                              {"placed_boxes", review.difficulty->placed_boxes}}
                       : Json()},
      {"solution", is_solved ? Json(review.solution) : Json()},
      {"moves", is_solved ? Json(review.solution.size()) : Json()},
      {"pushes", is_solved ? Json(review.pushes) : Json()},
      {"proven_fewest", review.is_proven_fewest},
      {"plays", review.plays},
      {"wins", review.wins}};
}

}  // namespace sokoscope
