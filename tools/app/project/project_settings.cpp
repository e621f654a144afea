#include "tools/app/project/project_settings.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <array>
#include <limits>

#include "core/format/pieces/pieces.h"
#include "core/format/reading/stated_rules.h"
#include "core/text/strings.h"
#include "tools/app/documents/file_names.h"
#include "tools/app/text/files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

constexpr std::int64_t kSettingsVersion = 1;
constexpr std::array<std::string_view, 14> kSettingsKeys{
    "version", "select", "ignore",     "rules", "max-width", "max-height", "max-boxes",
    "legend",  "pairs",  "directions", "game",  "include",   "exclude",    "files"};

constexpr std::array<std::string_view, 4> kGameKeys{"win", "push", "edge", "ice"};

Error error_at(const toml::source_region& where, std::string message) {
  return {std::move(message),
          {static_cast<int>(where.begin.line), static_cast<int>(where.begin.column)}};
}

Error unknown_key(const toml::key& key) {
  const std::string_view nearest = nearest_name(key.str(), kSettingsKeys);
  std::string advice = fmt::format("did you mean {}?", nearest);
  if (find_rule(key.str())) {
    advice = "a rule's severity goes under [rules]";
  } else if (std::ranges::count(kGameKeys, key.str()) > 0) {
    advice = "the rules of the game go under [game]";
  } else if (nearest.empty()) {
    advice = "the keys are";
    for (const std::string_view each : kSettingsKeys) advice.append(" ").append(each);
  }
  return error_at(key.source(), fmt::format("there is no key \"{}\"; {}", key.str(), advice));
}

Result<> read_size(std::string_view key, const toml::node& node, std::optional<int>& size) {
  const std::int64_t number = node.is_integer() ? node.value_or(std::int64_t{0}) : 0;
  if (number < 1 || number > std::numeric_limits<int>::max()) {
    return error_at(node.source(), fmt::format("{} must be a whole number, 1 or more", key));
  }
  size = static_cast<int>(number);
  return {};
}

Result<> read_pairs(const toml::node& node, PairOrder& pairs) {
  const Result<PairOrder> order = parse_pair_order(node.value_or(std::string_view()));
  if (!order) return error_at(node.source(), order.error().message);
  pairs = *order;
  return {};
}

/// A text of `name=value` pairs, which may also be written as a table.
Result<std::string> entries_in(std::string_view key, const toml::node& node,
                               std::string_view example) {
  if (node.is_string()) return node.value_or(std::string());
  if (!node.is_table())
    return error_at(node.source(),
                    fmt::format("{} must be a string, such as \"{}\"", key, example));
  std::string text;
  for (const auto& [name, value] : *node.as_table()) {
    const std::optional<std::int64_t> number = value.value_exact<std::int64_t>();
    text += fmt::format("{}={},", name.str(),
                        number ? std::to_string(*number) : value.value_or(std::string()));
  }
  return text;
}

/// For a Legend or a MoveSpelling.
template <typename Parsed>
Result<> read_spelled_out(std::string_view key, const toml::node& node, std::string_view example,
                          Parsed& into) {
  const Result<std::string> text = entries_in(key, node, example);
  if (!text) return text.error();
  Result<Parsed> parsed = Parsed::parse(*text);
  if (!parsed) return error_at(node.source(), parsed.error().message);
  into = std::move(*parsed);
  return {};
}

Result<> read_legend(const toml::node& node, ProjectSettings& settings) {
  settings.infers_legend = equals_any_case(node.value_or(std::string_view()), kAutoLegend);
  return settings.infers_legend ? Result<>()
                                : read_spelled_out("legend", node, kExampleLegend, settings.legend);
}

Result<> read_game(const toml::node& node, std::string& rules) {
  const toml::table* table = node.as_table();
  if (table == nullptr) return error_at(node.source(), "game is a table: start it with [game]");
  for (const auto& [name, value] : *table) {
    if (std::ranges::count(kSettingsKeys, name.str()) > 0) {
      return error_at(name.source(), fmt::format("{} must come before [game]", name.str()));
    }
    const std::optional<std::int64_t> number = value.value_exact<std::int64_t>();
    const std::string rule = fmt::format(
        "{}={}", name.str(), number ? std::to_string(*number) : value.value_or(std::string()));
    if (const Result<Ruleset> set = Ruleset().with(rule); !set)
      return error_at(name.source(), set.error().message);
    rules += (rules.empty() ? "" : ",") + rule;
  }
  return {};
}

