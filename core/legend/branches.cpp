#include <map>
#include <set>

#include "core/format/layers/neighbours.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/literal/literal.h"
#include "core/format/reading/alphabet.h"
#include "core/format/reading/words.h"
#include "core/legend/code_tokens.h"
#include "core/legend/statements.h"

namespace sokoscope {
namespace {

/// A value that code looks for, and the names in what it then does.
struct Branch {
  int at = 0;
  bool is_comparison = false;
  bool is_shared = false;
  std::vector<std::string_view> names{};
  std::vector<std::string_view> comments{};
};

/// Words that only the code has which plays the game. What it names there is not on the cell.
bool is_about_play(const std::string& word) {
  return word == "move" || word == "moved" || word == "can" || word == "undo" || word == "swap" ||
         word == "score" || word == "pushed";
}

using WordsByValue = std::map<std::string, std::set<std::string>>;

/// As StatementTable has them.
std::multimap<std::string, std::set<std::string>> sums_among(const WordsByValue& branches) {
  constexpr std::size_t kMostBranches = 16;
  std::multimap<std::string, std::set<std::string>> sums;
  if (branches.size() > kMostBranches) return sums;
  for (auto a = branches.begin(); a != branches.end(); ++a) {
    for (auto b = branches.begin(); b != a; ++b) {
      std::set<std::string> both = a->second;
      both.insert(b->second.begin(), b->second.end());
      if (both == a->second || both == b->second) continue;
      for (const auto& [value, words] : branches) {
        if (words == both) sums.emplace(value, std::set{a->first, b->first});
      }
    }
  }
  return sums;
}

class BranchFinder {
 public:
  BranchFinder(std::string_view text, std::string_view file) : code_(text, file), file_(file) {}

  std::vector<StatementTable> find() && {
    constexpr std::size_t kMostNamesFallenInto = 20;
    std::vector<Branch> branches;
    for (int at = 0; at < code_.size(); ++at) {
      if (code_.value_at(at).empty()) continue;
      const bool continues_case = !branches.empty() && branches.back().at == at - 2 &&
                                  !branches.back().is_comparison &&
                                  code_.is_any(at - 1, {",", "|"});
      if (is_compared(at) || is_label(at) || (continues_case && is_in_case(at)))
        branches.push_back({at, is_compared(at)});
    }
    for (int index = static_cast<int>(branches.size()) - 1; index >= 0; --index) {
      const bool is_last = index + 1 == std::ssize(branches);
      const int end = is_last ? code_.size() : branches[index + 1].at;
      if (!is_last && shares_next_body(branches[index].at, end)) {
        branches[index].names = branches[index + 1].names;
        branches[index].is_shared = branches[index + 1].is_shared = true;
      } else {
        read_body(branches[index], end);
        // A long chain of them counts something, and makes no cell.
        if (!is_last && falls_through(branches[index].at, end) &&
            branches[index + 1].names.size() <= kMostNamesFallenInto)
          std::ranges::copy(branches[index + 1].names, std::back_inserter(branches[index].names));
      }
    }
    gather(branches);
    add_symbols_of_classes();
    return std::move(tables_);
  }

 private:
  /// A key of the keyboard is no cell.
  bool is_compared(int at) const {
    const int first = code_.is(at - 3, "=") ? at - 3 : at - 2;
    const bool follows_equals =
        code_.is(at - 1, "=") && code_.is(at - 2, "=") && !code_.is(first - 1, "!");
    if (follows_equals && has_part_among(code_[first - 1].text, "key")) return false;
    const bool is_argument = code_.is(at - 1, "(") && code_.is(at + 1, ")") &&
                             lower_case(code_[at - 2].text).ends_with("equals");
    return follows_equals || is_argument || (code_.is(at + 1, "=") && code_.is(at + 2, "="));
  }

  bool follows_case(int at) const {
    return code_.is_any(at - 1, {"case", "when"}) ||
           (code_.is(at - 1, "(") && code_.is(at - 2, "case"));
  }

