#include "tools/app/review/generate.h"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/format/formats.h"
#include "core/format/playtest/playtest.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/output.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/run_options.h"

namespace sokoscope {
namespace {

struct GenerateChoices {
  GeneratorRun run;
  LevelOrder order;
  bool has_size = false;
  std::optional<int> boxes;
  std::vector<std::string> unlike;
  std::string from;
  std::optional<int> level;
  std::string vary;
  std::vector<Cell> locked;
  LoadOptions reading;
  std::string output = "-";
  bool is_json = false;
};

/// Two whole numbers with `separator` between them.
std::optional<std::pair<int, int>> two_numbers(std::string_view text, char separator) {
  const std::vector<std::string_view> parts = split(text, separator);
  std::array<int, 2> numbers{};
  if (parts.size() != numbers.size()) return std::nullopt;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const std::string_view part = trimmed(parts[index]);
    const auto [end, error] =
        std::from_chars(part.data(), part.data() + part.size(), numbers[index]);
    if (error != std::errc() || end != part.data() + part.size() || numbers[index] < 0)
      return std::nullopt;
  }
  return std::pair(numbers[0], numbers[1]);
}

auto range_into(std::optional<FigureRange>& target,
                Result<FigureRange> (*parse)(std::string_view)) {
  return [&target, parse](const std::string& text) -> Result<> {
    const Result<FigureRange> range = parse(text);
    if (!range) return range.error();
    target = *range;
    return {};
  };
}

void declare_generating(Arguments& arguments, GenerateChoices& choices) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  GeneratorRun& run = choices.run;
  arguments.option({"--size", "WxH", "Columns and rows, with the outer walls; 10x10 by default"},
                   [&](const std::string& text) -> Result<> {
                     choices.has_size = true;
                     return choices.order.set_size(text);
                   });
  arguments.number({"--boxes", "N", "How many boxes; 4 by default"}, choices.boxes, 1);
  arguments.number({"--count", "N", "How many levels; 1 by default"}, run.count, 1,
                   kMostGeneratedLevels);
  arguments.number({"--seed", "N", "Another seed gives other levels; 1 by default"}, run.seed, 0,
                   kLargest);
  arguments.option({"--difficulty", "A..B", "Levels that rise through this range, such as 2..7"},
                   range_into(choices.order.difficulty, parse_difficulty_range));
  arguments.option({"--pushes", "A..B", "The same for the fewest pushes, such as 10..20"},
                   range_into(choices.order.pushes, parse_push_range));
  arguments.option({"--unlike", "PACK", "Make no copy or near copy of its levels; may be repeated"},
                   [&](const std::string& path) -> Result<> {
                     choices.unlike.push_back(path);
                     return {};
                   });
  arguments.text({"--from", "PACK", "Make variants of a level of this pack"}, choices.from);
  arguments.number({"--level", "N", "The level to vary, where the pack has several"}, choices.level,
                   1);
  arguments.choice({"--vary", "start|walls",
                    "Vary only where the boxes and the player start, or only the walls"},
                   choices.vary, {"start", "walls"});
  arguments.option(
      {"--lock", "ROW,COLUMN", "A cell that no variant changes; may be repeated"},
      [&](const std::string& text) -> Result<> {
        const auto cell = two_numbers(text, ',');
        if (!cell)
          return Error{fmt::format("\"{}\" is not a row and a column from 0, such as 3,4", text)};
        choices.locked.push_back({cell->first, cell->second});
        return {};
      });
  arguments.amount({"--time-limit", "S", "Seconds to spend on each level; no limit by default"},
                   run.budget.seconds.emplace());
  arguments.number({"--node-limit", "N",
                    fmt::format("Positions to search for each level; {} if there is no time limit",
                                grouped(kDefaultGeneratorNodes))},
                   run.budget.nodes, 1, kLargest);
  declare_jobs(arguments, run.jobs);
  arguments.text({"-o,--output", "OUT", "Write to this file, whose extension gives the format"},
                 choices.output);
  arguments.json_choice(choices.is_json);
  declare_reading(arguments, choices.reading);
  declare_reader(arguments, choices.reading);
}

