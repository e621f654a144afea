#include "tools/app/project/project_plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/format/pieces/pieces.h"
#include "core/format/reading/guesses.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

/// `first`, and what `legend` says of other values.
Result<Legend> with_entry(const Legend& legend, const Legend& first) {
  Result<Legend> both = first.before(legend);
  if (!both) return both;
  // The order of the entries stays, since the first value of a kind is the one that is written.
  std::vector<Legend::Entry> entries = both->entries();
  std::ranges::stable_sort(entries, {}, [&](const Legend::Entry& entry) {
    return std::ranges::find(legend.entries(), entry.value, &Legend::Entry::value) -
           legend.entries().begin();
  });
  return Legend(std::move(entries), both->labels());
}

Result<Legend> one_meaning(std::string_view kinds, const std::string& value) {
  Labels labels;
  const bool is_outside = equals_any_case(kinds, "outside");
  const Result<Flags> flags = is_outside ? kFloor : parse_kinds(kinds, labels);
  if (!flags) return flags.error();
  return Legend({{value, *flags, is_outside}}, labels);
}

/// The values that a doubt is about, though the legend lacks them, as guesses.
std::vector<Legend::Entry> values_in_doubt(const Doubt& doubt) {
  if (doubt.advice == ErrorKind::UnknownName)
    return {{.value = doubt.suggestion, .source = Legend::Source::Guess}};
  const Result<Legend> suggested = Legend::parse(doubt.suggestion);
  if (doubt.advice != ErrorKind::GuessedLegend || !suggested) return {};
  return suggested->entries();
}

}  // namespace

ProjectPlan::ProjectPlan(std::filesystem::path folder, const LoadedFiles& loaded,
                         const LoadOptions& options)
    : folder_(std::move(folder)) {
  for (const LevelFile& file : loaded.files) {
    if (file.is_empty() && is_from_search(file.origin)) {
      unread_.push_back(in_file(file.pack->why_empty, file.path));
    } else if (!file.is_empty()) {
      add(file);
    }
  }
  LoadOptions in_one_order = options;
  in_one_order.pairs = PairOrder::ColumnRow;
  std::set<std::filesystem::path> in_either_order;
  for (const Error& error : loaded.errors) {
    const Result<LevelFile> file =
        error.kind == ErrorKind::NeedsPairOrder ? load_file(error.file, in_one_order) : error;
    if (file && !file->pack->levels.empty()) {
      add(*file);
      in_either_order.insert(file->path);
    } else {
      unread_.push_back(error);
    }
  }
  for (int group = 0; group < std::ssize(groups_); ++group) {
    groups_[group].pairs = options.pairs;
    for (int file = 0; file < std::ssize(groups_[group].files); ++file) {
      if (in_either_order.contains(groups_[group].files[file].path) && !has_guess(group, ""))
        guesses_.push_back({.group = group, .file = file, .shown_as = "xy"});
      add_guesses(group, file);
    }
  }
}

void ProjectPlan::add(const LevelFile& file) {
  const Pack& pack = *file.pack;
  const bool has_guesses = std::ranges::any_of(pack.legend.entries(), &Legend::Entry::is_guess);
  const bool is_found = file.has_inferred_legend || has_guesses || !pack.given_legend().empty();
  const Legend legend = is_found ? pack.legend : Legend();
  std::string rules = file.has_inferred_legend ? pack.options.project_rules : "";
  if (!pack.options.rules.empty()) rules += (rules.empty() ? "" : ",") + pack.options.rules;
  const auto group = std::ranges::find_if(groups_, [&](const FileGroup& each) {
    return each.legend == legend && each.rules == rules &&
           each.files[0].pack->options.project_legend == pack.options.project_legend;
  });
  if (group == groups_.end()) {
    groups_.push_back({{file}, legend, rules});
  } else {
    group->files.push_back(file);
  }
}

bool ProjectPlan::has_guess(int group, std::string_view value) const {
  return std::ranges::any_of(guesses_, [&](const OpenGuess& guess) {
    return guess.group == group && guess.value == value;
  });
}