  /// `case 1`, `'#' =>`, `"#":`, `tiles[1] =`, `put('#', …)` and `{'#', …}`.
  bool is_label(int at) const {
    if (follows_case(at)) return true;
    const bool starts_entry = code_[at].starts_line || code_.is_any(at - 1, {"{", ",", "(", "["});
    const bool has_arrow = code_.is_any(at + 1, {"=", "-"}) && code_.is(at + 2, ">");
    if (starts_entry && (has_arrow || code_.is_any(at + 1, {":", "to"}))) return true;
    if (code_[at].starts_line && code_.is(at + 1, "|")) return true;
    if (code_.is(at - 1, "[")) return code_.is(at + 1, "]") && code_.assigns(at + 2);
    if (!code_.is(at + 1, ",") || !code_.value_at(at + 2).empty()) return false;
    if (code_.is(at - 1, "{")) return code_[at].kind == CodeKind::String;
    const std::string call = code_.is(at - 1, "(") ? lower_case(code_[at - 2].text) : "";
    return call.ends_with("put") || call.ends_with(".add") || call.ends_with(".insert") ||
           call.ends_with("register");
  }

  bool is_in_case(int at) const {
    return code_.is(at - 1, "|") || code_.is_any(at + 1, {":", "-", "=", "then"}) ||
           code_.is_any(at - 3, {"case", "when"});
  }

  /// As in `case 1: case 2:` and `c == 1 || c == 2`.
  bool shares_next_body(int at, int next) const {
    constexpr int kLongestOperand = 30;
    if (next == at + 2 && code_.is(at + 1, ",")) return true;
    if (next == at + 3 && code_.is(at + 1, ":") && code_.is(at + 2, "case")) return true;
    const int after = code_.is(at + 1, ")") ? at + 2 : at + 1;
    return code_.is_any(after, {"|", "or"}) && next - at < kLongestOperand;
  }

  /// A `case` of C and its like that has no `break`, and so does what the next one does too.
  bool falls_through(int at, int next) const {
    constexpr int kLongestCase = 40;
    if (!follows_case(at) || !code_.is(at + 1, ":") || !code_.is(next - 1, "case") ||
        !code_.is(next - 2, ";") || next - at > kLongestCase)
      return false;
    while (at < next && !code_.is_any(at, {"break", "return", "continue", "throw", "goto", "}"}))
      ++at;
    return at == next;
  }

  int start_of_line(int at) const {
    constexpr int kLongestLine = 60;
    int start = at;
    while (!code_[start].starts_line && start > std::max(at - kLongestLine, 0)) --start;
    return start;
  }

  /// As `wall` is in `wall: false`, `wall[y][x] = false` and `setWall(x, y, false)`.
  bool is_denied(int name) const {
    constexpr int kMostTokens = 16;
    const auto is_false = [&](int at) { return equals_any_case(code_[at].text, "false"); };
    int end = name + 1;
    for (int depth = 0; end < name + kMostTokens && (depth > 0 || code_.is_any(end, {"[", "("}));
         ++end)
      depth += (code_[end].kind == CodeKind::Open) - (code_[end].kind == CodeKind::Close);
    if (code_.is_any(end, {":", "="})) return is_false(end + 1);
    if (!code_.is(end - 1, ")") || !is_false(end - 2)) return false;
    // In `new Box(x, y, false)` and `addBox(x, y, false)` something else is denied.
    const std::string_view call = code_[name].text.substr(code_[name].text.rfind('.') + 1);
    return lower_case(call).starts_with("set") || (call == lower_case(call) && !holds(call, '_'));
  }

