#include "tools/app/documents/output.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/store/fingerprint.h"
#include "tools/app/text/files.h"
#include "tools/host/lock.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;

/// By Purpose. Receipts store these words.
constexpr std::array<std::string_view, 7> kPurposeNames{
    "report",         "picture",        "fault log",       "page for testers",
    "converted file", "generated pack", "shortened replay"};

std::string_view name_of(Purpose purpose) { return kPurposeNames[static_cast<int>(purpose)]; }

/// How an output starts, and a text in it that no other file has.
struct OutputSignature {
  Purpose purpose;
  std::string_view start;
  std::string_view mark;
};

constexpr std::array kOutputSignatures{
    OutputSignature{Purpose::Report, "<!DOCTYPE html>", "<footer>Sokoscope "},
    OutputSignature{Purpose::Report, R"({"$schema": )", R"({"driver":{"name":"Sokoscope")"},
    OutputSignature{Purpose::Report, "{", "\n  \"interrupted\": false,\n  \"errors\": "},
    OutputSignature{Purpose::Report, "{", "\n  \"interrupted\": true,\n  \"errors\": "},
    OutputSignature{Purpose::Picture, "\x89PNG", "Made with Sokoscope"},
    OutputSignature{Purpose::Picture, "GIF89a", "Made with Sokoscope"},
    OutputSignature{Purpose::Picture, "<svg ", "<desc>Made with Sokoscope</desc>"},
    OutputSignature{Purpose::FaultLog, "fault: ", "\nlevel: start\n"},
    OutputSignature{Purpose::Page, "<!doctype html>", ":: playtest "},
};

/// A report as text ends with such as "Passed. 3 levels: no findings." One for GitHub has no
/// verdict, and only `::` commands before that line.
bool is_text_report(std::string_view text) {
  text = trimmed_end(text);
  if (!text.ends_with('.')) return false;
  std::vector<std::string_view> lines = split(text, '\n');
  std::string_view summary = lines.back();
  lines.pop_back();
  const auto is_command = [](std::string_view line) { return line.starts_with("::"); };
  if (summary.starts_with("Passed. ") || summary.starts_with("Failed. ") ||
      summary.starts_with("Not finished. ")) {
    summary.remove_prefix(summary.find(". ") + 2);
  } else if (!std::ranges::all_of(lines, is_command)) {
    return false;
  }
  // It must start as a report too, or it may be a file of the user's that a report was added to.
  constexpr std::array<std::string_view, 6> kInFirstLine{
      ": level ", ": error: ", ": warning: ", ": note: ", "title=", "Level  Title"};
  const auto is_in_first_line = [&](std::string_view part) {
    return lines[0].find(part) != std::string_view::npos;
  };
  if (!lines.empty() && std::ranges::none_of(kInFirstLine, is_in_first_line)) return false;
  const std::size_t digits = std::min(summary.find_first_not_of("0123456789,"), summary.size());
  return digits > 0 && summary.substr(digits).starts_with(" level");
}

bool needs_receipt(Purpose purpose) {
  return std::ranges::count(kOutputSignatures, purpose, &OutputSignature::purpose) == 0;
}

/// What was written into one folder: by the hash of each file's name, its fingerprint and purpose.
class Receipts {
 public:
  Receipts(const fs::path& data, const fs::path& folder)
      : file_(data / "outputs" / fingerprint_of(identity_of(folder / ".").string())) {
    load();
  }

  static std::string text_of(std::string_view bytes, Purpose purpose) {
    return fmt::format("{} {}", fingerprint_of(bytes), name_of(purpose));
  }

  const std::string* find(const fs::path& path) const {
    const auto found = receipts_.find(key_of(path));
    return found == receipts_.end() ? nullptr : &found->second;
  }

  Result<> add(std::span<const OutputFile> files, Purpose purpose) {
    if (Result<> made = make_private_folder(file_.parent_path()); !made) return made;
    const std::unique_ptr<FolderLock> turn = FolderLock::lock(file_.parent_path());
    load();  // another program may have added some
    for (const OutputFile& file : files)
      receipts_[key_of(file.path)] = text_of(file.bytes, purpose);
    std::string text;
    for (const auto& [key, receipt] : receipts_) text += fmt::format("{} {}\n", key, receipt);
    return write_atomically(file_, text);
  }

 private:
  static std::string key_of(const fs::path& path) {
    return fingerprint_of(path.filename().string());
  }

  void load() {
    const Result<std::string> text = read_bytes(file_);
    for (const std::string_view line : split(text ? *text : std::string_view(), '\n')) {
      const std::size_t space = line.find(' ');
      if (space == std::string_view::npos) continue;
      receipts_[std::string(line.substr(0, space))] = line.substr(space + 1);
    }
  }

  fs::path file_;
  std::map<std::string, std::string> receipts_;
};

bool is_own_output(const fs::path& path, const std::string& bytes, Purpose purpose,
                   const Receipts& receipts) {
  if (needs_receipt(purpose)) {
    const std::string* receipt = receipts.find(path);
    return receipt != nullptr && *receipt == Receipts::text_of(bytes, purpose);
  }
  return shows_purpose(bytes, purpose);
}

Result<> check_may_replace(const OutputFile& file, Purpose purpose, const Receipts& receipts) {
  if (!is_plain_file(file.path)) return {};
  const Result<std::string> old = read_bytes(file.path);
  if (!old) return old.error();
  if (old->empty() || *old == file.bytes || is_own_output(file.path, *old, purpose, receipts)) {
    return {};
  }
  return Error{.message = fmt::format("the file was not replaced, because it is not a {} as "
                                      "Sokoscope wrote it; delete it, or choose another name",
                                      name_of(purpose)),
               .file = file.path.string(),
               .kind = ErrorKind::WouldLoseData};
}

}  // namespace

bool shows_purpose(std::string_view bytes, Purpose purpose) {
  const auto matches = [&](const OutputSignature& signature) {
    return signature.purpose == purpose && bytes.starts_with(signature.start) &&
           bytes.find(signature.mark) != std::string_view::npos;
  };
  return std::ranges::any_of(kOutputSignatures, matches) ||
         (purpose == Purpose::Report && is_text_report(bytes));
}

Result<> write_outputs(std::span<const OutputFile> files, Purpose purpose, const fs::path& data) {
  if (files.empty()) return {};
  Receipts receipts(data, files[0].path.parent_path());
  // A single file is checked only as it is written, since /dev/stdout may stand for a plain file.
  for (const OutputFile& file : files.size() > 1 ? files : files.first(0)) {
    if (Result<> may = check_may_replace(file, purpose, receipts); !may) return may;
  }
  Result<> result;
  std::size_t written = 0;
  while (result && written < files.size()) {
    const OutputFile& file = files[written];
    result = write_atomically(file.path, file.bytes,
                              [&] { return check_may_replace(file, purpose, receipts); });
    if (result) ++written;
  }
  if (written > 0 && needs_receipt(purpose)) {
    // The output is whole without its receipt; only replacing it later will be refused.
    const Result<> noted = receipts.add(files.first(written), purpose);
    if (!noted) spdlog::debug("{}", noted.error().text());
  }
  return result;
}

Result<> write_output(const fs::path& path, std::string bytes, Purpose purpose) {
  const OutputFile file{path, std::move(bytes)};
  return write_outputs({&file, 1}, purpose);
}

}  // namespace sokoscope
