#include "core/format/godot/resource_file.h"

#include <fmt/core.h>

#include "core/format/array/tokens.h"
#include "core/format/layers/neighbours.h"
#include "core/format/reading/lines.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kProjectPrefix = "res://";

/// The size of what comes before the first of `ends` that is in no string and no brackets; none
/// where a string or a bracket is never closed.
std::optional<std::size_t> size_before(std::string_view text, std::string_view ends) {
  std::int64_t depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (is_in_string) {
      at += c == '\\';
      is_in_string = c != '"';
    } else if (depth == 0 && holds(ends, c)) {
      return at;
    } else {
      is_in_string = c == '"';
      depth += (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
    }
  }
  return depth == 0 && !is_in_string ? std::optional(text.size()) : std::nullopt;
}

/// Takes `name = value` off the front of `rest`.
bool take_assignment(std::string_view& rest, std::string_view ends, GodotSection::Values& values) {
  const std::optional<std::size_t> name = size_before(rest, "=\r\n");
  if (!name || !rest.substr(*name).starts_with('=')) return false;
  const std::string_view after = trimmed(rest.substr(*name + 1));
  const std::optional<std::size_t> value = size_before(after, ends);
  if (!value) return false;
  values[trimmed(rest.substr(0, *name))] = trimmed(after.substr(0, *value));
  rest = trimmed(after.substr(*value));
  return true;
}

Result<> parse_sections(std::string_view text, GodotFile& file) {
  for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest)) {
    bool is_sound = true;
    if (rest[0] == ';') {
      rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
    } else if (rest[0] == '[') {
      GodotSection& section = file.sections.emplace_back();
      section.tag = rest.substr(1, rest.find_first_of(" ]") - 1);
      rest = trimmed(rest.substr(1 + section.tag.size()));
      while (is_sound && !rest.starts_with(']')) {
        is_sound = take_assignment(rest, " \t\r\n]", section.attributes);
      }
      rest.remove_prefix(is_sound ? 1 : 0);
    } else {
      is_sound =
          !file.sections.empty() && take_assignment(rest, "\r\n", file.sections.back().properties);
    }
    if (is_sound) continue;
    return Error{"the scene is broken: this is no heading and no whole property",
                 PlaceFinder(text).at(rest.data() - text.data())};
  }
  for (const GodotSection& section : file.sections) {
    if (section.tag != "ext_resource" && section.tag != "sub_resource") continue;
    const std::string_view kind = section.tag == "ext_resource" ? "ExtResource" : "SubResource";
    file.resources[fmt::format("{} {}", kind, section.attribute("id"))] = &section;
  }
  return {};
}

}  // namespace

std::string godot_string(std::string_view value) {
  if (value.starts_with('&')) value.remove_prefix(1);
  const bool is_quoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
  return is_quoted ? unescaped(value.substr(1, value.size() - 2)) : std::string(value);
}

std::vector<std::string_view> godot_arguments(std::string_view value) {
  const std::size_t open = value.find_first_of("([");
  if (open == std::string_view::npos || open + 1 == value.size()) return {};
  std::vector<std::string_view> arguments =
      split(trimmed(value.substr(open + 1, value.size() - open - 2)), ',');
  for (std::string_view& argument : arguments) argument = trimmed(argument);
  if (!arguments.empty() && arguments.back().empty()) arguments.pop_back();
  return arguments;
}

std::string GodotSection::attribute(std::string_view name) const {
  const auto found = attributes.find(name);
  return found != attributes.end() ? godot_string(found->second) : std::string();
}

std::string_view GodotSection::property(std::string_view name) const {
  const auto found = properties.find(name);
  return found != properties.end() ? found->second : std::string_view();
}

const GodotSection* GodotFile::resource(std::string_view value) const {
  const std::vector<std::string_view> arguments = godot_arguments(value);
  if (arguments.size() != 1) return nullptr;
  const auto found = resources.find(
      fmt::format("{} {}", trimmed(value.substr(0, value.find('('))), godot_string(arguments[0])));
  return found != resources.end() ? found->second : nullptr;
}

std::string GodotFile::stem_of(std::string_view value) const {
  const GodotSection* section = resource(value);
  return section != nullptr ? stem_of_path(section->attribute("path")) : std::string();
}

Result<const GodotFile*> GodotProject::open_scene(std::string_view text) {
  GodotFile& file = *(files_[""] = std::make_unique<GodotFile>());
  if (const Result<> done = parse_sections(text, file); !done) return done.error();
  return &file;
}

const std::vector<std::string>& GodotProject::roots() {
  constexpr int kMostFoldersUp = 8;
  if (!roots_.empty()) return roots_;
  for (std::string up; std::ssize(roots_) <= kMostFoldersUp; up += "../") {
    if (options_.read_neighbour && options_.read_neighbour(up + "project.godot")) {
      return roots_ = {up};
    }
    roots_.push_back(up);
  }
  return roots_;
}

Result<const GodotFile*> GodotProject::open(const GodotSection& resource, const GodotFile& from,
                                            Place place) {
  const std::string name = resource.attribute("path");
  if (name.empty() || name.ends_with(".res") || name.ends_with(".scn") || name.ends_with(".glb")) {
    return nullptr;
  }
  const bool is_in_project = name.starts_with(kProjectPrefix);
  const auto [entry, is_new] = files_.try_emplace(is_in_project ? name : from.folder + name);
  if (!is_new) return entry->second.get();
  const std::string_view what = resource.attribute("type") == "TileSet" ? "tile set" : "scene";
  for (const std::string& folder : is_in_project ? roots() : std::vector{from.folder}) {
    const std::string path = folder + name.substr(is_in_project ? kProjectPrefix.size() : 0);
    Result<std::optional<std::string>> text = neighbour_text(options_, path, what, place);
    if (!text) return text.error();
    if (!*text) continue;
    if ((bytes_ += (*text)->size()) > kMaxFileBytes) {
      return Error{"the files that this scene names are past the limit of 256 MiB in all",
                   place,
                   {},
                   ErrorKind::OverLimit};
    }
    GodotFile& file = *(entry->second = std::make_unique<GodotFile>());
    file.folder = folder_of_path(path);
    file.own_text = std::move(**text);
    if (const Result<> done = parse_sections(file.own_text, file); !done) {
      return Error{fmt::format("{}:{}", shortened(path, 200), done.error().text()), place};
    }
    return &file;
  }
  return nullptr;
}

}  // namespace sokoscope
