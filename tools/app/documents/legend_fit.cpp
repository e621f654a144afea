#include "tools/app/documents/legend_fit.h"

#include "core/legend/inference.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostLegendsListed = 6;

bool needs_legend(const FirstReading& reading) {
  if (!reading.file) return reading.file.error().kind == ErrorKind::NeedsLegend;
  return !is_accompanying_text(reading.path) && may_need_legend(*reading.file->pack);
}

DecodedText text_of(const FirstReading& reading) {
  return reading.file ? DecodedText{reading.file->pack->text, reading.file->encoding}
                      : reading.refused_text;
}

Result<LevelFile> read_by(const FirstReading& reading, const Legend& legend) {
  ReadOptions options = reading.options;
  options.legend = legend;
  return parse_level_file(reading.path, text_of(reading), options);
}

std::ptrdiff_t playable_levels(const Result<LevelFile>& file) {
  return file ? std::ranges::count_if(file->pack->levels, is_playable_as_read) : 0;
}

std::string one_a_line(const std::vector<Legend>& legends) {
  std::string lines;
  for (const Legend& legend : legends) append_line(lines, legend.text());
  return lines;
}

void suggest(FirstReading& reading, const std::vector<Legend>& legends) {
  reading.fitting = legends;
  const std::string suggestion = one_a_line(legends);
  if (reading.infers_legend) {
    reading.refused_text = text_of(reading);
    reading.file = in_file(ambiguous_legends(legends), reading.path);
  } else if (!reading.file) {
    Error error = reading.file.error();
    error.suggestion = suggestion;
    reading.file = std::move(error);
  } else if (reading.file->pack->levels.empty()) {
    Pack pack = *reading.file->pack;
    pack.why_empty = {"no board is in the usual symbols",
                      pack.why_empty.place,
                      {},
                      ErrorKind::ForeignSymbols,
                      suggestion};
    reading.file->pack = std::make_shared<const Pack>(std::move(pack));
  } else {
    reading.file->suggested_legends = suggestion;
  }
}

void say_that_none_fits(FirstReading& reading) {
  if (reading.file || !reading.infers_legend) return;
  Error error = reading.file.error();
  error.message +=
      ", and no legend makes levels of it with walls around one player and as many boxes as goals";
  reading.file = std::move(error);
}

}  // namespace

FirstReading FirstReading::of(std::filesystem::path path, Result<DecodedText> text,
                              ReadOptions options) {
  FirstReading reading{std::move(path), std::move(options)};
  reading.file = text ? parse_level_file(reading.path, *text, reading.options) : text.error();
  if (!reading.file && reading.file.error().file.empty())
    reading.file = in_file(reading.file.error(), reading.path);
  if (text && !reading.file) reading.refused_text = std::move(*text);
  return reading;
}

Error ambiguous_legends(const std::vector<Legend>& legends) {
  return {.message = "several legends fit equally well",
          .kind = ErrorKind::AmbiguousLegend,
          .suggestion = one_a_line(legends)};
}

std::vector<Legend> legends_of_log(std::string text) {
  LegendInference inference;
  inference.add(std::move(text), {});
  // Every move of a log tests the legend, so a wrong guess shows itself.
  std::vector<Legend> legends = inference.legends();
  for (Legend& legend : legends) legend = legend.confirmed();
  return legends;
}

void fit_legend(std::span<FirstReading> readings) {
  std::vector<FirstReading*> needy;
  LegendInference inference;
  for (FirstReading& reading : readings) {
    if (!needs_legend(reading)) continue;
    needy.push_back(&reading);
    inference.add(text_of(reading).text, reading.options);
  }
  if (needy.empty()) return;
  std::vector<Legend> legends = inference.legends();
  legends.resize(std::min(legends.size(), kMostLegendsListed));

  std::vector<Result<LevelFile>> again;
  bool helps = false;
  for (const FirstReading* reading : needy) {
    again.push_back(legends.empty() ? Error{} : read_by(*reading, legends[0]));
    helps |= playable_levels(again.back()) > playable_levels(reading->file);
  }
  for (std::size_t index = 0; index < needy.size(); ++index) {
    FirstReading& reading = *needy[index];
    Result<LevelFile>& file = again[index];
    // A file whose levels are all broken is still in the legend of the others.
    if (!helps || !file || file->pack->levels.empty() || file->pack->legend.empty() ||
        playable_levels(file) < playable_levels(reading.file) ||
        legends[0] == reading.options.legend) {
      say_that_none_fits(reading);
    } else if (reading.infers_legend && legends.size() == 1) {
      file->has_inferred_legend = true;
      reading.file = std::move(file);
    } else {
      suggest(reading, legends);
    }
  }
}

}  // namespace sokoscope
