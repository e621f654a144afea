#include "core/legend/game_code.h"

#include <algorithm>
#include <bit>
#include <span>

#include "core/format/layers/layers.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

using Rank = StatementTable::Rank;

constexpr Flags kMovingKinds = kPlayer | kBox;

/// Its player is rare, and the boards lack at most one of its kinds, which coordinates may give.
bool is_about(const StatementTable& table, const ValueCensus& census, Flags kinds) {
  constexpr int kMostPlayers = 4;
  Flags named = kFloor;
  Flags found = kFloor;
  for (const Statement& statement : table.statements) {
    const Flags kind = statement.kinds();
    if (kind & ~kinds) continue;
    named |= kind;
    const auto count = census.find(statement.value);
    if (count == census.end()) continue;
    found |= kind;
    if (kind == kPlayer && count->second.cells > kMostPlayers * count->second.boards) return false;
  }
  const Flags missing = named & ~found;
  return missing == kMovingKinds ? table.kind_count() == 4 : std::popcount(missing) <= 1;
}

/// `other` names all values of the boards that `table` does and more, and each otherwise: so
/// `table` is about another spelling, as that of a converter is.
bool is_outdone_by(const StatementTable& table, const StatementTable& other,
                   const ValueCensus& census) {
  const auto kinds_in = [&](const StatementTable& each) {
    std::map<std::string_view, Flags> kinds;
    for (const Statement& statement : each.statements) {
      if (census.contains(statement.value)) kinds[statement.value] = statement.kinds();
    }
    return kinds;
  };
  const auto own = kinds_in(table);
  const auto others = kinds_in(other);
  return others.size() > own.size() &&
         std::ranges::all_of(own,
                             [&](const auto& each) {
                               return others.contains(each.first) &&
                                      !(others.at(each.first) & each.second);
                             }) &&
         std::ranges::any_of(own, [](const auto& each) { return each.second != kFloor; });
}

void hear(const Statement& statement, const StatementTable& table, Declaration& heard) {
  const bool is_first = !heard.is_spoken_of;
  if (is_first || (statement.is_other_thing && !heard.is_other_thing)) {
    static_cast<Statement&>(heard) = statement;
    heard.file = table.file;
    heard.is_passing = table.rank == Rank::Passing;
    heard.is_counted = table.rank == Rank::Counted;
    heard.is_spoken_of = true;
  } else if (!heard.is_other_thing) {
    std::erase_if(heard.meanings, [&](Flags meaning) {
      return std::ranges::count(statement.meanings, meaning) == 0;
    });
    heard.vouched.insert(heard.vouched.end(), statement.vouched.begin(), statement.vouched.end());
    if (statement.is_special && !heard.is_special) {
      heard.is_special = true;
      heard.name = statement.name;
      heard.file = table.file;
      heard.line = statement.line;
    }
  }
  if (heard.is_passing && is_first && statement.meanings.size() != 1) heard.vouched.clear();
}

/// `kinds` are those that the value's layer can hold.
Declaration declaration_of(const std::string& value, Flags kinds,
                           const std::vector<const StatementTable*>& tables) {
  Declaration heard;
  Declaration unknown;  // by a word that we do not know
  for (const Rank rank : {Rank::Stated, Rank::Counted, Rank::Passing}) {
    for (const StatementTable* table : tables) {
      for (const Statement& statement : table->statements) {
        if (table->rank != rank || statement.value != value || (statement.kinds() & ~kinds))
          continue;
        // What the player walks over is often left as floor, and need not be floor.
        const bool is_plain_floor = statement.meanings == std::vector{kFloor};
        if (is_plain_floor && (rank == Rank::Passing || !(kinds & kWall))) continue;
        const bool tells = !statement.meanings.empty() || statement.is_other_thing;
        hear(statement, *table, tells ? heard : unknown);
      }
    }
    if (heard.is_spoken_of || unknown.is_spoken_of) break;
  }
  if (heard.is_special || unknown.is_spoken_of) heard.vouched.clear();
  Declaration& declaration = heard.is_spoken_of ? heard : unknown;
  for (const StatementTable* table : tables) {
    const auto [first, last] = table->sums.equal_range(value);
    for (auto sum = first; sum != last; ++sum) declaration.sums.insert(sum->second);
  }
  return declaration;
}

/// As code does that has `toupper(c)`, unless it also asks which case a letter is in.
bool ignores_letter_case(std::string_view code) {
  const auto has = [small = lower_case(code)](std::string_view word) {
    return small.find(word) != std::string::npos;
  };
  const bool shifts_letters = has("'a'") && has("'z'") && has("32");
  return (shifts_letters ||
          std::ranges::any_of(
              split("toupper tolower to_upper to_lower .upper( .lower( uppercase( lowercase(", ' '),
              has)) &&
         std::ranges::none_of(split("isupper islower is_upper is_lower", ' '), has);
}