  /// The body ends where the next branch starts, or where the indentation says so.
  void read_body(Branch& branch, int end) const {
    constexpr int kLongestBody = 120;
    const CodeToken& label = code_[branch.at];
    const bool is_case = follows_case(branch.at) && !code_.is(branch.at - 1, "when");
    const bool is_choice = code_.is(branch.at + 1, "?");
    for (int at = start_of_line(branch.at); at < branch.at && branch.is_comparison; ++at) {
      if (code_.is_any(at, {"&", "and"})) return;
    }
    branch.comments = {label.comment};
    int depth = 0;
    for (int at = branch.at + 1; at < std::min(end, branch.at + kLongestBody); ++at) {
      const CodeToken& token = code_[at];
      const bool is_outdented = token.starts_line && token.text != "{" &&
                                token.indentation < label.indentation + (is_case ? 0 : 1);
      depth += (token.text == "{") - (token.text == "}");
      if (is_outdented || (token.text == "}" && depth <= 0) || (is_choice && token.text == ":") ||
          code_.is_any(at, {"break", "case", "default", "else", "elif", "elsif", "elseif"})) {
        break;
      }
      // What a further condition names is looked at, and is not what the cell holds.
      if (code_.is_any(at, {"&", "and"}) && token.line == label.line && depth == 0 &&
          branch.names.empty() && branch.is_comparison) {
        return;
      }
      if (code_.is_any(at, {"if", "while", "for"}) && !branch.names.empty()) break;
      if (token.line == label.line) branch.comments.push_back(token.comment);
      if ((token.kind == CodeKind::Word || token.kind == CodeKind::String) && !is_denied(at))
        branch.names.push_back(token.value);
    }
    if (branch.is_comparison && branch.names.empty()) read_test(branch);
  }

  /// As in `isWall = c == '#'` and `bool isWall() { return c == '#'; }`.
  void read_test(Branch& branch) const {
    int start = start_of_line(branch.at);
    for (int lines = 0; lines < 2 && code_.is_any(start, {"return", "{"}); ++lines)
      start = start_of_line(start - 1);
    for (int at = std::max(start, 0); at < branch.at && branch.names.empty(); ++at) {
      const std::string_view name = code_[at].text.substr(code_[at].text.rfind('.') + 1);
      if (lower_case(name).starts_with("is")) branch.names = {name};
    }
  }

  /// Branches belong together while they are indented alike, near, and for different values.
  void gather(const std::vector<Branch>& branches) {
    constexpr int kWidestGap = 30;  // lines
    constexpr std::size_t kMostBranches = 100;
    std::map<int, std::vector<const Branch*>> by_indentation;
    for (const Branch& branch : branches) {
      std::vector<const Branch*>& run = by_indentation[code_[branch.at].indentation];
      const bool repeats = std::ranges::any_of(
          run, [&](const Branch* each) { return code_[each->at].value == code_[branch.at].value; });
      if (repeats || run.size() == kMostBranches ||
          (!run.empty() && code_[branch.at].line - code_[run.back()->at].line > kWidestGap)) {
        add_table(std::exchange(run, {}));
      }
      run.push_back(&branch);
    }
    for (const auto& [indentation, run] : by_indentation) add_table(run);
  }

  /// By word, in how many branches it stands.
  using WordCounts = std::map<std::string, int>;

  const std::vector<std::string>& words_of_code(std::string_view name) {
    const auto [entry, is_new] = words_by_name_.try_emplace(name);
    std::vector<std::string>& words = entry->second;
    if (!is_new || name == "switch" || name == "final") return words;
    words = telling_words(name);
    std::erase_if(words, [](const std::string& word) {
      return word.size() == 1 || word == "count" || word == "push" || word == "key" ||
             word == "pos" || word == "position" || word == "character";
    });
    if (equals_any_case(name, "character") && name[0] == 'C') words = {"character"};
    return words;
  }

