#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "tools/app/documents/conversion.h"
#include "tools/app/documents/convert_files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/json.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

Result<const Format*> output_format(const std::string& to, const std::string& output,
                                    bool has_default) {
  if (!to.empty()) return writable_format_named(to);
  const Result<const Format*> named = writable_format_of_file(output);
  if (named || has_default) return named ? *named : &kXsbFormat;
  return in_file({named.error().message + ", or --to must name a format"}, output);
}

Result<ConvertedFiles> print_levels(const FileSet& files, const std::vector<LevelId>& ids,
                                    const Conversion& conversion) {
  const Result<Written> written = converted_text(files, ids, *conversion.format, conversion.legend);
  if (!written) return in_file(written.error(), "-");
  print(written->text);
  ConvertedFiles done{ids};
  for (const std::string& loss : written->losses) done.losses.push_back(in_file({loss}, "-"));
  return done;
}

}  // namespace

ExitStatus run_convert(Arguments& arguments) {
  Inputs inputs(arguments, Arguments::Need::Required);
  Conversion conversion;
  std::string output;
  std::string to;
  bool in_symbols = false;
  bool is_json = false;
  const std::vector<std::string_view> names = writable_format_names();
  arguments.text(
      {"-o,--output", "OUT", "A file; a folder, for one file per level; or - for standard output"},
      output, Arguments::Need::Required);
  arguments.choice({"--to", "FORMAT",
                    fmt::format("{}; by default from OUT's extension", fmt::join(names, ", "))},
                   to, {names.begin(), names.end()});
  arguments.flag("--split", conversion.splits,
                 "Write one file per level: level01.txt, level02.txt, ...");
  arguments.flag("--symbols", in_symbols,
                 "Write arrays with # @ $ . instead of the legend's values");
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;

  conversion.output = output;
  conversion.splits |= (!output.empty() && !conversion.output.has_filename()) || is_folder(output);
  const Result<const Format*> format =
      output_format(to, output, conversion.splits || output == "-");
  if (!format) return refuse(format.error());
  conversion.format = *format;
  if (output == "-" && (conversion.splits || is_json)) {
    return refuse({"-o - prints the levels, so it cannot be combined with --split or --format"});
  }
  inputs.options.output = output;
  if (!inputs.load() || !inputs.require_levels() || !inputs.errors.empty())
    return ExitStatus::Refused;

  const FileSet& files = inputs.files;
  const std::vector<LevelId> ids = inputs.chosen_levels();
  if (ids.empty()) return refuse({"no level was chosen"});
  conversion.legend = inputs.options.legend;
  if (conversion.legend.empty()) conversion.legend = files.files()[ids[0].file].pack->legend;
  if (in_symbols) conversion.legend = {};
  const Result<ConvertedFiles> done =
      output == "-" ? print_levels(files, ids, conversion) : convert_levels(files, ids, conversion);
  if (!done) return refuse(done.error());

  Json paths = Json::array();
  Json losses = Json::array();
  for (const std::filesystem::path& path : done->paths) paths.push_back(path.string());
  for (const Error& loss : done->losses) {
    warn(loss);
    losses.push_back(loss.message);
  }
  const auto is_lost = [&](LevelId id) { return !losses.empty() && files.level(id).grid.empty(); };
  const std::int64_t lost = std::ranges::count_if(done->levels, is_lost);
  const std::int64_t levels = std::ssize(done->levels) - lost;
  if (is_json) {
    print_json({{"levels", levels}, {"files", paths}, {"losses", losses}});
  } else if (output != "-") {
    print(fmt::format("Wrote {} to {}.\n", counted(levels, "level"),
                      paths.size() == 1 ? printable(done->paths[0].string())
                                        : counted(std::ssize(done->paths), "file")));
  }
  const auto hides_doubts = [&](LevelId id) {
    return !losses.empty() && !files.level(id).source.doubts.empty();
  };
  const bool fails =
      lost > 0 || inputs.has_unread_board() || std::ranges::any_of(done->levels, hides_doubts);
  return fails ? ExitStatus::Failed : ExitStatus::Passed;
}

}  // namespace sokoscope