/// Unless the table has letters of both cases already.
void add_other_letter_case(StatementTable& table) {
  constexpr char kCaseBit = 'a' - 'A';
  std::vector<Statement> others;
  for (const Statement& statement : table.statements) {
    if (statement.value.size() != 1 || !is_letter(statement.value[0])) continue;
    others.emplace_back(statement).value[0] ^= kCaseBit;
    if ((others.back().value[0] ^ others[0].value[0]) & kCaseBit) return;
  }
  std::ranges::move(others, std::back_inserter(table.statements));
}

/// A page with only its scripts left, each on its own lines.
std::string scripts_of(std::string_view page) {
  const std::string small = lower_case(page);
  std::string scripts;
  for (std::size_t at = 0, tag = 0; (tag = small.find("<script", at)) != std::string::npos;) {
    const std::size_t begin = std::min(small.find('>', tag), small.size() - 1) + 1;
    scripts.append(std::ranges::count(page.substr(at, begin - at), '\n'), '\n');
    at = std::min(small.find("</script", begin), small.size());
    scripts += page.substr(begin, at - begin);
  }
  return scripts;
}

}  // namespace

void GameCode::add(std::string_view text, std::string_view file, bool holds_levels) {
  const bool is_page = lower_case(file).ends_with(".html") || lower_case(file).ends_with(".htm");
  const std::string scripts = is_page ? scripts_of(text) : std::string();
  if (is_page) text = scripts;
  const std::size_t earlier = tables_.size();
  std::ranges::move(declared_tables(text, file, holds_levels), std::back_inserter(tables_));
  std::ranges::move(branch_tables(text, file), std::back_inserter(tables_));
  const std::span<StatementTable> added = std::span(tables_).subspan(earlier);
  const auto is_whole = [](const StatementTable& table) {
    return table.kind_count() >= kKindsOfWholeTable;
  };
  if (std::ranges::any_of(added, is_whole) && ignores_letter_case(text)) {
    for (StatementTable& table : added) {
      if (is_whole(table)) add_other_letter_case(table);
    }
  }
  if (!holds_levels) return;
  for (const CellConstant& constant : cell_constants(text, file))
    constants_.try_emplace(constant.name, constant);
}

void GameCode::add(const GameCode& other) {
  tables_.insert(tables_.end(), other.tables_.begin(), other.tables_.end());
  constants_.insert(other.constants_.begin(), other.constants_.end());
}

std::map<std::string, Declaration> GameCode::declarations(const ValueCensus& census) const {
  const auto constant_of = [&](const std::string& value) {
    const auto found = constants_.find(std::string(without_layer(value)));
    return found == constants_.end() || meaning_of_name(found->first) ? nullptr : &found->second;
  };
  const auto spelling_of = [&](const std::string& value) {
    const CellConstant* constant = constant_of(value);
    return constant != nullptr ? constant->value : std::string(without_layer(value));
  };
  const auto is_above = [](const std::string& value) { return without_layer(value) != value; };
  // Where two layers use the same values, the upper one has what moves.
  const bool has_layers =
      std::ranges::any_of(census, [&](const auto& each) { return is_above(each.first); });
  std::map<std::string, Declaration> all;
  for (const bool is_upper : {false, true}) {
    const Flags kinds = is_upper ? kMovingKinds : ~(has_layers ? kMovingKinds : kFloor);
    ValueCensus spelled;
    for (const auto& [value, count] : census) {
      if (is_above(value) == is_upper) spelled[spelling_of(value)] = count;
    }
    std::vector<const StatementTable*> tables;
    for (const StatementTable& table : tables_) {
      if (is_about(table, spelled, kinds)) tables.push_back(&table);
    }
    for (const StatementTable* whole : std::vector(tables)) {
      if (whole->rank != Rank::Stated || whole->kind_count() < kKindsOfWholeTable) continue;
      std::erase_if(tables, [&](const StatementTable* each) {
        return is_outdone_by(*each, *whole, spelled);
      });
    }
    for (const auto& [value, count] : census) {
      if (is_above(value) != is_upper) continue;
      Declaration& declaration = all[value] = declaration_of(spelling_of(value), kinds, tables);
      declaration.spelling = spelling_of(value);
      if (const CellConstant* constant = constant_of(value);
          constant && !declaration.is_spoken_of) {
        declaration.file = constant->file;
        declaration.line = constant->line;
      }
    }
  }
  return all;
}

}  // namespace sokoscope