Result<> check_choices(const GenerateChoices& choices) {
  if (!choices.from.empty() && (choices.has_size || choices.boxes)) {
    return Error{
        "--size and --boxes cannot be combined with --from: a variant keeps its level's size and "
        "boxes"};
  }
  if (!choices.from.empty() &&
      (choices.order.difficulty || choices.order.pushes || !choices.unlike.empty())) {
    return Error{"--difficulty, --pushes and --unlike are for new levels; leave out --from"};
  }
  if (choices.from.empty() && (choices.level || !choices.vary.empty() || !choices.locked.empty())) {
    return Error{"--level, --vary and --lock are for variants; name the pack with --from"};
  }
  if (choices.from.empty() && !choices.reading.rules.empty()) {
    return Error{"new levels are made only under the classic rules; leave out --rules"};
  }
  if (choices.output != "-" && identity_of(choices.output) == identity_of(choices.from)) {
    return in_file({"the variants would replace the pack that they are made from"}, choices.from);
  }
  return {};
}

/// Reads the levels of `--unlike` into the run. False where it has said what is wrong.
bool load_unlike(GenerateChoices& choices) {
  if (choices.unlike.empty()) return true;
  Inputs inputs(choices.unlike, choices.reading, std::nullopt);
  if (!inputs.load() || !inputs.require_levels()) return false;
  for (const LevelFile& file : inputs.files.files()) {
    if (choices.output != "-" && identity_of(choices.output) == identity_of(file.path))
      inputs.add_error(in_file({"the new levels would replace a pack of --unlike"}, file.path));
  }
  for (const LevelId id : inputs.files.levels())
    choices.run.unlike.push_back(inputs.files.level(id).grid);
  return inputs.errors.empty();
}

Result<const Level*> level_to_vary(const LevelFile& file, std::optional<int> number) {
  const std::vector<Level>& levels = file.pack->levels;
  if (levels.empty()) return in_file(file.pack->why_empty, file.path);
  const std::string count = counted(std::ssize(levels), "level");
  if (!number && levels.size() > 1)
    return in_file({fmt::format("it has {}; choose one with --level", count)}, file.path);
  if (number > std::ssize(levels))
    return in_file({fmt::format("there is no level {}: the file has {}", *number, count)},
                   file.path);
  return &levels[number.value_or(1) - 1];
}

struct GeneratedPack {
  std::vector<Generated> levels;
  std::string title_stem;
};

Result<GeneratedPack> new_pack(const GenerateChoices& choices, const std::stop_token& stop) {
  ProgressBar bar;
  bar.show(0, choices.run.count, "");
  Result<std::vector<Generated>> levels = generate_levels(
      choices.order, choices.run, stop,
      [&, done = 0](const Generated&) mutable { bar.show(++done, choices.run.count, ""); });
  if (!levels) return levels.error();
  return GeneratedPack{std::move(*levels), fmt::format("Seed {}, level", choices.run.seed)};
}

Result<GeneratedPack> variant_pack(const GenerateChoices& choices, const std::stop_token& stop) {
  const Result<LevelFile> file = load_file(choices.from, choices.reading);
  if (!file) return file.error();
  const Result<const Level*> level = level_to_vary(*file, choices.level);
  if (!level) return level.error();
  if (!(*level)->source.doubts.empty()) {
    return in_file({"the level may not be as in the game: " + (*level)->source.doubts[0].message},
                   file->path);
  }
  const VariantRequest request{.count = choices.run.count,
                               .seed = choices.run.seed,
                               .moves_boxes = choices.vary != "walls",
                               .changes_walls = choices.vary != "start",
                               .locked = choices.locked};
  Result<std::vector<Generated>> levels =
      generate_variants((*level)->grid, request, choices.run.budget, stop);
  if (!levels) return in_file(levels.error(), file->path);
  const std::string& title = (*level)->title;
  return GeneratedPack{std::move(*levels), title.empty() ? "Variant" : title + ", variant"};
}

