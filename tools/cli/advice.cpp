#include "tools/cli/advice.h"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "core/lint/rules/rules.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/console.h"

namespace sokoscope {
namespace {

struct KindAdvice {
  ErrorKind kind;
  std::string_view plain;              ///< where the error has no suggestion
  std::string_view before_suggestion;  ///< where it has one
  std::string_view flag;               ///< which takes each line of the suggestion
  std::string_view before_value{};
};

constexpr std::array kKindAdvice{
    KindAdvice{ErrorKind::NeedsLegend,
               "say what its numbers mean, as in --legend "
               "floor=0,wall=1,player=2,box=3,goal=4,player-on-goal=6,box-on-goal=7",
               "the legend that fits is", "--legend"},
    KindAdvice{ErrorKind::ForeignSymbols,
               "say what the other symbols mean, as in --legend wall=X,box=o",
               "the legend that fits is", "--legend"},
    KindAdvice{ErrorKind::AmbiguousLegend, "say which one your game uses with --legend", "choose",
               "--legend"},
    KindAdvice{ErrorKind::GuessedLegend, "give the legend with --legend", "if that is right, give",
               "--legend"},
    KindAdvice{ErrorKind::UnknownName,
               "if it has no effect on play, name it as floor with --legend",
               "if it has no effect on play, give", "--legend", "floor="},
    KindAdvice{ErrorKind::LegendLacksValue, "add one to --legend", "add one, as in", "--legend"},
    KindAdvice{ErrorKind::NeedsPairOrder, "say which with --pairs xy or --pairs rc"},
    KindAdvice{ErrorKind::NeedsInclude, "name the file itself, or add it with --include",
               "if they are the game's, add them with", "--include"},
    KindAdvice{ErrorKind::NeedsDirections,
               "say how the game spells its moves, as in --directions up=w,down=s,left=a,right=d"},
    KindAdvice{ErrorKind::UnknownRule, "`sokoscope explain` lists the rules"},
    KindAdvice{ErrorKind::OneLevelOnly,
               "choose one with --level, or write one file for each with --split"},
    KindAdvice{ErrorKind::ExportOnly, "`sokoscope convert` writes the levels to a new file"},
};

struct RuleAdvice {
  std::string_view rule;
  std::string_view text;
};

constexpr std::array kRuleAdvice{
    RuleAdvice{"no-levels",
               "Give a legend with --legend, or have it worked out with --legend auto."},
    RuleAdvice{"unknown-symbol",
               "Give a legend with --legend, or have it worked out with --legend auto."},
    RuleAdvice{"open-border", "lint --fix closes it where that is safe."},
    RuleAdvice{"ragged-rows", "lint --fix then pads the short rows with floor."},
    RuleAdvice{"too-large",
               "--max-width, --max-height and --max-boxes set the limits too. The example shows it "
               "with --max-width 8."},
    RuleAdvice{"unproven",
               "--allow-unproven makes this a warning. The example shows it with --node-limit 1."},
};

/// So that it can be pasted into a shell.
std::string as_shell_word(std::string_view value) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || holds("=,.-_:+/@", c); };
  if (std::ranges::all_of(value, is_plain)) return std::string(value);
  return fmt::format("'{}'", replaced(value, "'", R"('\'')"));
}

std::string_view note_on_guesses(std::string_view legend) {
  return legend.find("?=") == std::string_view::npos ? "" : ", in which ? marks a guess";
}

/// For an Error or a Finding.
template <typename Advised>
void advise(Advised& advised) {
  const auto advice = std::ranges::find(kKindAdvice, advised.kind, &KindAdvice::kind);
  if (advice == kKindAdvice.end()) return;
  advised.kind = ErrorKind::Other;
  std::vector<std::string> choices;
  for (const std::string_view value : split(advised.suggestion, '\n')) {
    choices.push_back(fmt::format("{} {}", advice->flag,
                                  as_shell_word(fmt::format("{}{}", advice->before_value, value))));
  }
  if (choices.empty() || advice->flag.empty()) {
    advised.message += fmt::format("; {}", advice->plain);
  } else {
    advised.message +=
        fmt::format("; {} {}", choices.size() > 1 ? "choose" : advice->before_suggestion,
                    fmt::join(choices, " or "));
  }
  advised.message += note_on_guesses(advised.suggestion);
}

/// Adds the flag to each finding that names rules. It has those that all levels of the file need,
/// unless they disagree on what wins.
void advise_rules(std::vector<Problem>& problems) {
  const auto names_rules = [](const Problem& problem) {
    return !problem.suggestion.empty() &&
           (problem.rule == kOpenBorderRule.name || problem.rule == kBoxGoalMismatchRule.name);
  };
  std::map<int, std::set<std::string>> keys_of_file;
  for (const Problem& problem : problems) {
    if (!names_rules(problem)) continue;
    for (const std::string_view key : split(problem.suggestion, ','))
      keys_of_file[problem.file].emplace(key);
  }
  for (Problem& problem : problems) {
    if (!names_rules(problem)) continue;
    const std::set<std::string>& keys = keys_of_file[problem.file];
    problem.message +=
        keys.contains("win=all-goals") && keys.contains("win=all-boxes")
            ? fmt::format(" (the line \"Rules: {}\" in its notes)", problem.suggestion)
            : fmt::format(" (for the pack, --rules {})", fmt::join(keys, ","));
    problem.suggestion.clear();
  }
}

}  // namespace

Error with_advice(Error error) {
  advise(error);
  return error;
}

std::string_view flag_of_limit(Shortage shortage) {
  return shortage == Shortage::Nodes    ? "--node-limit"
         : shortage == Shortage::Memory ? "--memory-limit"
                                        : "--time-limit";
}

void add_advice(Report& report) {
  std::map<LevelId, std::string> limits;
  for (LevelResult& result : report.results) {
    if (result.shortage == Shortage::None) continue;
    result.reason += limits[result.level] = fmt::format(" ({})", flag_of_limit(result.shortage));
    result.shortage = Shortage::None;
  }
  for (Problem& problem : report.problems) {
    if (problem.rule == kUnprovenRule.name) problem.message += limits[*problem.level];
  }
  advise_rules(report.problems);
  for (Problem& problem : report.problems) advise(problem);
}

void tell_inferred_legend(const Legend& legend) {
  print_aside(fmt::format("sokoscope: the legend that fits is --legend {}{}\n",
                          printable(as_shell_word(legend.text())), note_on_guesses(legend.text())));
}

void warn_of_doubts(const Level& level, const std::filesystem::path& file) {
  std::vector<Doubt> doubts = level.source.doubts;
  doubts.insert(doubts.end(), level.source.assumptions.begin(), level.source.assumptions.end());
  for (const Doubt& doubt : doubts) {
    warn({fmt::format("level {}: {}", level.source.index + 1, doubt.message),
          level.source.place_of_doubt(doubt), file.string(), doubt.advice, doubt.suggestion});
  }
}

std::string explanation_of(const Rule& rule) {
  const auto advice = std::ranges::find(kRuleAdvice, rule.name, &RuleAdvice::rule);
  if (advice == kRuleAdvice.end()) return std::string(rule.explanation);
  return fmt::format("{} {}", rule.explanation, advice->text);
}

}  // namespace sokoscope
