#include "tools/cli/reports/trace_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/trace_advice.h"

namespace sokoscope {
namespace {

constexpr int kFaultsInFull = 3;
constexpr int kFaultsListed = kFaultsInFull + 20;

Grid grid_before(const trace::Trace& trace, const trace::Fault& fault) {
  const bool is_a_start = trace.input_at(fault.frame) == Input::NewLevel;
  return is_a_start && fault.kind != trace::FaultKind::WallChanged ? Grid()
                                                                   : trace.grid_at(fault.frame - 1);
}

}  // namespace

std::string labelled(std::string_view label, Tint tint, std::string_view sentences,
                     const Pen& pen) {
  constexpr std::size_t kWidth = 80;
  std::string text = "  " + pen(tint, label);
  std::size_t column = 2 + label.size();
  for (const std::string_view word : split(sentences, ' ')) {
    if (column + 1 + word.size() > kWidth) {
      text += "\n   ";
      column = 3;
    }
    text.append(" ").append(word);
    column += 1 + word.size();
  }
  return text + '\n';
}

TraceText::TraceText(std::string_view file, bool shows_all)
    : file_(printable(file)), shows_all_(shows_all) {}

std::string TraceText::more(const trace::Trace& trace) {
  std::string text;
  for (; shown_ < trace.faults().size(); ++shown_) text += describe(trace, trace.faults()[shown_]);
  return text;
}

std::string TraceText::describe(const trace::Trace& trace, const trace::Fault& fault) {
  const int count = ++counts_[static_cast<int>(fault.kind)];
  if (!shows_all_ && count > kFaultsListed) return {};
  const std::string_view input = name_of(trace.input_at(fault.frame));
  std::string text = fmt::format(
      "{} {} frame {}{}{}: {} {}\n", pen_(Tint::Bold, fmt::format("{}:{}:1:", file_, fault.line)),
      pen_(Tint::Red, "error:"), fault.frame, input.empty() ? "" : ", ", input, fault.message,
      pen_(Tint::Dim, fmt::format("[{}]", name_of(fault.kind))));
  if (!shows_all_ && count > kFaultsInFull) return text;
  const Grid actual = trace.grid_at(fault.frame);
  text += boards_side_by_side({{"before", grid_before(trace, fault)},
                               {"expected", fault.expected == actual ? Grid() : fault.expected},
                               {"actual", actual}},
                              fault.cells, pen_);
  text += labelled("Likely cause:", Tint::Blue, fault.cause, pen_);
  if (!fault.advice.empty())
    text += labelled("Note:", Tint::Yellow, advice_with_flags(fault), pen_);
  return text + '\n';
}

std::string TraceText::summary(const trace::Trace& trace) const {
  std::string text = tally(trace);
  for (const trace::Unchecked& unchecked : trace.unchecked()) {
    const std::string advice = advice_with_flags(unchecked);
    text += labelled("Not checked:", Tint::Yellow,
                     unchecked.message() + (advice.empty() ? "" : " " + advice), pen_);
  }
  return text;
}

std::string TraceText::tally(const trace::Trace& trace) const {
  const std::string frames = counted(trace.frame_count(), "frame");
  if (trace.faults().empty()) return fmt::format("{}, {}\n", frames, pen_(Tint::Green, "no fault"));
  std::string kinds;
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
    if (counts_[kind] == 0) continue;
    kinds += fmt::format("{}{} {}", kinds.empty() ? "" : ", ", grouped(counts_[kind]),
                         trace::kFaultNames[kind]);
  }
  const bool has_more = !shows_all_ && std::ranges::max(counts_) > kFaultsInFull;
  return fmt::format("{}, {}: {}{}\n", frames,
                     pen_(Tint::Red, counted(std::ssize(trace.faults()), "fault")), kinds,
                     has_more ? "; --all shows each in full" : "");
}

void print_trace_json(const trace::Trace& trace) {
  JsonObjectText object;
  object.member("frames", trace.frame_count());
  object.member("notes", trace.notes());
  nlohmann::ordered_json unchecked = nlohmann::ordered_json::array();
  for (const trace::Unchecked& each : trace.unchecked()) {
    unchecked.push_back({{"kind", name_of(each.kind)},
                         {"count", each.count},
                         {"line", each.line},
                         {"message", each.message()},
                         {"advice", advice_with_flags(each)}});
  }
  object.member("unchecked", unchecked);
  object.begin_array("faults");
  for (const trace::Fault& fault : trace.faults()) {
    object.element(with_boards({{"frame", fault.frame},
                                {"line", fault.line},
                                {"kind", name_of(fault.kind)},
                                {"message", fault.message},
                                {"cells", json_of(fault.cells)},
                                {"cause", fault.cause},
                                {"advice", advice_with_flags(fault)},
                                {"move", name_of(trace.input_at(fault.frame))}},
                               {{"before", grid_before(trace, fault)},
                                {"expected", fault.expected},
                                {"actual", trace.grid_at(fault.frame)}}));
    print(object.take());
  }
  print(object.finish());
}

}  // namespace sokoscope
