#include "tools/workbench/trace/game_log.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/write.h"
#include "core/model/limits.h"

namespace sokoscope {
namespace {

Result<trace::TraceOptions> options_in(const Form::Fields& fields, trace::TraceOptions options) {
  const Result<Legend> legend = fields[0].text.empty() ? Legend{} : Legend::parse(fields[0].text);
  const Result<int> rows = fields[1].text.empty() ? 0 : number_in(fields[1], 1, kMaxSide);
  const Result<int> width = fields[2].text.empty() ? 1 : number_in(fields[2], 1, 16);
  const Result<int> undos = fields[3].text.empty() ? -1 : number_in(fields[3], 0, kMaxMoves);
  const Result<MoveSpelling> directions =
      fields[4].text.empty() ? MoveSpelling{} : MoveSpelling::parse(fields[4].text);
  const Result<Ruleset> rules = Ruleset().with(fields[5].text);
  if (!rules) return rules.error();
  if (!legend) return legend.error();
  if (!directions) return directions.error();
  for (const Result<int>* number : {&rows, &width, &undos}) {
    if (!*number) return number->error();
  }
  options.legend = *legend;
  options.rows = *rows;
  options.cell_width = *width;
  options.undo_limit = *undos >= 0 ? std::optional(*undos) : std::nullopt;
  options.directions = *directions;
  options.rules = *rules;
  options.hidden_goals = fields[6].is_on;
  return options;
}

}  // namespace

Form log_options_form(const std::string& name, const trace::TraceOptions& options,
                      std::function<void(const trace::TraceOptions&)> then) {
  const auto unless = [](int number, int usual) {
    return number == usual ? "" : std::to_string(number);
  };
  const auto submit = [options, then = std::move(then)](const Form::Fields& fields) -> Result<> {
    const Result<trace::TraceOptions> chosen = options_in(fields, options);
    if (!chosen) return chosen.error();
    then(*chosen);
    return {};
  };
  Form::Fields fields{
      {"Legend", options.legend.text(), "usual symbols, or floor=0,wall=1,…"},
      {"Rows per frame", unless(options.rows, 0), "only if nothing separates frames"},
      {"Cell width", unless(options.cell_width, 1), "1"},
      {"Undo limit", unless(options.undo_limit.value_or(-1), -1), "none"},
      {"Directions", options.directions.text(), "u, d, l, r, or up=w,down=s,left=a,right=d"},
      {"Rules", options.rules.text(), "classic, or win=all-goals,push=any"},
      {"Hidden goals: the game draws no goal under a box or the player", "", "",
       Field::Kind::Switch, options.hidden_goals}};
  return {"Read " + name, "Open", std::move(fields), submit};
}

std::string advice_with_field(const trace::TraceAdvice& advice) {
  using enum trace::TraceAdvice::Kind;
  const auto with = [&](const std::string& remedy) {
    return fmt::format("{}, {} in Log Options.", trace::condition_of(advice), remedy);
  };
  switch (advice.kind) {
    case UnknownSymbol:
      return with("add its meaning, such as goal=" + advice.value + ", to Legend");
    case FrameHeight:
      return with("set Rows per frame" + (advice.value.empty() ? "" : " to " + advice.value));
    case CellWidth: return with("set Cell width to " + advice.value);
    case HiddenGoals: return with("tick Hidden goals");
    case UndoLimit: return with("set Undo limit to " + advice.value);
    case Directions: return with("give them under Directions");
    case DottedFloor: return with("add the symbols, such as floor=.,goal=x, to Legend");
    case Rules: return with("add " + advice.value + " to Rules");
    case LevelLine: break;
  }
  return to_string(advice);
}

std::string repro_of(const trace::Trace& trace, int frame) {
  constexpr int kMostFrames = 50;
  const int last = std::max(frame, std::min(1, trace.last_frame()));
  const int first = std::max(0, last - kMostFrames + 1);
  std::string text;
  for (int each = first; each <= last; ++each) {
    const Input input = trace.input_at(each);
    if (each > first) text += '\n';
    if (each > first && input != Input::Unknown) text += fmt::format("move: {}\n", name_of(input));
    text += board_text(trace.grid_at(each));
  }
  return text;
}

}  // namespace sokoscope
