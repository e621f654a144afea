#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/format/moves/moves.h"
#include "core/map/map_picture.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/output.h"
#include "tools/app/playtest/attempts.h"
#include "tools/cli/advice.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/map_svg.h"
#include "tools/cli/run_options.h"

namespace sokoscope {
namespace {

using MappedLevel = Result<std::shared_ptr<const LevelMap>>;

/// Why there is no map, or why it is not complete; else empty.
std::string why_incomplete(const MappedLevel& mapped, bool is_interrupted) {
  if (!mapped) return mapped.error().message;
  if ((*mapped)->is_complete()) return {};
  if (is_interrupted) return "interrupted";
  return fmt::format("stopped at {}", flag_of_limit((*mapped)->graph().shortage()));
}

Json explored_json(const FileSet& files, LevelId id, const MappedLevel& mapped,
                   const std::string& reason) {
  const Level& level = files.level(id);
  Json json{{"file", files.files()[id.file].path.string()},
            {"level", id.index + 1},
            {"title", level.title},
            {"complete", reason.empty()},
            {"reason", reason.empty() ? Json() : Json(reason)}};
  for (const char* key : {"positions", "winnable", "lost", "unknown", "on_shortest_ways", "pushes",
                          "solution", "must_pass", "layers"}) {
    json[key] = nullptr;
  }
  if (!mapped) return json;
  const LevelMap& map = **mapped;
  const auto json_of_count = [](const PositionCount& count) {
    return Json{{"positions", count.positions},
                {"winnable", count.winnable},
                {"lost", count.lost},
                {"unknown", count.unknown()}};
  };
  json.update(json_of_count(map.count()));
  json["on_shortest_ways"] = map.count_on_shortest_ways();
  if (const std::optional<int> win = map.nearest_win()) {
    json["pushes"] = map.graph().depth(*win);
    json["solution"] = lurd_of(level.grid, map.graph().moves_to(*win));
  }
  json["must_pass"] = Json::array();
  for (const int position : map.must_pass()) {
    json["must_pass"].push_back(map.graph().depth(position));
  }
  for (const PositionCount& layer : map.layers()) json["layers"].push_back(json_of_count(layer));
  return json;
}

void print_map_layers(const LevelMap& map) {
  const auto row = [&](const std::string& pushes, const std::string& positions,
                       const std::string& winnable, const std::string& lost,
                       const std::string& unknown) {
    return fmt::format("{:>8}{:>12}{:>12}{:>12}{}", pushes, positions, winnable, lost,
                       map.is_complete() ? "" : fmt::format("{:>12}", unknown));
  };
  const Pen pen = Pen::for_output();
  print('\n' + pen(Tint::Dim, row("Pushes", "Positions", "Winnable", "Lost", "Unknown")) + '\n');
  auto must_pass = map.must_pass().begin();
  for (int depth = 0; depth < std::ssize(map.layers()); ++depth) {
    const PositionCount& layer = map.layers()[depth];
    print(row(grouped(depth), grouped(layer.positions), grouped(layer.winnable),
              grouped(layer.lost), grouped(layer.unknown())));
    if (must_pass != map.must_pass().end() && map.graph().depth(*must_pass) == depth) {
      print(pen(Tint::Yellow, "  one is in every solution"));
      ++must_pass;
    }
    print("\n");
  }
}

std::string heading_of_map(const std::filesystem::path& file, int index, const std::string& title) {
  return fmt::format("{}: level {}{}", file.string(), index + 1,
                     title.empty() ? "" : fmt::format(" \"{}\"", shortened(title, 40)));
}

void print_explored(const std::string& heading, const MappedLevel& mapped,
                    const std::string& reason) {
  print(Pen::for_output()(Tint::Bold, printable(heading)) + '\n');
  if (!mapped) return print("  No map: " + printable(reason) + '\n');
  print(fmt::format("  {}{}\n", summary_of(**mapped), reason.empty() ? "" : " (" + reason + ")"));
  std::string counts;
  for (const MapLegendEntry& entry : legend_of(**mapped, {})) {
    counts += (counts.empty() ? "  " : ", ") + entry.text;
  }
  print(counts + '\n');
}

}  // namespace

ExitStatus run_explore(Arguments& arguments) {
  Inputs inputs(arguments);
  SearchBudget budget;
  std::string output;
  std::string theme = "dark";
  bool is_json = false;
  arguments.text({"-o,--output", "FILE", "An .svg of one level's map, with its replays as paths"},
                 output);
  arguments.choice({"--theme", "THEME", "dark or light"}, theme, {"dark", "light"});
  declare_budget(arguments, budget,
                 {"Seconds to spend on each level", "Positions to count in each level",
                  "Memory for each level"});
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  if (!output.empty() && !lower_case(output).ends_with(".svg")) {
    return refuse({.message = "the name of the map must end in .svg", .file = output});
  }
  if (!inputs.load() || !inputs.require_levels()) return ExitStatus::Refused;
  const FileSet& files = inputs.files;
  const std::vector<LevelId> ids = inputs.chosen_levels();
  if (!output.empty() && ids.size() != 1) {
    return refuse(
        {fmt::format("a map is of one level, and there are {}; choose one with --level, "
                     "and name only its file and its replays",
                     grouped(std::ssize(ids)))});
  }

  const InterruptWatch interrupt;
  bool lacks_a_map = inputs.has_unread_board();
  JsonObjectText json;
  json.begin_array("explored");
  for (int done = 0; done < std::ssize(ids) && !interrupt.token().stop_requested(); ++done) {
    const LevelId id = ids[done];
    const Level& level = files.level(id);
    const std::filesystem::path& file = files.files()[id.file].path;
    const MappedLevel mapped = [&] {
      ProgressBar bar;
      const auto show = [&](std::uint64_t positions) {
        bar.show(done, static_cast<int>(ids.size()), counted(positions, "position"));
      };
      return map_level(level, limits_of(budget, interrupt.token(), show));
    }();
    lacks_a_map |= !mapped;
    const std::string reason = why_incomplete(mapped, interrupt.token().stop_requested());
    if (is_json) {
      json.element(explored_json(files, id, mapped, reason));
      print(json.take());
    } else {
      print_explored(heading_of_map(file, id.index, level.title), mapped, reason);
      if (mapped && ids.size() == 1 && output.empty()) print_map_layers(**mapped);
    }
    if (output.empty()) continue;
    Result<> written = Error{.message = "not written, as the level has no map", .file = output};
    if (mapped) {
      const LevelMap& map = **mapped;
      const std::string svg = map_svg(map, map.paths_of(level, attempts_of(files, id)),
                                      heading_of_map(file.filename(), id.index, level.title),
                                      theme == "light" ? kLightPalette : kDarkPalette);
      written = write_output(output, svg, Purpose::Picture);
    }
    if (!written) inputs.add_error(written.error());
  }
  if (interrupt.token().stop_requested()) inputs.add_error({"interrupted"});
  if (is_json) {
    json.member("errors", json_of(inputs.errors));
    print(json.finish());
  }
  if (!inputs.errors.empty()) return ExitStatus::Refused;
  return lacks_a_map ? ExitStatus::Failed : ExitStatus::Passed;
}

}  // namespace sokoscope