Result<> read_rule_list(std::string_view key, const toml::node& node, LintSettings& settings) {
  const toml::array* names = node.as_array();
  if (names == nullptr)
    return error_at(node.source(), fmt::format("{} must be a list of rule names", key));
  const bool selects = key == "select";
  if (selects && !names->empty()) {
    for (const Rule* rule : all_rules())
      settings.severities[std::string(rule->name)] = Severity::Off;
  }
  for (const toml::node& name : *names) {
    const Result<const Rule*> rule = find_rule(name.value_or(std::string()));
    if (!rule) return error_at(name.source(), rule.error().message);
    const Severity own = (*rule)->severity == Severity::Off ? Severity::Warning : (*rule)->severity;
    settings.severities[std::string((*rule)->name)] = selects ? own : Severity::Off;
  }
  return {};
}

Result<> read_severities(const toml::node& node, LintSettings& settings) {
  const toml::table* table = node.as_table();
  if (table == nullptr) {
    return error_at(node.source(),
                    "rules is a table of severities: start it with [rules]; the rules of the game "
                    "go under [game]");
  }
  for (const auto& [name, value] : *table) {
    if (std::ranges::count(kSettingsKeys, name.str()) > 0) {
      return error_at(name.source(), fmt::format("{} must come before [rules]", name.str()));
    }
    if (std::ranges::count(kGameKeys, name.str()) > 0) {
      return error_at(name.source(), fmt::format("{} goes under [game]", name.str()));
    }
    const Result<const Rule*> rule = find_rule(name.str());
    if (!rule) return error_at(name.source(), rule.error().message);
    const std::string word = value.value_or(std::string());
    const std::optional<Severity> severity = severity_named(word);
    if (!severity) {
      return error_at(value.source(),
                      fmt::format(R"({} takes "error", "warning", "note" or "off", not "{}")",
                                  name.str(), word));
    }
    settings.severities[std::string(name.str())] = *severity;
  }
  return {};
}