void ProjectPlan::add_guesses(int group, int file) {
  const Pack& pack = *groups_[group].files[file].pack;
  if (std::ranges::none_of(pack.levels, &Level::is_in_doubt)) return;
  const auto ask = [&](const Legend::Entry& entry, int level, const std::vector<Cell>& cells) {
    const std::string kinds =
        entry.is_outside ? "outside" : kinds_text(entry.flags, pack.legend.labels());
    guesses_.push_back({group, file, level, cells, entry.value, kinds, entry.other_name});
  };
  for (const Legend::Entry& entry : pack.legend.entries()) {
    const bool may_be_doubted = entry.is_guess() || entry.source == Legend::Source::OutsideWalls;
    if (!may_be_doubted || has_guess(group, entry.value)) continue;
    const std::vector<ValueUse> uses = uses_of_value(pack, entry);
    const auto use = std::ranges::find_if(
        uses, [&](const ValueUse& each) { return pack.levels[each.level].is_in_doubt(); });
    if (use != uses.end()) ask(entry, use->level, use->cells);
  }
  for (int level = 0; level < std::ssize(pack.levels); ++level) {
    for (const Doubt& doubt : pack.levels[level].source.doubts) {
      if (doubt.advice == ErrorKind::NeedsPairOrder && !has_guess(group, "")) {
        const bool is_xy = pack.options.pairs != PairOrder::RowColumn;
        guesses_.push_back({group, file, level, doubt.cells, "", is_xy ? "xy" : "rc"});
      }
      for (const Legend::Entry& entry : values_in_doubt(doubt)) {
        const bool is_in_legend =
            std::ranges::count(pack.legend.entries(), entry.value, &Legend::Entry::value) > 0;
        if (!is_in_legend && !entry.value.empty() && !has_guess(group, entry.value))
          ask(entry, level, doubt.cells);
      }
    }
  }
}

const Level* ProjectPlan::level_of(const OpenGuess& guess) const {
  const std::vector<Level>& levels = groups_[guess.group].files[guess.file].pack->levels;
  return guess.level < std::ssize(levels) ? &levels[guess.level] : nullptr;
}

std::string ProjectPlan::question_of(const OpenGuess& guess) {
  if (guess.is_about_pairs()) return "Is a pair of coordinates x,y (xy) or row,column (rc)?";
  const std::string name =
      guess.other_name.empty() ? "" : ", which the game calls " + shortened(guess.other_name, 30);
  return fmt::format("What is \"{}\"{}?", shortened(guess.value, 30), name);
}

Result<> ProjectPlan::settle(int guess, std::string_view answer) {
  OpenGuess& asked = guesses_[guess];
  FileGroup group = groups_[asked.group];
  answer = trimmed(answer);
  if (asked.is_about_pairs()) {
    const Result<PairOrder> order = parse_pair_order(answer);
    if (!order) return order.error();
    group.pairs = *order;
  } else {
    const Result<Legend> meaning = one_meaning(answer, asked.value);
    if (!meaning) return meaning.error();
    Result<Legend> legend = with_entry(group.files[asked.file].pack->legend, *meaning);
    if (!legend) return legend.error();
    group.legend = std::move(*legend);
  }
  for (LevelFile& file : group.files) {
    if (file.is_replay()) continue;
    ReadOptions options = file.pack->options;
    options.legend = group.legend.empty() ? file.pack->legend : group.legend;
    if (group.pairs != PairOrder::Either) options.pairs = group.pairs;
    const Result<LevelFile> again =
        parse_level_file(file.path, {file.pack->text, file.encoding}, options);
    if (!again || again->is_empty()) {
      return Error{fmt::format("then {} has no level: {}", file.path.filename().string(),
                               (again ? again->pack->why_empty : again.error()).message)};
    }
    file.pack = again->pack;
  }
  groups_[asked.group] = std::move(group);
  asked.shown_as = lower_case(answer);
  asked.is_settled = true;
  return {};
}

}  // namespace sokoscope
