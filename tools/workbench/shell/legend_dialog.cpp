#include "tools/workbench/shell/legend_dialog.h"

#include <fmt/format.h>

#include <sstream>

#include "core/format/formats.h"
#include "core/trace/reader.h"

namespace sokoscope {

LegendDialog filled_in(LegendDialog dialog, const Legend& legend) {
  // The preview is read again at every key.
  constexpr std::size_t kMostPreviewBytes = 1 << 18;
  const Format* format = format_of_file(dialog.options.file_name);
  const bool can_be_cut =
      dialog.trace || format == nullptr || format->pack_format == PackFormat::Text;
  if (dialog.text.size() > kMostPreviewBytes && can_be_cut) {
    dialog.text.resize(dialog.text.rfind('\n', kMostPreviewBytes) + 1);
  }
  const Legend given = legend.empty() ? *Legend::parse(kExampleLegend) : legend;
  dialog.values = values_by_kind(dialog.fitting.empty() ? given : dialog.fitting[0]);
  return dialog;
}

std::array<std::string, kCellKinds.size()> values_by_kind(const Legend& legend) {
  std::array<std::string, kCellKinds.size()> values;
  for (std::size_t kind = 0; kind < kCellKinds.size(); ++kind) {
    for (const Legend::Entry& entry : legend.entries()) {
      if (entry.flags == kCellKinds[kind].flags)
        values[kind] += (values[kind].empty() ? "" : " ") + entry.value;
    }
  }
  return values;
}

Result<Legend> legend_of(const LegendDialog& dialog) {
  // It may say more than the fields do: which floor is outside.
  for (const Legend& legend : dialog.fitting) {
    if (values_by_kind(legend) == dialog.values) return legend;
  }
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
  if (std::optional<trace::TraceOptions> options = dialog.trace) {
    options->legend = *legend;
    const Result<trace::Trace> trace = trace::read_trace(dialog.text, *options);
    if (!trace) return trace.error();
    return trace->grid_at(0);
  }
  ReadOptions options = dialog.options;
  options.legend = *legend;
  const Result<Pack> pack = read_pack(dialog.text, options);
  if (!pack) return pack.error();
  if (pack->levels.empty()) return pack->why_empty;
  return pack->levels.front().grid;
}

}  // namespace sokoscope
