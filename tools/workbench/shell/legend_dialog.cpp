#include "tools/workbench/shell/legend_dialog.h"

#include <fmt/format.h>

#include <sstream>

#include "core/format/formats.h"
#include "core/format/reading/guesses.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "core/trace/reader.h"

namespace sokoscope {

LegendDialog filled_in(LegendDialog dialog, const Legend& legend) {
  const Legend given = legend.empty() ? *Legend::parse(kExampleLegend) : legend;
  fill_in(dialog, dialog.fitting.empty() ? given : dialog.fitting[0]);
  // The preview is read again at every key. A guessed value may be anywhere in the text.
  constexpr std::size_t kMostPreviewBytes = 1 << 18;
  const Format* format = format_of_file(dialog.options.file_name);
  const bool can_be_cut = dialog.trace || format == nullptr || format->read == kSokFormat.read;
  if (dialog.text.size() > kMostPreviewBytes && can_be_cut && dialog.guesses.empty()) {
    dialog.text.resize(dialog.text.rfind('\n', kMostPreviewBytes) + 1);
  }
  return dialog;
}

void fill_in(LegendDialog& dialog, const Legend& legend) {
  dialog.values = values_by_kind(legend);
  dialog.labels = legend.labels();
  dialog.guesses = legend.entries();
  std::erase_if(dialog.guesses, [](const Legend::Entry& entry) { return !entry.is_guess(); });
  dialog.shown_guess = 0;
}

LegendDialog::Values values_by_kind(const Legend& legend) {
  LegendDialog::Values values;
  for (std::size_t kind = 0; kind < kCellKinds.size(); ++kind) {
    for (const Legend::Entry& entry : legend.entries()) {
      if (entry.flags == kCellKinds[kind].flags && !entry.is_guess())
        values[kind] += (values[kind].empty() ? "" : " ") + entry.value;
    }
  }
  for (const Legend::Entry& entry : legend.entries()) {
    if (!(entry.flags & kBeyondClassic) || entry.is_guess()) continue;
    values.back() += fmt::format("{}{}={}", values.back().empty() ? "" : ", ",
                                 kinds_text(entry.flags, legend.labels()), entry.value);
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
  if (!trimmed(dialog.values.back()).empty()) entries.push_back(dialog.values.back());
  const Result<Legend> typed = Legend::parse(fmt::format("{}", fmt::join(entries, ",")));
  if (!typed) return typed.error();
  return typed->before(Legend(dialog.guesses, dialog.labels));
}

Result<LegendPreview> preview_of(const LegendDialog& dialog) {
  const Result<Legend> legend = legend_of(dialog);
  if (!legend) return legend.error();
  if (std::optional<trace::TraceOptions> options = dialog.trace) {
    options->legend = *legend;
    const Result<trace::Trace> trace = trace::read_trace(dialog.text, *options);
    if (!trace) return trace.error();
    return LegendPreview{trace->grid_at(0)};
  }
  ReadOptions options = dialog.options;
  options.legend = *legend;
  const Result<Pack> pack = read_pack(dialog.text, options);
  if (!pack) return pack.error();
  if (pack->levels.empty()) return pack->why_empty;
  if (dialog.guesses.empty()) return LegendPreview{pack->levels.front().grid};

  const Legend::Entry& entry = *std::ranges::find(
      legend->entries(), dialog.guesses[dialog.shown_guess].value, &Legend::Entry::value);
  const std::string value = shortened(entry.value, 20);
  const std::vector<ValueUse> uses = uses_of_value(*pack, entry);
  if (uses.empty()) {
    return LegendPreview{
        pack->levels.front().grid, {}, fmt::format("No level of this file depends on {}.", value)};
  }
  const std::string_view advice =
      entry.is_guess() ? " That is a guess: type it into its field." : "";
  return LegendPreview{pack->levels[uses[0].level].grid, uses[0].cells,
                       fmt::format("Level {} shows {} as {}.{}", uses[0].level + 1, value,
                                   describe(entry.flags, legend->labels()), advice)};
}

}  // namespace sokoscope
