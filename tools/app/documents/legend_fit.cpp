#include "tools/app/documents/legend_fit.h"

#include <map>
#include <set>

#include "core/legend/inference.h"
#include "core/legend/usual_symbols.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/search/file_roles.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostLegendsListed = 6;

bool needs_legend(const FirstReading& reading) {
  if (!reading.file) return reading.file.error().kind == ErrorKind::NeedsLegend;
  return !is_readme(reading.path) && may_need_legend(*reading.file->pack);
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
    reading.refused_text = reading.text();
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

/// A file that needs a legend, with the grids that it has whatever their values mean.
struct NeedyFile {
  FirstReading* reading = nullptr;
  LegendInference grids;
  ValueCensus census;
};

using NeedyFiles = std::vector<const NeedyFile*>;

/// Nearly all cells of `file` have values of `model`, and so has the commonest cell of that.
bool shares_values(const NeedyFile& file, const NeedyFile& model) {
  int cells = 0;
  int shared = 0;
  for (const auto& [value, count] : file.census) {
    cells += count.cells;
    shared += model.census.contains(value) ? count.cells : 0;
  }
  const auto commonest = std::ranges::max_element(
      model.census, {}, [](const auto& each) { return each.second.cells; });
  return shared * 3 >= cells * 2 && file.census.contains(commonest->first);
}

/// As `1.level` and `2.level` are, though one may be mostly of a value that the other lacks.
bool is_of_one_series(const NeedyFile& a, const NeedyFile& b) {
  constexpr int kFewestValues = 3;
  const auto is_shared = [&](const auto& each) { return b.census.contains(each.first); };
  return series_of(a.reading->path) == series_of(b.reading->path) &&
         std::ranges::count_if(a.census, is_shared) >= kFewestValues;
}

/// A game's tables of sprites or colours must not have a say in the legend of its levels. Files
/// with no grid, as broken levels may be, go with the largest family.
std::vector<NeedyFiles> families_of(const std::vector<NeedyFile>& files) {
  std::vector<NeedyFiles> families;
  NeedyFiles without_grid;
  for (const NeedyFile& file : files) {
    const auto family = std::ranges::find_if(families, [&](const NeedyFiles& each) {
      return !file.census.empty() &&
             (shares_values(file, *each[0]) || shares_values(*each[0], file) ||
              is_of_one_series(file, *each[0]));
    });
    (file.census.empty()        ? without_grid
     : family == families.end() ? families.emplace_back()
                                : *family)
        .push_back(&file);
  }
  std::ranges::stable_sort(families, std::greater(), &NeedyFiles::size);
  if (families.empty()) families.emplace_back();
  families[0].insert(families[0].end(), without_grid.begin(), without_grid.end());
  return families;
}

bool is_by_code(const Legend& legend) {
  constexpr int kFewestKinds = 3;
  return std::ranges::count(legend.entries(), Legend::Source::Code, &Legend::Entry::source) >=
         kFewestKinds;
}

/// False, and no file is changed, where no legend makes more of them.
bool fit_together(const NeedyFiles& files, const GameCode& code) {
  LegendInference inference;
  for (const NeedyFile* file : files) inference.add(file->grids);
  std::vector<Legend> legends = inference.legends(code);
  if (legends.empty()) return false;
  legends.resize(std::min(legends.size(), kMostLegendsListed));

  std::vector<Result<LevelFile>> again;
  bool helps = is_by_code(legends[0]);
  for (const NeedyFile* file : files) {
    again.push_back(file->reading->read_by(legends[0]));
    helps |= playable_levels(again.back()) > playable_levels(file->reading->file);
  }
  if (!helps) return false;
  for (std::size_t index = 0; index < files.size(); ++index) {
    FirstReading& reading = *files[index]->reading;
    Result<LevelFile>& file = again[index];
    // A file whose levels are all broken is still in the legend of the others.
    if (!file || file->pack->levels.empty() || file->pack->legend.empty() ||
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
  return true;
}

/// Where the family has no legend, the files of one kind in one folder may have.
void fit_family(const NeedyFiles& family, const GameCode& code) {
  if (fit_together(family, code)) return;
  std::map<std::filesystem::path, NeedyFiles> by_kind;
  for (const NeedyFile* file : family) {
    const std::filesystem::path& path = file->reading->path;
    by_kind[path.parent_path() / extension_of(path)].push_back(file);
  }
  for (const auto& [kind, files] : by_kind) {
    if (by_kind.size() > 1 && fit_together(files, code)) continue;
    for (const NeedyFile* file : files) say_that_none_fits(*file->reading);
  }
}

std::string cited_name(const std::filesystem::path& path) {
  return path.lexically_normal().generic_string();
}

/// The smallest files first, up to a limit: what is larger is mostly other people's code.
GameCode code_of(std::span<const std::filesystem::path> paths) {
  constexpr std::uintmax_t kLargestFile = 256 << 10;
  constexpr std::uintmax_t kMostBytes = 8 << 20;
  // Files that are named for what we ask about come before all others.
  std::set<std::tuple<bool, std::uintmax_t, std::filesystem::path>> ordered;
  for (const std::filesystem::path& path : paths) {
    const std::string name = lower_case(path.filename().string());
    const bool is_telling = std::ranges::any_of(
        split("level map tile board grid cell stage game soko const load pars factory main", ' '),
        [&](std::string_view word) { return name.find(word) != std::string::npos; });
    ordered.emplace(!is_telling, stamp_of(path).size, path);
  }
  GameCode code;
  std::uintmax_t bytes = 0;
  for (const auto& [is_other, size, path] : ordered) {
    if (size > kLargestFile || (bytes += size) > kMostBytes) continue;
    Result<std::string> read = read_bytes(path);
    const Result<DecodedText> text = read ? decode(std::move(*read), {}, {}) : read.error();
    if (text) code.add(text->text, cited_name(path));
  }
  return code;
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

DecodedText FirstReading::text() const {
  return file ? DecodedText{file->pack->text, file->encoding} : refused_text;
}

Result<LevelFile> FirstReading::read_by(const Legend& legend) const {
  ReadOptions with_legend = options;
  with_legend.legend = legend;
  return parse_level_file(path, text(), with_legend);
}

void FirstReading::read_again_by(const Legend& legend) {
  file = read_by(legend);
  if (file) file->has_inferred_legend = !legend.empty();
}

bool FirstReading::is_left_to_us() const {
  return infers_legend && file && !file->pack->levels.empty() && !file->is_replay() &&
         format_of(*file->pack).reads_with_legend;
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

void fit_legend(std::span<FirstReading> readings,
                std::span<const std::filesystem::path> source_files) {
  std::vector<NeedyFile> needy;
  for (FirstReading& reading : readings) {
    if (!needs_legend(reading)) continue;
    NeedyFile& file = needy.emplace_back(NeedyFile{&reading});
    file.grids.add(reading.text().text, reading.options, cited_name(reading.path));
    file.census = file.grids.census();
  }
  if (needy.empty() && std::ranges::none_of(readings, &FirstReading::is_left_to_us)) return;
  const GameCode code = code_of(source_files);
  for (const NeedyFiles& family : families_of(needy)) fit_family(family, code);
  if (source_files.empty()) return;
  for (FirstReading& reading : readings) {
    if (!reading.is_left_to_us() || !reading.file->pack->legend.empty()) continue;
    const Legend guesses = contradicted_symbols(*reading.file->pack, code);
    if (guesses.empty()) continue;
    // A level of coordinates has no symbols.
    const Result<LevelFile> doubted = reading.read_by(guesses);
    const auto has_guess = [](const Level& level) {
      return std::ranges::count(level.source.doubts, Doubt::Kind::Guess, &Doubt::kind) > 0;
    };
    if (doubted && std::ranges::any_of(doubted->pack->levels, has_guess))
      reading.read_again_by(guesses);
  }
}

}  // namespace sokoscope
