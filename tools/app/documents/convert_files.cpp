#include "tools/app/documents/convert_files.h"

#include <fmt/core.h>

#include <set>

#include "core/format/playtest/playtest.h"
#include "core/text/strings.h"
#include "tools/app/documents/conversion.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/documents/output.h"
#include "tools/app/documents/save.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

struct PlannedFile {
  std::filesystem::path path;
  std::span<const LevelId> ids;
  Written written;
  const LevelFile* input = nullptr;  ///< that is at `path`
};

/// What stands before and after the number in the names of a split.
std::pair<std::string, std::string> around_number(const Conversion& conversion) {
  const std::string output = conversion.output.string();
  if (!writable_format_of_file(output) || is_folder(output)) {
    return {(conversion.output / "").string(), std::string(conversion.format->extension_list()[0])};
  }
  const std::string stem = stem_path(output).string();
  return {stem, output.substr(stem.size())};
}

Result<std::vector<PlannedFile>> plan_files(const FileSet& files, std::span<const LevelId> ids,
                                            const Conversion& conversion) {
  const auto [before, after] = around_number(conversion);
  const std::size_t digits = std::to_string(ids.size()).size();
  const std::size_t per_file = conversion.splits ? 1 : ids.size();
  std::vector<PlannedFile> plan;
  for (std::size_t first = 0; first < ids.size(); first += per_file) {
    PlannedFile file{conversion.output, ids.subspan(first, per_file)};
    if (conversion.splits) file.path = fmt::format("{}{:0{}}{}", before, first + 1, digits, after);
    Result<Written> written =
        converted_text(files, file.ids, *conversion.format, conversion.legend);
    if (!written) return in_file(written.error(), file.path);
    file.written = std::move(*written);
    if (const std::optional<int> index = files.find(file.path)) file.input = &files.files()[*index];
    plan.push_back(std::move(file));
  }
  return plan;
}

bool is_up_to_date(const PlannedFile& file) {
  return file.input != nullptr && !file.input->is_from_reader &&
         file.input->pack->text == file.written.text;
}

/// `ids` without those of the files that this same conversion wrote into a folder of its inputs.
std::vector<LevelId> without_earlier_output(const FileSet& files, std::span<const LevelId> ids,
                                            const Conversion& conversion) {
  const std::filesystem::path name = conversion.splits ? around_number(conversion).first : "";
  const std::filesystem::path folder = identity_of(name.parent_path() / ".");
  const std::filesystem::path output = identity_of(conversion.output);
  std::set<int> suspects;
  for (int index = 0; index < std::ssize(files.files()); ++index) {
    const LevelFile& file = files.files()[index];
    if (!is_from_search(file.origin) || file.pack->levels.empty()) continue;
    const std::string stem = stem_path(file.path.filename()).string();
    const std::size_t digits = stem.size() - (stem.find_last_not_of("0123456789") + 1);
    const bool is_numbered = digits > 0 && stem.starts_with(name.filename().string()) &&
                             identity_of(file.path).parent_path() == folder;
    if (conversion.splits ? is_numbered : identity_of(file.path) == output) suspects.insert(index);
  }
  std::vector<LevelId> rest(ids.begin(), ids.end());
  std::erase_if(rest, [&](LevelId id) { return suspects.contains(id.file); });
  if (rest.size() < ids.size()) {
    const Result<std::vector<PlannedFile>> plan = plan_files(files, rest, conversion);
    if (plan && std::ranges::count_if(*plan, is_up_to_date) == std::ssize(suspects)) return rest;
  }
  return {ids.begin(), ids.end()};
}

std::string bytes_to_write(const PlannedFile& file) {
  return *encode(file.written.text, {.is_gzip = is_gzip_name(file.path)});
}

Error would_lose(const PlannedFile& file, std::string message) {
  return {
      .message = std::move(message), .file = file.path.string(), .kind = ErrorKind::WouldLoseData};
}

/// An input must stay whole: the output holds each of its levels, and it holds nothing else.
Result<> check_input_survives(const FileSet& files, const PlannedFile& file,
                              const Conversion& conversion) {
  const LevelFile& input = *file.input;
  const int index = static_cast<int>(&input - files.files().data());
  const auto kept = std::ranges::count(file.ids, index, &LevelId::file);
  if (kept == 0 || kept < std::ssize(input.pack->levels)) {
    return would_lose(file, "the file is an input, and the output would not hold all its levels");
  }
  if (!is_written_in(*input.pack, *conversion.format, conversion.legend)) {
    return would_lose(file, "the file is an input, and would be replaced by another format");
  }
  if (!file.written.losses.empty()) {
    return would_lose(file,
                      "the file is an input, and would lose something: " + file.written.losses[0]);
  }
  const bool keeps_text =
      kept == std::ssize(file.ids) && keeps_own_text(input, *conversion.format, conversion.legend);
  return keeps_text ? Result<>() : check_holds_only_levels(input);
}

Result<> replace_input(const PlannedFile& file) {
  if (!check_holds_only_levels(*file.input)) {
    const Result<SavedFile> saved = replace_text(*file.input, file.written);
    return saved ? Result<>() : saved.error();
  }
  return replace_file(*file.input, bytes_to_write(file));
}

}  // namespace

Result<ConvertedFiles> convert_levels(const FileSet& files, std::span<const LevelId> ids,
                                      const Conversion& conversion) {
  ConvertedFiles done{without_earlier_output(files, ids, conversion)};
  Result<std::vector<PlannedFile>> plan = plan_files(files, done.levels, conversion);
  if (!plan) return plan.error();
  std::vector<OutputFile> outputs;
  for (const PlannedFile& file : *plan) {
    if (file.input == nullptr) {
      outputs.push_back({file.path, bytes_to_write(file)});
    } else if (!is_up_to_date(file)) {
      const Result<> may = check_input_survives(files, file, conversion);
      if (!may) return may.error();
    }
  }
  if (conversion.splits && !plan->empty()) {
    if (const Result<> made = make_folder(plan->front().path.parent_path()); !made)
      return made.error();
  }
  const Purpose purpose =
      conversion.format == &kPageFormat ? Purpose::Page : Purpose::ConvertedLevels;
  if (const Result<> written = write_outputs(outputs, purpose, conversion.data); !written) {
    return written.error();
  }
  for (PlannedFile& file : *plan) {
    if (file.input != nullptr && !is_up_to_date(file)) {
      if (const Result<> replaced = replace_input(file); !replaced) return replaced.error();
    }
    done.paths.push_back(file.path);
    for (std::string& loss : file.written.losses)
      done.losses.push_back(in_file({std::move(loss)}, file.path));
  }
  return done;
}

}  // namespace sokoscope
