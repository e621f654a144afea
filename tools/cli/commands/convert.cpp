#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/documents/conversion.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/text/files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/json.h"

namespace sokoscope {
namespace {

struct ConvertedFile {
  std::filesystem::path path;
  Written written;
};

/// `out/level.xsb` gives `out/level07.xsb`; a folder gives `out/07.xsb`.
std::filesystem::path numbered_path(const std::string& output, std::string_view extension,
                                    std::size_t number, std::size_t count) {
  const std::string digits = fmt::format("{:0{}}", number, std::to_string(count).size());
  if (!target_format_of(output)) {
    return std::filesystem::path(output) / fmt::format("{}.{}", digits, extension);
  }
  const std::string stem = stem_path(output).string();
  return stem + digits + output.substr(stem.size());
}

Result<> write_converted(const ConvertedFile& file, bool makes_folder) {
  if (file.path == "-") {
    print(file.written.text);
    return {};
  }
  if (makes_folder) {
    if (Result<> made = make_folder(file.path.parent_path()); !made) return made;
  }
  return write_text(file.path, file.written.text,
                    {.is_gzip = equals_any_case(file.path.extension().string(), ".gz")});
}

}  // namespace

ExitStatus run_convert(Arguments& arguments) {
  Inputs inputs(arguments);
  std::string output;
  std::string to;
  bool splits = false;
  bool in_symbols = false;
  bool is_json = false;
  arguments.text({"-o,--output", "OUT", "A file, a folder for a file a level, or - with --to"},
                 output, Arguments::Need::Required);
  arguments.choice({"--to", "FORMAT", "xsb, sok, slc, way, c, cs or json; else by OUT's extension"},
                   to, {"xsb", "sok", "slc", "way", "c", "cs", "json"});
  arguments.flag("--split", splits, "A file a level, numbered before the extension");
  arguments.flag("--symbols", in_symbols, "Write arrays in the usual symbols, despite a legend");
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;

  std::error_code ignored;
  splits |= output.ends_with('/') || std::filesystem::is_directory(output, ignored);
  if (to.empty() && !target_format_of(output) && (splits || output == "-")) to = "xsb";
  const std::optional<TargetFormat> format = target_format_of(to.empty() ? output : '.' + to);
  if (!format) {
    return refuse(in_file({fmt::format("the name must end in one of {}, or --to must name a format",
                                       kTargetExtensions)},
                          output));
  }
  if (output == "-" && (splits || is_json)) {
    return refuse(
        {"standard output takes one text, so -o - goes with neither --split nor --format"});
  }
  if (!inputs.load() || !inputs.require_levels() || !inputs.errors.empty())
    return ExitStatus::Refused;

  const std::vector<LevelId> ids = inputs.chosen_levels();
  if (ids.empty()) return refuse({"no level was chosen"});
  Legend legend = inputs.options.legend;
  if (legend.empty()) legend = inputs.files.files()[ids[0].file].pack->legend;
  if (in_symbols) legend = {};
  const auto boardless =
      std::ranges::count_if(ids, [&](LevelId id) { return inputs.files.level(id).grid.empty(); });

  // All is converted before anything is written, so that a refusal leaves no half of a set.
  std::vector<ConvertedFile> files;
  const std::size_t per_file = splits ? 1 : ids.size();
  for (std::size_t first = 0; first < ids.size(); first += per_file) {
    const std::filesystem::path path =
        splits ? numbered_path(output, to, first + 1, ids.size()) : std::filesystem::path(output);
    Result<Written> written =
        converted_text(inputs.files, std::span(ids).subspan(first, per_file), *format, legend);
    if (!written) return refuse(in_file(written.error(), path));
    if (!written->losses.empty() && path != "-" && inputs.files.find(path)) {
      return refuse(in_file({"this input would be replaced by less: " + written->losses[0]}, path));
    }
    files.push_back({path, std::move(*written)});
  }
  Json paths = Json::array();
  Json losses = Json::array();
  for (const ConvertedFile& file : files) {
    if (const Result<> done = write_converted(file, splits); !done) return refuse(done.error());
    paths.push_back(file.path.string());
    for (const std::string& loss : file.written.losses) {
      warn(in_file({loss}, file.path));
      losses.push_back(loss);
    }
  }
  const bool has_lost_levels = boardless > 0 && !losses.empty();
  const std::int64_t levels = std::ssize(ids) - (has_lost_levels ? boardless : 0);
  if (is_json) {
    print_json({{"levels", levels}, {"files", paths}, {"losses", losses}});
  } else if (output != "-") {
    print(fmt::format("Wrote {} to {}.\n", counted(levels, "level"),
                      files.size() == 1 ? printable(files[0].path.string())
                                        : counted(std::ssize(files), "file")));
  }
  return has_lost_levels ? ExitStatus::Failed : ExitStatus::Passed;
}

}  // namespace sokoscope
