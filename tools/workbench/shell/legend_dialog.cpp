#include "tools/workbench/shell/legend_dialog.h"

#include <fmt/format.h>

#include <sstream>

#include "core/debug/trace/reader.h"
#include "core/format/pack.h"

namespace sokoscope {

LegendDialog filled_in(LegendDialog dialog, const Legend& legend) {
  // The preview is read again at every key.
  constexpr std::size_t kMostPreviewBytes = 1 << 18;
  if (dialog.text.size() > kMostPreviewBytes) {
    dialog.text.resize(dialog.text.rfind('\n', kMostPreviewBytes) + 1);
  }
  const Legend first = legend.empty() ? *Legend::parse(kExampleLegend) : legend;
  for (std::size_t kind = 0; kind < kCellKinds.size(); ++kind) {
    for (const Legend::Entry& entry : first.entries()) {
      if (entry.flags != kCellKinds[kind].flags) continue;
      dialog.values[kind] += (dialog.values[kind].empty() ? "" : " ") + entry.value;
    }
  }
  return dialog;
}

Result<Legend> legend_of(const LegendDialog& dialog) {
  std::vector<std::string> entries;
  for (std::size_t kind = 0; kind < kCellKinds.size(); ++kind) {
    std::istringstream values(dialog.values[kind]);
    for (std::string value; values >> value;) {
      entries.push_back(fmt::format("{}={}", kCellKinds[kind].name, value));
    }
  }
  if (entries.empty()) return Legend{};
  return Legend::parse(fmt::format("{}", fmt::join(entries, ",")));
}

Result<Grid> preview_of(const LegendDialog& dialog) {
  const Result<Legend> legend = legend_of(dialog);
  if (!legend) return legend.error();
  if (std::optional<TraceOptions> options = dialog.trace) {
    options->legend = *legend;
    const Result<Trace> trace = read_trace(dialog.text, *options);
    if (!trace) return trace.error();
    return trace->grid_at(0);
  }
  const Result<Pack> pack = read_pack(dialog.text, {*legend});
  if (!pack) return pack.error();
  if (pack->levels.empty()) return pack->why_empty;
  return pack->levels.front().grid;
}

}  // namespace sokoscope
