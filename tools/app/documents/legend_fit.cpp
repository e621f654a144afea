#include "tools/app/documents/legend_fit.h"

#include <map>
#include <set>

#include "core/format/reading/stated_rules.h"
#include "core/legend/inference.h"
#include "core/model/region.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/host/paths.h"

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

/// A game's tables of sprites or colours must not have a say in the legend of its levels. Files
/// with no grid, as broken levels may be, go with the largest family.
std::vector<NeedyFiles> families_of(const std::vector<NeedyFile>& files) {
  std::vector<NeedyFiles> families;
  NeedyFiles without_grid;
  for (const NeedyFile& file : files) {
    const auto family = std::ranges::find_if(families, [&](const NeedyFiles& each) {
      return shares_values(file, *each[0]) ||
             (!file.census.empty() && shares_values(*each[0], file));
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
    again.push_back(read_by(*file->reading, legends[0]));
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

/// It has levels, of which the user has not said how to read them.
bool is_left_to_us(const FirstReading& reading) {
  return reading.infers_legend && reading.file && !reading.file->pack->levels.empty() &&
         !reading.file->is_replay() && format_of(*reading.file->pack).reads_with_legend;
}

void read_again_by(FirstReading& reading, const Legend& legend) {
  reading.file = read_by(reading, legend);
  if (reading.file) reading.file->has_inferred_legend = !legend.empty();
}

/// One level that lets the player out has a hole in its wall. Where most of a game's do, or its few
/// have hardly any walls, the game stops the player at the edge.
bool have_no_walls_around(const std::vector<FirstReading*>& readings) {
  constexpr int kFewestForMajority = 3;
  int levels = 0;
  int open = 0;
  int bare = 0;
  for (const FirstReading* reading : readings) {
    for (const Level& level : reading->file->pack->levels) {
      const Grid& grid = level.grid;
      if (grid.count(kPlayer) == 0 || grid.rules.edge == EdgeRule::Wall) continue;
      const std::vector<bool> reach = flooded(grid, grid.find(kPlayer));
      const bool is_open =
          std::ranges::any_of(edge_of(grid), [&](Cell cell) { return reach[grid.index_of(cell)]; });
      ++levels;
      open += is_open;
      bare += is_open && grid.count(kWall) < grid.height() + grid.width();
    }
  }
  return (levels >= kFewestForMajority ? open : bare) * 2 > levels;
}

void close_edges(std::span<FirstReading> readings) {
  std::map<std::string, std::vector<FirstReading*>> by_legend;
  for (FirstReading& reading : readings) {
    if (is_left_to_us(reading)) by_legend[reading.file->pack->legend.text()].push_back(&reading);
  }
  for (const auto& [legend, game] : by_legend) {
    if (!have_no_walls_around(game)) continue;
    for (FirstReading* reading : game) {
      reading->options.project_rules = merged_rules("edge=wall", reading->options.project_rules);
      const Pack& pack = *reading->file->pack;
      read_again_by(*reading, reading->file->has_inferred_legend ? Legend(pack.legend) : Legend());
    }
  }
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

void fit_legend(std::span<FirstReading> readings,
                std::span<const std::filesystem::path> source_files) {
  std::vector<NeedyFile> needy;
  for (FirstReading& reading : readings) {
    if (!needs_legend(reading)) continue;
    NeedyFile& file = needy.emplace_back(NeedyFile{&reading});
    file.grids.add(text_of(reading).text, reading.options, cited_name(reading.path));
    file.census = file.grids.census();
  }
  if (needy.empty() && std::ranges::none_of(readings, is_left_to_us)) return;
  const GameCode code = code_of(source_files);
  for (const NeedyFiles& family : families_of(needy)) fit_family(family, code);
  if (source_files.empty()) return;
  for (FirstReading& reading : readings) {
    if (!is_left_to_us(reading) || !reading.file->pack->legend.empty()) continue;
    const Legend guesses = contradicted_symbols(*reading.file->pack, code);
    if (guesses.empty()) continue;
    // A level of coordinates has no symbols.
    const Result<LevelFile> doubted = read_by(reading, guesses);
    const auto has_guess = [](const Level& level) {
      return std::ranges::count(level.source.doubts, Doubt::Kind::Guess, &Doubt::kind) > 0;
    };
    if (doubted && std::ranges::any_of(doubted->pack->levels, has_guess))
      read_again_by(reading, guesses);
  }
  close_edges(readings);
}

}  // namespace sokoscope
