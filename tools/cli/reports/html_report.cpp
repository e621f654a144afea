#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/format/moves/actions.h"
#include "core/format/moves/moves.h"
#include "core/text/display.h"
#include "tools/cli/reports/outcome.h"
#include "tools/cli/reports/review_report.h"
#include "tools/cli/reports/svg.h"
#include "tools/cli/version.h"

namespace sokoscope {
namespace {

constexpr std::string_view kStyleSheet = R"(
:root{color-scheme:light dark;--page:#f5f6f8;--card:#fff;--line:#dde1e7;--text:#1c2129;
--quiet:#5f6977;--accent:#2f6fde;--good:#17794a;--bad:#c8322f;--doubt:#946200;--floor:#eef0f4;
--wall:#76839a}
@media(prefers-color-scheme:dark){:root{--page:#14171c;--card:#1c2027;--line:#2e343e;--text:#e4e7ec;
--quiet:#97a1b0;--accent:#6aa1ff;--good:#55c88c;--bad:#ff7570;--doubt:#e8b648;--floor:#262b34;
--wall:#566176}}
*{box-sizing:border-box}
body{margin:0 auto;max-width:1180px;padding:32px 24px;background:var(--page);color:var(--text);
font:15px/1.45 Inter,system-ui,sans-serif;overflow-wrap:anywhere}
h1{margin:0 0 6px;font-size:28px}h2{margin:32px 0 10px;font-size:17px}h3{margin:0;font-size:15px}
p{margin:4px 0}a{color:inherit}ul{margin:0;padding:0;list-style:none}li{margin:6px 0}
code{font:13px "JetBrains Mono",ui-monospace,monospace}summary{cursor:pointer}
.quiet,summary,footer{color:var(--quiet);font-size:13px}footer{margin-top:32px}
.panel,article{background:var(--card);border:1px solid var(--line);border-radius:10px;padding:14px}
.levels{display:grid;gap:14px;grid-template-columns:repeat(auto-fill,minmax(210px,1fr))}
article svg{display:block;width:100%;height:150px;margin-bottom:12px}article li{font-size:13px}
article.failed{border-color:var(--bad)}article:target{outline:2px solid var(--accent)}
.solved{color:var(--good)}.error,.unsolvable,.invalid{color:var(--bad)}
.warning,.unknown{color:var(--doubt)}.note{color:var(--accent)}
.chart{display:block;width:100%}.chart text{fill:var(--quiet);font-size:12px;text-anchor:middle}
.chart .y{text-anchor:end}.rule{stroke:var(--line)}.bar{fill:var(--accent)}
.gap{fill:var(--quiet);fill-opacity:.1;stroke:var(--quiet);stroke-dasharray:3 3}
.estimate{fill:var(--accent);opacity:.45}
.spike{fill:#e0902a}.noted{fill:#a66bf0;fill-opacity:.3;stroke:#a66bf0;stroke-width:.6}
.evidence{display:flex;flex-wrap:wrap;gap:18px;margin:10px 0 16px}
figure{margin:0}figure svg{display:block;height:170px;max-width:100%}
)";

class HtmlPage {
 public:
  explicit HtmlPage(const Outcome& outcome) : outcome_(outcome), report_(outcome.report) {
    for (const Problem& problem : report_.problems) {
      if (problem.level) problems_[*problem.level].push_back(&problem);
    }
    for (const LevelId id : report_.judged) numbers_.emplace(id, numbers_.size() + 1);
  }

  std::string text() const {
    const bool has_passed = outcome_.status == ExitStatus::Passed;
    const std::string_view verdict =
        has_passed ? "✓ Passed"
                   : (outcome_.status == ExitStatus::Failed ? "✕ Failed" : "Not finished");
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';style-src "
        "'unsafe-inline'\">\n<title>{0}</title>\n<style>{1}</style>\n</head>\n<body>\n<h1>{0}</"
        "h1>\n"
        "<p><b class=\"{2}\">{3}.</b> {4}.</p>\n{5}{6}{7}<footer>Sokoscope "
        "{8}</footer>\n</body>\n</html>\n",
        html_escaped(heading()), std::string(kStyleSheet).append(kBoardStyleSheet),
        has_passed ? "solved" : "error", verdict, outcome_.summary(), findings(), chart(), levels(),
        program_version());
  }

 private:
  std::string heading() const {
    const std::vector<LevelId>& ids = report_.judged;
    if (ids.empty() || ids.front().file != ids.back().file) return "Sokoscope report";
    const LevelFile& file = outcome_.files.files()[ids[0].file];
    return file.pack->title.empty() ? file.path.filename().string() : file.pack->title;
  }

  std::string findings() const {
    std::string items;
    for (const Error& error : outcome_.errors) {
      items += fmt::format("<li><b class=\"error\">not judged</b> {}</li>\n",
                           html_escaped(error.text()));
    }
    for (const Problem& problem : report_.problems) {
      if (problem.severity == Severity::Note && problem.level) continue;  // its card shows it
      std::string place = html_escaped(fmt::format("{}:{}:{}", outcome_.path_of(problem.file),
                                                   problem.place.line, problem.place.column));
      if (problem.level) {
        place = fmt::format("<a href=\"#level-{}\">{}</a>", numbers_.at(*problem.level), place);
      }
      items += fmt::format(
          "<li><b class=\"{0}\">{0}</b> <code>{1}</code> {2} <span "
          "class=\"quiet\">{3}</span>{4}</li>\n",
          name_of(problem.severity), place, html_escaped(outcome_.full_message(problem)),
          problem.rule, evidence(problem));
    }
    if (items.empty()) return items;
    return fmt::format("<h2>Findings</h2>\n<ul class=\"panel\">\n{}</ul>\n", items);
  }

  static std::string figure(std::string_view svg, std::string_view caption) {
    return fmt::format("<figure>{}<figcaption class=\"quiet\">{}</figcaption></figure>", svg,
                       caption);
  }

  /// The shorter way as a replay, or the two similar boards.
  std::string evidence(const Problem& problem) const {
    const Evidence& shown = problem.evidence;
    std::string figures;
    if (shown.similar) {
      figures = figure(board_svg(similar_grid(outcome_, shown), {}),
                       html_escaped(outcome_.name_of_level(*shown.similar)) +
                           (shown.orientation != 0 ? ", turned" : "")) +
                figure(board_svg(outcome_.grid_of(problem), problem.cells),
                       html_escaped(outcome_.name_of_level(*problem.level)));
    } else if (!shown.solution.empty()) {
      figures = figure(replay_svg(outcome_.grid_of(problem), parse_moves(shown.solution)->moves),
                       fmt::format("The shorter way: <code>{}</code>", shown.solution));
    }
    return figures.empty() ? figures : fmt::format("<div class=\"evidence\">{}</div>", figures);
  }

  std::string chart() const {
    std::vector<ChartPoint> points;
    const bool is_rated = std::ranges::any_of(
        report_.reviews, [](const LevelReview& review) { return review.difficulty.has_value(); });
    std::string remarks;
    if (is_rated) {
      for (const LevelReview& review : report_.reviews) {
        points.push_back(
            {review.difficulty ? std::optional(review.difficulty->figure) : std::nullopt,
             review.is_spike, review.difficulty && review.difficulty->is_estimate});
      }
      remarks =
          "How hard people are likely to find each level, in the order of the run. A spike is "
          "marked ▼. "
          "Pale where it is an estimate; dashed where a level has no solution or is not classic.";
    } else {
      for (const LevelResult& result : report_.results) {
        points.push_back({result.status == Status::Solved ? std::optional<double>(result.pushes)
                                                          : std::nullopt});
      }
      remarks =
          "Pushes in each level's solution, in the order of the run; dashed where there is none. "
          "They say little of how hard it is.";
    }
    if (points.empty()) return {};
    for (const std::string& gap : review_gaps(outcome_)) remarks += ' ' + html_escaped(gap);
    return fmt::format("<h2>{}</h2>\n<div class=\"panel\">{}<p class=\"quiet\">{}</p></div>\n",
                       is_rated ? "Difficulty curve" : "Pushes",
                       chart_svg(points, is_rated ? "difficulty" : "pushes"), remarks);
  }

  std::string levels() const {
    std::string text;
    for (std::size_t index = 0; index < report_.judged.size(); ++index) {
      const int file = report_.judged[index].file;
      if (index == 0 || report_.judged[index - 1].file != file) {
        const bool is_alone = outcome_.files.files()[file].pack->levels.size() == 1;
        const bool follows_alone =
            index > 0 &&
            outcome_.files.files()[report_.judged[index - 1].file].pack->levels.size() == 1;
        if (!is_alone || !follows_alone) {
          text +=
              fmt::format("{}<h2>{}</h2>\n<div class=\"levels\">\n", index > 0 ? "</div>\n" : "",
                          is_alone ? "Levels" : html_escaped(outcome_.path_of(file)));
        }
      }
      text += card(index);
    }
    return text.empty() ? text : text + "</div>\n";
  }

  static std::string verdict_of(const LevelResult& result, const LevelReview* review) {
    if (result.status != Status::Solved) {
      return fmt::format("<p><b class=\"{0}\">{1} {0}</b></p>", name_of(result.status),
                         result.status == Status::Unknown ? "?" : "✕");
    }
    return fmt::format(
        "<p><b class=\"solved\">✓ solved</b></p><p>{}, {}{}</p>"
        "<details><summary>{} solution</summary><code>{}</code></details>",
        counted(move_count(result.solution), "move"), counted(result.pushes, "push"),
        review != nullptr && review->is_proven_fewest && review->pushes == result.pushes
            ? ", the fewest"
            : "",
        result.is_stored ? "Stored" : "Found", result.solution);
  }

  static std::string rating_of(const LevelReview& review) {
    std::string text;
    if (review.difficulty) {
      text = fmt::format("<p>Difficulty <b>{}</b>{}</p><p class=\"quiet\">{}</p>",
                         figure_text(review.difficulty),
                         review.is_spike ? " <span class=\"warning\">▼ spike</span>" : "",
                         explanation_of(*review.difficulty));
    }
    if (review.plays > 0)
      text += fmt::format("<p>Won in {} of {}</p>", review.wins, counted(review.plays, "play"));
    return text;
  }

  std::string card(std::size_t index) const {
    const LevelId id = report_.judged[index];
    const Level& level = outcome_.files.level(id);
    const LevelReview* review = report_.reviews.empty() ? nullptr : &report_.reviews[index];
    std::vector<Cell> marked;
    std::vector<Cell> noted;
    std::string items;
    bool has_error = false;
    if (const auto found = problems_.find(id); found != problems_.end()) {
      for (const Problem* problem : found->second) {
        has_error |= problem->severity == Severity::Error;
        if (problem->list < 0) {
          std::vector<Cell>& cells = problem->severity > Severity::Note ? marked : noted;
          cells.insert(cells.end(), problem->cells.begin(), problem->cells.end());
        }
        items += fmt::format("<li><b class=\"{}\">{}</b> {}</li>", name_of(problem->severity),
                             problem->rule, html_escaped(problem->message));
      }
    }
    const LevelFile& file = outcome_.files.files()[id.file];
    const std::string number = file.pack->levels.size() == 1 ? file.path.filename().string()
                                                             : std::to_string(id.index + 1);
    return fmt::format(
        "<article id=\"level-{}\"{}>{}<h3><span class=\"quiet\">{}</span> "
        "{}</h3>{}{}<ul>{}</ul></article>\n",
        index + 1, has_error ? " class=\"failed\"" : "", board_svg(level.grid, marked, noted),
        html_escaped(number), level.title == number ? "" : html_escaped(level.title),
        outcome_.has_results ? verdict_of(report_.results[index], review) : "",
        review != nullptr ? rating_of(*review) : "", items);
  }

  const Outcome& outcome_;
  const Report& report_;
  std::map<LevelId, std::vector<const Problem*>> problems_;
  std::map<LevelId, std::size_t> numbers_;  ///< in the run, from 1
};

}  // namespace

std::string html_report(const Outcome& outcome) { return HtmlPage(outcome).text(); }

}  // namespace sokoscope