  /// What the `names` of one branch add up to.
  NameSense sense_of_names(std::span<const std::string_view> names, const WordCounts& counts,
                           int branches, std::string& telling) {
    NameSense whole;
    bool has_unknown_word = false;
    std::set<Flags> kinds;
    for (const std::string_view name : names) {
      std::vector<std::string> words = words_of_code(name);
      if (std::ranges::any_of(words, is_about_play)) return {};
      // A variable such as `crateType` says how a thing looks, and makes none.
      if (name.ends_with("Type") && name[0] == lower_case(name[0]) && !holds(name, '.')) {
        has_unknown_word |= meaning_of_name(name).value_or(kFloor) != kFloor;
        continue;
      }
      // A word that other branches have too says nothing of this one.
      std::erase_if(words, [&](const std::string& word) {
        const int count = counts.contains(word) ? counts.at(word) : 0;
        const bool may_tell = meaning_of_name(word) || !colour_in(word).empty() ||
                              names_a_mechanic(word) || word == "on";
        return may_tell ? count == branches && count > 2 : count > 1;
      });
      if (words.empty()) continue;
      const NameSense sense = NameSense::of(words);
      const bool is_thing = sense.kind != kUnknown && sense.kind != kFloor;
      if (sense.is_other_thing || (sense.kind != kUnknown && !whole.is_other_thing &&
                                   (telling.empty() || (is_thing && kinds == std::set{kFloor})))) {
        telling = name;
      }
      whole.is_other_thing |= sense.is_other_thing;
      has_unknown_word |= sense.kind == kUnknown && sense.is_qualified;
      whole.is_qualified |= (is_thing && sense.is_qualified) || !sense.colour.empty();
      if (whole.colour.empty()) whole.colour = sense.colour;
      whole.is_placed |= is_thing && sense.is_placed;
      whole.may_be_goal |= sense.may_be_goal;
      whole.may_be_wall |= sense.may_be_wall;
      if (sense.kind != kUnknown) kinds.insert(sense.kind);
      has_unknown_word |= sense.kind == kFloor && sense.is_qualified;
    }
    Flags sum = kFloor;
    for (const Flags kind : kinds) sum |= kind;
    const bool is_one_cell =
        (sum == kWall || !(sum & kWall)) && (sum & (kBox | kPlayer)) != (kBox | kPlayer);
    // Floor lies under any thing, also under one that we do not know.
    if (!kinds.empty() && is_one_cell && (sum != kFloor || !has_unknown_word)) whole.kind = sum;
    return whole;
  }

  /// What only this branch makes or names, under a word that we do not know: the class in
  /// `new Mirror()`, the constant in `add(Tile.MIRROR)`, or a stone. Empty where there is none.
  std::string_view own_thing_of(const Branch& branch, const WordCounts& counts) {
    std::string_view thing;
    for (std::size_t index = 0; index < branch.names.size(); ++index) {
      const std::string_view name = branch.names[index];
      const std::vector<std::string>& words = words_of_code(name);
      const bool is_own = std::ranges::any_of(words, [&](const std::string& word) {
        return !counts.contains(word) || counts.at(word) == 1;
      });
      if (is_own && index > 0 && branch.names[index - 1] == "new" && colour_in(name).empty())
        return name;
      const std::string_view last = name.substr(name.find_last_of(".:") + 1);
      const auto is_small = [](char c) { return is_letter(c) && c == lower_case(c); };
      const bool is_constant = last != name && std::ranges::any_of(last, is_letter) &&
                               std::ranges::none_of(last, is_small);
      const bool is_thing = (is_constant && colour_in(name).empty()) ||
                            (words.size() == 1 && names_wall_or_box(name));
      if (thing.empty() && (names_rolling_thing(name) || (is_own && is_thing))) thing = name;
    }
    return thing;
  }

  void add_table(const std::vector<const Branch*>& run) {
    if (run.size() == 1 && is_number(code_[run[0]->at].value)) return;
    WordCounts counts;
    int bodies = 0;
    WordsByValue all_words;
    for (std::size_t index = 0; index < run.size(); ++index) {
      const bool is_shared = index > 0 && shares_next_body(run[index - 1]->at, run[index]->at);
      if (is_shared || run[index]->names.empty()) continue;
      ++bodies;
      std::set<std::string>& words = all_words[code_.value_at(run[index]->at)];
      for (const std::string_view name : run[index]->names)
        std::ranges::copy(words_of_code(name), std::inserter(words, words.end()));
      for (const std::string& word : words) ++counts[word];
    }
    StatementTable table{.file = std::string(file_), .sums = sums_among(all_words)};
    for (const Branch* branch : run) {
      Statement statement{code_.value_at(branch->at), {}, code_[branch->at].line};
      NameSense sense = sense_of_names(branch->names, counts, bodies, statement.name);
      if (statement.name.empty())
        sense = sense_of_names(branch->comments, {}, bodies, statement.name);
      statement.name = trimmed(statement.name);
      sense.fill(statement, false);
      statement.is_shared = branch->is_shared;
      const bool tells = sense.kind != kUnknown || sense.is_other_thing;
      if (!tells) statement.name = own_thing_of(*branch, counts);
      if (tells || !statement.name.empty()) table.statements.push_back(std::move(statement));
    }
    table.take_stone_for_box();
    const int kinds = table.kind_count();
    if (kinds < kKindsOfWholeTable) {
      table.rank = StatementTable::Rank::Passing;
      const bool is_of_cells = kinds >= 2 || (kinds == 1 && run.size() > kKindsOfWholeTable);
      std::erase_if(table.statements, [&](const Statement& each) {
        if (is_number(each.value) && kinds < 2) return true;
        return each.is_other_thing ? !is_of_cells : each.meanings.empty();
      });
    }
    if (!table.statements.empty()) tables_.push_back(std::move(table));
  }

