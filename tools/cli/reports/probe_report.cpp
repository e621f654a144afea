#include "tools/cli/reports/probe_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/model/mechanics/mechanic.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/trace_report.h"
#include "tools/host/terminal.h"
#include "tools/picture/image.h"

namespace sokoscope {
namespace {

/// In the order of Coverage.
constexpr std::array<std::string_view, 5> kCoverageNames{"reached", "impossible", "behind-fault",
                                                         "not-found", "no-key"};

/// In the order of Remedy.
constexpr std::array<std::string_view, 8> kRemedies{
    "If it has other keys, name them: --keys up=w,down=s,left=a,right=d",
    "If it starts with a menu, give what gets past that: --start-keys \"Enter 1\"",
    "Say what its symbols mean: --legend box=B,goal=x",
    "If its files are in another folder, choose that: --cwd DIR",
    "If it is slow, give it longer: --time-limit 600",
    "To run it in its own folder, where it can change your files, and not in a copy: --in-place",
    "If it starts with a menu, give what gets past that: --start-keys \"click:120,340 Enter\". "
    "To see its picture: --html report.html",
    "Say which tile is which: --legend goal=C,floor=D. To see them: --html report.html"};

std::string quoted_lines(const std::vector<std::string_view>& lines) {
  std::string text;
  for (const std::string_view line : lines)
    text += fmt::format("    |{}{}\n", line.empty() ? "" : " ", line);
  return text;
}

std::vector<std::string_view> move_names(const probe::GameFault& fault) {
  std::vector<std::string_view> names;
  names.reserve(fault.moves.size());
  for (const Input input : fault.moves) names.push_back(name_of(input));
  return names;
}

std::string fault_text(const probe::Report& report, const probe::GameFault& fault, const Pen& pen) {
  std::string text =
      fault.kind == probe::kQuestion
          ? fmt::format("{} {}\n", pen(Tint::Yellow, "question:"), pen(Tint::Bold, fault.message))
          : fmt::format("{} {} {}\n", pen(Tint::Red, "error:"), pen(Tint::Bold, fault.message),
                        pen(Tint::Dim, fmt::format("[{}]", fault.kind)));
  if (fault.level > 0 && report.levels.size() > 1) {
    text += labelled("Level:", Tint::Blue, std::to_string(fault.level), pen);
  } else if (fault.frames.front() != report.board && fault.moves.size() > 1) {
    text += fmt::format("  {}\n{}", pen(Tint::Blue, "Level:"), plain_board(fault.frames.front()));
  }
  text += labelled("When:", Tint::Blue, fault.when(), pen);
  std::string moves;
  for (const std::string_view name : move_names(fault))
    moves.append(moves.empty() ? "" : " ") += name;
  text += labelled("Moves:", Tint::Blue, moves, pen);
  if (!fault.keys.empty()) {
    text += labelled("Keys:", Tint::Blue, trimmed(report.start_keys + " " + fault.keys), pen);
  }
  text += boards_side_by_side(
      {{"before", fault.before()}, {"expected", fault.expected}, {"actual", fault.actual}},
      fault.cells, pen);
  if (!fault.output.empty()) {
    text += fmt::format("  {}\n{}", pen(Tint::Blue, "Last output:"),
                        quoted_lines(split(fault.output, '\n')));
  }
  if (!fault.trials.empty()) text += labelled("Other trials:", Tint::Blue, fault.trials, pen);
  if (!fault.cause.empty()) text += labelled("Likely cause:", Tint::Blue, fault.cause, pen);
  return text + '\n';
}

/// The flags that state what was assumed; empty if nothing was.
std::string flags_to_give(const probe::Report& report) {
  std::string flags = report.assumed_rules.empty() ? "" : "--rules " + report.rules;
  if (report.assumed_legend.empty()) return flags;
  const std::string legend = replaced(printable(assumed_legend_of(report)), "'", "'\\''");
  return fmt::format("{}{}--legend '{}'", flags, flags.empty() ? "" : " ", legend);
}

std::string assumptions_text(const probe::Report& report, const Pen& pen) {
  const std::string flags = flags_to_give(report);
  if (flags.empty()) return {};
  const Mechanics used =
      std::accumulate(report.levels.begin(), report.levels.end(), kClassic,
                      [](Mechanics sum, const probe::ProbedLevel& level) -> Mechanics {
                        return sum | mechanics_of(level.board);
                      });
  const std::string what = used == kClassic ? "rules of its own" : names_of(used);
  return labelled("Own rules:", Tint::Yellow,
                  fmt::format("The game behaves as one with {}, and was judged so. If that is what "
                              "it should do, add:",
                              what),
                  pen)
             .substr(2) +
         fmt::format("    {}\n", flags);
}

std::vector<std::string> gains_of_a_longer_run(const probe::Report& report) {
  std::vector<std::string> gains;
  if (const std::string more = gain_of_more_time(report); !more.empty())
    gains.push_back(more + " Raise --time-limit.");
  const auto missed =
      std::ranges::count_if(report.situations, [](const probe::SituationResult& each) {
        return each.coverage == probe::Coverage::Impossible ||
               each.coverage == probe::Coverage::NotFound;
      });
  if (report.may_have_more_levels && missed > 0) {
    gains.push_back(fmt::format("Later levels, which may allow some of the {} left: --levels all.",
                                counted(missed, "situation")));
  }
  return gains;
}

/// A line a name, with its directions unless it is all four.
std::string situations_text(const probe::Report& report, probe::Coverage coverage,
                            std::string_view heading, const Pen& pen) {
  std::string text;
  for (auto first = report.situations.begin(); first != report.situations.end();) {
    const auto end = std::find_if(first, report.situations.end(),
                                  [&](const auto& each) { return each.name != first->name; });
    std::string directions;
    for (auto each = first; each != end; ++each) {
      if (each->coverage != coverage || !each->direction) continue;
      directions.append(directions.empty() ? ": " : ", ") += name_of(*each->direction);
    }
    const auto count =
        std::count_if(first, end, [&](const auto& each) { return each.coverage == coverage; });
    if (count > 0)
      text += fmt::format("  {}{}\n", first->name, count == end - first ? "" : directions);
    first = end;
  }
  return text.empty() ? text : fmt::format("{}\n{}\n", pen(Tint::Yellow, heading), text);
}

}  // namespace

std::string tiles_text(const pixels::TileSheet& sheet) {
  if (sheet.tiles.empty()) return {};
  constexpr std::size_t kTilesInARow = 5;
  constexpr int kColumnsPerTile = 18;
  constexpr int kSide = 12;  // a character shows two pixels, one above the other
  const bool has_colour =
      shows_colour(OutputStream::Standard) && shows_colour(OutputStream::Errors);
  std::string text = "  Its tiles:\n" + quoted_lines({sheet.rows.begin(), sheet.rows.end()});
  for (std::size_t first = 0; first < sheet.tiles.size(); first += kTilesInARow) {
    std::vector<std::string> lines(has_colour ? kSide / 2 + 1 : 1, "    ");
    for (std::size_t at = first; at < std::min(first + kTilesInARow, sheet.tiles.size()); ++at) {
      const Image small = resized(sheet.tiles[at].image, kSide, kSide);
      for (int y = 0; has_colour && y < kSide; y += 2) {
        for (int x = 0; x < kSide; ++x) {
          const Colour ink = small.at(x, y);
          const Colour paper = small.at(x, y + 1);
          lines[y / 2] += fmt::format("\x1b[38;2;{};{};{};48;2;{};{};{}m▀", ink.red, ink.green,
                                      ink.blue, paper.red, paper.green, paper.blue);
        }
        lines[y / 2] += "\x1b[0m" + padded("", kColumnsPerTile - kSide);
      }
      lines.back() += padded(sheet.tiles[at].caption() + " ", kColumnsPerTile);
    }
    for (const std::string& line : lines) text += fmt::format("{}\n", trimmed_end(line));
  }
  return text;
}

std::string probe_text(const probe::Report& report, const pixels::TileSheet& sheet) {
  const Pen pen = Pen::for_output();
  std::string text;
  for (const probe::ProbedLevel& level : report.levels) {
    text += fmt::format("  {}\n{}", pen(Tint::Blue, fmt::format("Level {}:", level.number)),
                        plain_board(level.board));
  }
  const std::array<std::pair<std::string_view, std::string_view>, 4> learned{
      {{"Start keys:", report.start_keys},
       {"Keys:", report.keys},
       {"Legend:", report.legend},
       {"Rules:", report.rules}}};
  for (const auto& [label, value] : learned) {
    if (!value.empty()) text += fmt::format("  {} {}\n", pen(Tint::Blue, label), printable(value));
  }
  text += '\n';
  for (const probe::GameFault& fault : report.faults) text += fault_text(report, fault, pen);
  for (const probe::GameFault& each : report.questions) text += fault_text(report, each, pen);
  if (!report.questions.empty()) {
    text += tiles_text(sheet) +
            "  Is that a fault, or is a tile misread? --html report.html shows the pictures, and "
            "--legend names tiles.\n\n";
  }
  text +=
      situations_text(report, probe::Coverage::Impossible,
                      report.levels.size() > 1 ? "Not tried, since these levels do not allow it:"
                                               : "Not tried, since this level does not allow it:",
                      pen);
  text += situations_text(report, probe::Coverage::BehindFault,
                          "Not tried, since a fault is in the way:", pen);
  text +=
      situations_text(report, probe::Coverage::NotFound,
                      report.is_cut_short ? "Not tried before the run ended:"
                                          : "Not tried, since no moves were found that lead there:",
                      pen);
  for (const auto& [word, flag] :
       {std::pair("undo", "--undo-key"), std::pair("restart", "--restart-key")}) {
    const bool lacks_key = std::ranges::any_of(
        report.situations, [name = std::string(word) + " at"](const auto& each) {
          return each.coverage == probe::Coverage::NoKey && each.name.starts_with(name);
        });
    if (!lacks_key) continue;
    text += fmt::format("{} {}{}\n", pen(Tint::Yellow, "Not checked:"), word,
                        report.keys.empty()
                            ? ", which the game does not have."
                            : fmt::format(". If the game has it, name its key with {}.", flag));
  }
  for (const std::string& note : report.notes)
    text += labelled("Note:", Tint::Yellow, note, pen).substr(2);
  if (!report.unknown_tiles.empty())
    text += labelled("Not checked:", Tint::Yellow, unknown_tiles_in_words(report), pen).substr(2);
  for (const std::string& gain : gains_of_a_longer_run(report))
    text += labelled("A longer run would add:", Tint::Yellow, gain, pen).substr(2);
  text += assumptions_text(report, pen);
  if (report.is_cut_short) {
    text += fmt::format("{} the run was cut short. If its time ran out, raise --time-limit.\n",
                        pen(Tint::Yellow, "Not finished:"));
  }
  const auto reached = std::ranges::count(report.situations, probe::Coverage::Reached,
                                          &probe::SituationResult::coverage);
  const std::string no_fault = why_unproven(report).empty()
                                   ? pen(Tint::Green, "no fault")
                                   : pen(Tint::Yellow, report.is_guessed && !report.is_cut_short
                                                           ? "no fault under those rules"
                                                           : "no fault so far");
  return text + fmt::format("{} of {} reached, {}\n", reached,
                            counted(std::ssize(report.situations), "situation"),
                            report.faults.empty()
                                ? no_fault
                                : pen(Tint::Red, counted(std::ssize(report.faults), "fault")));
}

void print_probe_json(const probe::Report& report) {
  JsonObjectText object;
  const Json start = board_members(report.board);
  object.member("board", start["board"]);
  object.member("board_legend", start["legend"]);
  object.member("keys", report.keys);
  object.member("start_keys", report.start_keys);
  object.member("legend", report.legend);
  object.member("rules", report.rules);
  object.member("assumed", Json{{"rules", report.assumed_rules},
                                {"legend", assumed_legend_of(report)},
                                {"flags", flags_to_give(report)}});
  object.member("unknown_tiles", report.unknown_tiles);
  object.member("notes", report.notes);
  object.member("longer_run", gains_of_a_longer_run(report));
  object.member("finished", !report.is_cut_short);
  object.member("starts", report.starts);
  object.member("inputs", report.inputs);
  object.begin_array("levels");
  for (const probe::ProbedLevel& level : report.levels)
    object.element(
        with_boards({{"number", level.number}, {"keys", level.keys}}, {{"board", level.board}}));
  object.begin_array("situations");
  for (const probe::SituationResult& situation : report.situations) {
    object.element({{"name", situation.name},
                    {"direction", situation.direction ? name_of(*situation.direction) : ""},
                    {"reached", situation.coverage == probe::Coverage::Reached},
                    {"status", kCoverageNames[static_cast<int>(situation.coverage)]},
                    {"fault", situation.fault ? Json(*situation.fault) : Json()}});
  }
  for (const auto& [key, faults] :
       {std::pair("faults", &report.faults), std::pair("questions", &report.questions)}) {
    object.begin_array(key);
    for (const probe::GameFault& fault : *faults) {
      object.element(with_boards({{"kind", fault.kind},
                                  {"message", fault.message},
                                  {"situation", fault.situation},
                                  {"trials", fault.trials},
                                  {"cause", fault.cause},
                                  {"moves", move_names(fault)},
                                  {"keys", fault.keys},
                                  {"cells", json_of(fault.cells)},
                                  {"level_number", fault.level > 0 ? Json(fault.level) : Json()},
                                  {"output", fault.output}},
                                 {{"level", fault.frames.front()},
                                  {"before", fault.before()},
                                  {"expected", fault.expected},
                                  {"actual", fault.actual}}));
    }
  }
  print(object.finish());
}

std::string failure_text(const screen::ProbeFailure& failure) {
  std::string text;
  if (!failure.screen.empty()) {
    const auto first = std::ranges::find_if_not(failure.screen, &std::string::empty);
    text += "  Its screen:\n" + quoted_lines({first, failure.screen.end()});
  }
  if (!failure.tried.empty()) text += "  Tried:\n";
  for (const std::string& attempt : failure.tried) text += fmt::format("    {}\n", attempt);
  for (const screen::Remedy remedy : failure.remedies)
    text += fmt::format("  {}\n", kRemedies[static_cast<int>(remedy)]);
  return text;
}

}  // namespace sokoscope
