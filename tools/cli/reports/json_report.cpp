#include <cmath>
#include <nlohmann/json.hpp>

#include "core/format/moves/actions.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/outcome.h"
#include "tools/cli/reports/review_report.h"
#include "tools/cli/reports/search_report.h"

namespace sokoscope {
namespace {

Json finding_json(const Outcome& outcome, const Problem& problem) {
  Json finding{{"rule", problem.rule},
               {"severity", name_of(problem.severity)},
               {"file", outcome.path_of(problem.file)},
               {"level", problem.level ? Json(problem.level->index + 1) : Json()},
               {"line", problem.place.line},
               {"column", problem.place.column},
               {"message", problem.message},
               {"cells", json_of(problem.cells)}};
  if (problem.level) finding["title"] = outcome.files.level(*problem.level).title;
  if (problem.level && problem.level->file != problem.file) {
    finding["level_file"] = outcome.path_of(problem.level->file);
  }
  if (problem.move > 0) finding["move"] = problem.move;
  add_evidence(outcome, problem.evidence, finding);
  return finding;
}

Json result_json(const Outcome& outcome, const LevelResult& result) {
  const bool is_solved = result.status == Status::Solved;
  return {{"file", outcome.path_of(result.level.file)},
          {"level", result.level.index + 1},
          {"title", outcome.files.level(result.level).title},
          {"status", name_of(result.status)},
          {"solution", is_solved ? Json(result.solution) : Json()},
          {"moves", is_solved ? Json(move_count(result.solution)) : Json()},
          {"pushes", is_solved ? Json(result.pushes) : Json()},
          {"nodes", result.nodes},
          {"seconds", std::round(result.seconds * 1e6) / 1e6},
          {"stored", result.is_stored},
          {"reason", is_solved ? Json() : Json(result.reason)}};
}

}  // namespace

std::string json_report(const Outcome& outcome) {
  const Report& report = outcome.report;
  JsonObjectText json;
  if (outcome.has_findings) {
    json.member("levels", report.levels);
    json.member("solutions_verified", report.solutions_verified);
    json.begin_array("findings");
    for (const Problem& problem : report.problems) json.element(finding_json(outcome, problem));
  }
  if (outcome.has_results) {
    json.begin_array("results");
    for (const LevelResult& result : report.results) json.element(result_json(outcome, result));
  }
  if (outcome.is_review) {
    json.begin_array("reviews");
    for (const LevelReview& review : report.reviews) json.element(review_json(outcome, review));
  }
  if (outcome.repairs) {
    json.begin_array("fixes");
    for (const LevelRepair& repair : *outcome.repairs) {
      json.element({{"file", outcome.path_of(repair.level.file)},
                    {"level", repair.level.index + 1},
                    {"kind", repair.kind},
                    {"safe", repair.is_made},
                    {"message", repair.message}});
    }
  }
  if (outcome.stored) add_store_json(outcome.files, *outcome.stored, json);
  if (outcome.diff) json.member("diff", *outcome.diff);
  if (outcome.search != nullptr) add_search_json(outcome.files, *outcome.search, json);
  json.member("interrupted", report.interrupted);
  json.member("errors", json_of(outcome.errors));
  return json.finish();
}

}  // namespace sokoscope