std::string generated_report(const GeneratedPack& pack, const Collection& collection,
                             bool is_json) {
  JsonObjectText json;
  json.begin_array("levels");
  std::string text;
  for (std::size_t index = 0; index < pack.levels.size(); ++index) {
    const Generated& made = pack.levels[index];
    const Level& level = collection.levels[index];
    json.element({{"level", index + 1},
                  {"title", level.title},
                  {"board", made.grid.rows()},
                  {"solution", level.lists[0].text},
                  {"moves", made.solution.size()},
                  {"pushes", made.pushes},
                  {"proven_fewest", made.is_fewest},
                  {"difficulty", made.difficulty ? Json(made.difficulty->figure) : Json()},
                  {"difficulty_is_estimate", made.difficulty && made.difficulty->is_estimate},
                  {"change", made.change.empty() ? Json() : Json(made.change)}});
    text += fmt::format("{}: difficulty {}, {}{}{}\n", printable(level.title),
                        figure_text(made.difficulty), counted(made.pushes, "push"),
                        made.is_fewest ? "" : " or fewer",
                        made.change.empty() ? "" : "; " + made.change);
  }
  return is_json ? json.finish() : text;
}

}  // namespace

ExitStatus run_generate(Arguments& arguments) {
  GenerateChoices choices;
  declare_generating(arguments, choices);
  if (const auto status = arguments.parse()) return *status;
  if (choices.run.budget.seconds == 0) choices.run.budget.seconds.reset();
  choices.order.boxes = choices.boxes.value_or(choices.order.boxes);
  if (const Result<> sound = check_choices(choices); !sound) return refuse(sound.error());
  const bool is_to_file = choices.output != "-";
  const Result<const Format*> format =
      is_to_file ? writable_format_of_file(choices.output) : &kSokFormat;
  if (!format) return refuse(in_file(format.error(), choices.output));
  if (choices.run.count > 1 && !(*format)->holds.many_levels) {
    return refuse(in_file(
        {fmt::format("its format holds one level, and --count asks for {}", choices.run.count)},
        choices.output));
  }

  if (!load_unlike(choices)) return ExitStatus::Refused;

  const InterruptWatch watch;
  const Result<GeneratedPack> pack = choices.from.empty() ? new_pack(choices, watch.token())
                                                          : variant_pack(choices, watch.token());
  if (!pack) return refuse(pack.error());
  Collection collection;
  for (const Generated& level : pack->levels) {
    collection.levels.push_back(
        level_of(level, fmt::format("{} {}", pack->title_stem, collection.levels.size() + 1)));
  }
  const Result<Written> written = write_levels(collection, **format, choices.reading.legend);
  if (!written) return refuse(in_file(written.error(), choices.output));
  if (is_to_file) {
    const Purpose purpose = *format == &kPageFormat ? Purpose::Page : Purpose::GeneratedLevels;
    if (const Result<> saved = write_output(choices.output, written->text, purpose); !saved)
      return refuse(saved.error());
    for (const std::string& loss : written->losses) warn(in_file({loss}, choices.output));
  }
  print(is_to_file || choices.is_json ? generated_report(*pack, collection, choices.is_json)
                                      : written->text);

  if (std::ssize(pack->levels) == choices.run.count) return ExitStatus::Passed;
  const std::string made =
      fmt::format("{} of {}", pack->levels.size(), counted(choices.run.count, "level"));
  if (watch.token().stop_requested()) return refuse({"interrupted after " + made});
  warn(
      {choices.from.empty()
           ? shortfall_text(choices.order, static_cast<int>(pack->levels.size()), choices.run.count)
           : fmt::format("only {} could be made: the others that were found repeat these", made)});
  return ExitStatus::Failed;
}

}  // namespace sokoscope
