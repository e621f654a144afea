#include "tools/workbench/model/trace_dialog.h"

#include "core/model/limits.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

Result<> open_trace_by_form(Workbench& workbench, const std::filesystem::path& path,
                            const Form::Fields& fields) {
  TraceOptions options{.hidden_goals = fields[4].is_on};
  const Result<Legend> legend = fields[0].text.empty() ? Legend{} : Legend::parse(fields[0].text);
  const Result<int> rows = fields[1].text.empty() ? 0 : number_in(fields[1], 1, kMaxSide);
  const Result<int> width = fields[2].text.empty() ? 1 : number_in(fields[2], 1, 16);
  const Result<int> undos = fields[3].text.empty() ? -1 : number_in(fields[3], 0, kMaxMoves);
  if (!legend) return legend.error();
  for (const Result<int>* number : {&rows, &width, &undos}) {
    if (!*number) return number->error();
  }
  options.legend = *legend;
  options.rows = *rows;
  options.cell_width = *width;
  if (*undos >= 0) options.undo_limit = *undos;
  open(workbench, {.paths = {path}, .trace = options});
  return {};
}

}  // namespace

void ask_for_trace_options(Workbench& workbench, const std::filesystem::path& path) {
  const TraceOptions& last = workbench.opening.trace_options;
  const auto unless = [](int number, int usual) {
    return number == usual ? "" : std::to_string(number);
  };
  Form::Fields fields{{"Legend", last.legend.text(), "usual symbols, or floor=0,wall=1,…"},
                      {"Rows of a frame", unless(last.rows, 0), "only if nothing separates frames"},
                      {"Cell width", unless(last.cell_width, 1), "1"},
                      {"Undo limit", unless(last.undo_limit.value_or(-1), -1), "none"},
                      {"The game hides a goal under a box or the player", "", "",
                       Field::Kind::Switch, last.hidden_goals}};
  show_dialog(workbench, Form{"Read " + path.filename().string(), "Open", std::move(fields),
                              [path](Workbench& same, const Form::Fields& filled) {
                                return open_trace_by_form(same, path, filled);
                              }});
}

}  // namespace sokoscope