Result<> read_globs(std::string_view key, const toml::node& node, std::vector<std::string>& globs) {
  const toml::array* list = node.as_array();
  if (list == nullptr || (!list->empty() && !list->is_homogeneous(toml::node_type::string))) {
    return error_at(node.source(),
                    fmt::format(R"({} must be a list of patterns, such as ["levels/*.txt"])", key));
  }
  for (const toml::node& glob : *list) globs.push_back(glob.value_or(std::string()));
  return {};
}

Result<> read_group_rules(const toml::node& node, std::string& rules) {
  const Result<std::string> text = entries_in("rules", node, "win=all-goals,push=any");
  if (!text) return text.error();
  if (const Result<Ruleset> set = Ruleset().with(*text); !set)
    return error_at(node.source(), set.error().message);
  rules = merged_rules(rules, *text);
  return {};
}

Result<> read_groups(const toml::node& node, ProjectSettings& settings) {
  if (!node.is_array_of_tables())
    return error_at(node.source(), "files is a list of tables: start each with [[files]]");
  for (const toml::node& table : *node.as_array()) {
    ProjectSettings& group = settings.groups.emplace_back();
    for (const auto& [key, value] : *table.as_table()) {
      Result<> read = error_at(
          key.source(),
          fmt::format("[[files]] takes include, legend, rules and pairs; {} must come before it",
                      key.str()));
      if (key == "include") read = read_globs(key.str(), value, group.include);
      if (key == "pairs") read = read_pairs(value, group.pairs);
      if (key == "rules") read = read_group_rules(value, group.rules);
      if (key == "legend") read = read_legend(value, group);
      if (!read) return read;
    }
    if (group.include.empty())
      return error_at(table.source(), R"([[files]] needs its files, as in include = ["maps/*"])");
  }
  return {};
}

Result<> read_setting(std::string_view key, const toml::node& node, ProjectSettings& settings) {
  if (key == "select" || key == "ignore") return read_rule_list(key, node, settings.lint);
  if (key == "rules") return read_severities(node, settings.lint);
  if (key == "max-width") return read_size(key, node, settings.lint.max_width);
  if (key == "max-height") return read_size(key, node, settings.lint.max_height);
  if (key == "max-boxes") return read_size(key, node, settings.lint.max_boxes);
  if (key == "game") return read_game(node, settings.rules);
  if (key == "include") return read_globs(key, node, settings.include);
  if (key == "exclude") return read_globs(key, node, settings.exclude);
  if (key == "files") return read_groups(node, settings);
  if (key == "pairs") return read_pairs(node, settings.pairs);
  if (key == "legend") return read_legend(node, settings);
  if (key == "directions")
    return read_spelled_out(key, node, kExampleSpelling, settings.directions);
  return {};
}

std::filesystem::path folder_of_file(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::absolute(file, ignored).lexically_normal().parent_path();
}

Result<ProjectSettings> read_project_settings(const std::filesystem::path& path) {
  const Result<DecodedText> decoded = read_text(path);
  if (!decoded) return decoded.error();
  Result<ProjectSettings> settings = parse_project_settings(decoded->text);
  if (!settings) return in_file(settings.error(), path);
  settings->folder = path.parent_path();
  return settings;
}

}  // namespace

Result<ProjectSettings> parse_project_settings(std::string_view toml) {
  toml::table table;
  try {
    table = toml::parse(toml);
  } catch (const toml::parse_error& failure) {
    return error_at(failure.source(), fmt::format("the TOML is broken: {}", failure.description()));
  }
  if (const toml::node* node = table.get("version")) {
    const std::int64_t version = node->value_or(std::int64_t{0});
    if (version != kSettingsVersion) {
      return error_at(
          node->source(),
          fmt::format("these settings are of version {}, and this program reads version {}",
                      version, kSettingsVersion));
    }
  }
  for (const auto& [key, node] : table) {
    if (std::ranges::count(kSettingsKeys, key.str()) == 0) return unknown_key(key);
  }
  ProjectSettings settings;
  for (const std::string_view key : kSettingsKeys) {  // in this order, so that later ones win
    const toml::node* node = table.get(key);
    if (node == nullptr) continue;
    if (const Result<> read = read_setting(key, *node, settings); !read) return read.error();
  }
  return settings;
}

std::optional<std::filesystem::path> nearest_settings_file(const std::filesystem::path& file) {
  for (std::filesystem::path folder = folder_of_file(file);; folder = folder.parent_path()) {
    if (path_exists(folder / kSettingsFileName)) return folder / kSettingsFileName;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

std::vector<std::string> ProjectSettings::all_included() const {
  std::vector<std::string> globs = include;
  for (const ProjectSettings& group : groups)
    globs.insert(globs.end(), group.include.begin(), group.include.end());
  return globs;
}

ProjectSettings ProjectSettings::for_file(const std::filesystem::path& file) const {
  ProjectSettings own = *this;
  for (const ProjectSettings& group : groups) {
    if (!is_included(absolute_path(file).lexically_relative(folder), group.include)) continue;
    if (group.infers_legend || !group.legend.empty()) {
      own.legend = group.legend;
      own.infers_legend = group.infers_legend;
    }
    if (group.pairs != PairOrder::Either) own.pairs = group.pairs;
    own.rules = merged_rules(own.rules, group.rules);
  }
  return own;
}

const Result<ProjectSettings>& SettingsFinder::settings_for(const std::filesystem::path& file) {
  const auto [folder, is_new_folder] = by_folder_.try_emplace(file.parent_path());
  if (is_new_folder) {
    const std::optional<std::filesystem::path> nearest = nearest_settings_file(file);
    const auto [entry, is_new] = by_file_.try_emplace(nearest.value_or(""));
    if (is_new && nearest) entry->second = read_project_settings(*nearest);
    folder->second = &entry->second;
  }
  const Result<ProjectSettings>& shared = *folder->second;
  if (!shared || shared->groups.empty()) return shared;
  const std::filesystem::path relative = absolute_path(file).lexically_relative(shared->folder);
  std::vector<bool> memberships;
  for (const ProjectSettings& group : shared->groups)
    memberships.push_back(is_included(relative, group.include));
  const auto [entry, is_new] = by_groups_.try_emplace({&*shared, memberships});
  if (is_new) entry->second = shared->for_file(file);
  return entry->second;
}

}  // namespace sokoscope