  /// A class with a telling name that holds just one symbol, as in `return '#';`.
  void add_symbols_of_classes() {
    std::string owner = stem_of_path(file_);
    std::map<std::string, int> lines;  // by symbol
    for (int at = 0; at <= code_.size(); ++at) {
      const bool is_given = code_.assigns(at - 1) || code_.is(at - 1, "return") ||
                            (code_.is(at - 1, "(") && code_.is_any(at - 2, {"super", "base"}));
      if (code_[at].kind == CodeKind::String && is_given &&
          character_count(code_.value_at(at)) == 1) {
        lines.try_emplace(code_.value_at(at), code_[at].line);
      }
      if (at < code_.size() && !code_.is_any(at, {"class", "struct", "impl"})) continue;
      const NameSense sense = lines.size() == 1 ? NameSense::of(telling_words(owner)) : NameSense();
      if (sense.kind != kUnknown || sense.is_other_thing) {
        Statement statement{lines.begin()->first, owner, lines.begin()->second};
        sense.fill(statement, false);
        tables_.push_back({{statement}, StatementTable::Rank::Passing, std::string(file_)});
      }
      lines.clear();
      owner = code_[at + 1].text;
    }
  }

  CodeTokens code_;
  std::string_view file_;
  std::map<std::string_view, std::vector<std::string>> words_by_name_;
  std::vector<StatementTable> tables_;
};

}  // namespace

std::vector<StatementTable> branch_tables(std::string_view text, std::string_view file) {
  return BranchFinder(text, file).find();
}

std::vector<CellConstant> cell_constants(std::string_view text, std::string_view file) {
  const CodeTokens code(text, file);
  const auto is_word = [&](int at) { return code[at].kind == CodeKind::Word; };
  std::set<std::string_view> cells;  // words that stand in a list of words
  std::map<std::string_view, int> assignments;
  std::vector<CellConstant> constants;
  for (int at = 0; at < code.size(); ++at) {
    if (!is_word(at) || is_number(code[at].text)) continue;
    const auto is_beside_word = [&](int step) {
      return code.is(at + step, ",") && is_word(at + 2 * step) &&
             code.is_any(at + 3 * step, {",", "]", "}", "[", "{"});
    };
    if (is_beside_word(1) && is_beside_word(-1)) cells.insert(code[at].text);
    const bool is_defined = code.is(at - 1, "define");
    if (!is_defined && !code.assigns(at + 1)) continue;
    const int from = at + (is_defined ? 1 : 2);
    const bool stands_alone = code[from + 1].starts_line || code.is_any(from + 1, {",", ";", ""});
    if (++assignments[code[at].text] == 1 && stands_alone &&
        (is_word(from) || code[from].kind == CodeKind::String)) {
      constants.push_back({std::string(code[at].text),
                           unescaped(code[from].value, code[from].escapes), code[at].line,
                           std::string(file)});
    }
  }
  std::erase_if(constants, [&](const CellConstant& each) {
    return !cells.contains(each.name) || assignments[each.name] > 1 || each.value.empty();
  });
  return constants;
}

}  // namespace sokoscope
