#include "tools/app/probe/html_report.h"

#include <fmt/format.h>

#include "core/format/layers/packed_bytes.h"
#include "core/format/slc/slc.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/output.h"
#include "tools/picture/tile_map.h"

namespace sokoscope {
namespace {

constexpr std::string_view kProbePageHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none';style-src 'unsafe-inline';img-src data:">
<title>Sokoscope probe</title>
<style>
:root{color-scheme:light dark}
body{margin:0 auto;max-width:1180px;padding:24px;font:15px/1.45 Inter,system-ui,sans-serif;
overflow-wrap:anywhere}
section{border:1px solid #8885;border-radius:10px;padding:0 16px 12px;margin:16px 0}
h2{font-size:17px}p{margin:4px 0}pre{overflow:auto}figure{margin:0}
.row{display:flex;flex-wrap:wrap;gap:16px;margin:12px 0;align-items:end}
img{display:block;max-width:350px;max-height:320px}.tiles img{width:64px;image-rendering:pixelated}
figcaption,footer{opacity:.7;font-size:13px}.bad{color:#d8423f}.doubt{color:#b07c10}
</style>
</head>
<body>
)";

constexpr int kReportBoardSide = 350;
constexpr int kReportTileSide = 40;

std::string figure_of(const Image& image, std::string_view caption) {
  return fmt::format(
      "<figure><img alt=\"{0}\" src=\"data:image/png;base64,{1}\"><figcaption>{0}</figcaption>"
      "</figure>\n",
      xml_escaped(caption), to_base64(encode_png(image)));
}

/// The game's own picture if there is one, or else the board as it was read.
std::string figure_of(const Screenshot& picture, const Grid& grid, std::string_view caption) {
  if (picture) return figure_of(*picture, caption);
  if (grid.empty()) return {};
  return figure_of(
      draw_thumbnail(grid, kReportBoardSide, kReportBoardSide, kReportTileSide, kDarkPalette),
      caption);
}

std::string line_of(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("<p><b>{}</b> {}</p>\n", label, xml_escaped(text));
}

std::string preformatted(const std::vector<std::string_view>& lines) {
  std::string text;
  for (const std::string_view line : lines) append_line(text, xml_escaped(line));
  return text.empty() ? text : "<pre>" + text + "</pre>\n";
}

std::string section_of(const probe::Report& report, const probe::GameFault& fault) {
  std::vector<std::string_view> moves;
  moves.reserve(fault.moves.size());
  for (const Input input : fault.moves) moves.push_back(name_of(input));
  return fmt::format("<section>\n<h2><span class=\"{}\">{}</span> {}</h2>\n",
                     fault.kind == probe::kQuestion ? "doubt" : "bad", fault.kind,
                     xml_escaped(fault.message)) +
         line_of("Level:", report.levels.size() > 1 ? std::to_string(fault.level) : "") +
         line_of("When:", fault.when()) + line_of("Moves:", fmt::to_string(fmt::join(moves, " "))) +
         line_of("Keys:", trimmed(report.start_keys + " " + fault.keys)) + "<div class=\"row\">\n" +
         figure_of(fault.picture_before, fault.before(), "before") +
         figure_of(nullptr, fault.expected, "expected") +
         figure_of(fault.picture_after, fault.actual, "after") + "</div>\n" +
         preformatted(split(fault.output, '\n')) + line_of("Other trials:", fault.trials) +
         line_of("Likely cause:", fault.cause) + "</section>\n";
}

std::string findings_in(const probe::Report& report) {
  const std::string_view why = why_unproven(report);
  std::string text = fmt::format(
      "<h1>{}</h1>\n", !report.faults.empty() ? counted(std::ssize(report.faults), "fault")
                       : why.empty()          ? "No fault"
                                              : fmt::format("No fault, but {}", why));
  const auto reached = std::ranges::count(report.situations, probe::Coverage::Reached,
                                          &probe::SituationResult::coverage);
  text +=
      line_of("Situations reached:", fmt::format("{} of {}", reached, report.situations.size())) +
      line_of("Rules that were assumed:", report.assumed_rules) +
      line_of("Tiles that were assumed:", assumed_legend_of(report)) +
      line_of("Not checked:", unknown_tiles_in_words(report)) +
      line_of("More time would add:", gain_of_more_time(report));
  for (const std::string& note : report.notes) text += line_of("Note:", note);
  for (const probe::GameFault& fault : report.faults) text += section_of(report, fault);
  for (const probe::GameFault& question : report.questions) text += section_of(report, question);
  return text;
}

std::string learning_in(const ProbeOutcome& outcome) {
  const pixels::TileSheet& sheet = outcome.sheet;
  std::string text = "<section>\n<h2>What was learned</h2>\n<div class=\"row\">\n" +
                     figure_of(sheet.picture, {}, "the game's start");
  if (outcome.report) text += figure_of(nullptr, outcome.report->board, "as it was read");
  text +=
      preformatted({sheet.rows.begin(), sheet.rows.end()}) + "</div>\n<div class=\"row tiles\">\n";
  for (const pixels::NamedTile& tile : sheet.tiles) text += figure_of(tile.image, tile.caption());
  text += "</div>\n";
  if (const auto& report = outcome.report) {
    text += line_of("Start keys:", report->start_keys) + line_of("Keys:", report->keys) +
            line_of("Legend:", report->legend);
  }
  return text + preformatted({outcome.failure.screen.begin(), outcome.failure.screen.end()}) +
         "</section>\n";
}

}  // namespace

Result<> save_html_report(const ProbeOutcome& outcome, const std::filesystem::path& path) {
  const std::string findings = outcome.report ? findings_in(*outcome.report)
                                              : "<h1>The game was not understood</h1>\n" +
                                                    line_of("Why:", outcome.failure.error.text());
  return write_output(path,
                      fmt::format("{}{}{}<footer>Sokoscope probe</footer>\n</body>\n</html>\n",
                                  kProbePageHead, findings, learning_in(outcome)),
                      Purpose::Report);
}

}  // namespace sokoscope
