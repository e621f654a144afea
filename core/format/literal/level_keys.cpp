#include "core/format/literal/level_keys.h"

#include <functional>

#include "core/format/array/tokens.h"
#include "core/format/literal/other_keys.h"
#include "core/format/moves/spelling.h"
#include "core/format/reading/unread.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool is_text(const Literal& literal) {
  return literal.kind == Literal::Kind::String || literal.kind == Literal::Kind::XmlText;
}

/// The first text with one of these plain keys, which are tried in order.
const Literal* text_under(const Literal& object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    for (const Literal& item : object.items) {
      if (is_text(item) && plain_key(item.key) == key) return &item;
    }
  }
  return nullptr;
}

const Literal* title_in(const Literal& object) {
  return text_under(object, {"title", "name", "leveltitle", "levelname"});
}

const Literal* author_in(const Literal& object) {
  return text_under(object, {"author", "creator", "designer", "createdby"});
}

/// A hint such as "Push the box to the right": most of its words are no moves.
bool is_sentence(const std::string& text, const MoveSpelling& directions) {
  const std::vector<std::string_view> words = split(trimmed(text), ' ');
  const auto others = std::ranges::count_if(words, [&](std::string_view word) {
    constexpr std::size_t kEnoughToTell = 40;
    return !parse_moves(in_lurd({.text = std::string(word.substr(0, kEnoughToTell))}, directions));
  });
  return words.size() > 1 && 2 * others > std::ssize(words);
}

/// What stands inside a list's brackets, with spaces for its comments, so that places stay.
std::string without_comments(const Literal& list) {
  std::string text(list.value);
  SourceTokens tokens(list.value);
  for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
       token = tokens.next()) {
    if (token.kind != SourceToken::Kind::Comment) continue;
    const auto begin = text.begin() + (token.text.data() - list.value.data());
    std::replace_if(begin, begin + token.text.size(), std::not_fn(is_white), ' ');
  }
  return text;
}

class ListReader {
 public:
  ListReader(const ReadOptions& options, PlaceIndex& places, LevelTarget target)
      : options_(options), places_(places), target_(target) {}

  void read_item(const Literal& item) {
    const bool has_several =
        plain_key(item.key).ends_with("solutions") && item.kind == Literal::Kind::Group;
    if (!has_several) return read(item, {.title = "Solution"}, false);
    for (const Literal& each : item.items) read(each, {.title = "Solution"}, false);
  }

 private:
  void read(const Literal& value, MoveList list, bool is_lurd) {
    if (!is_text(value) && !value.is_group()) return;  // a count, or null
    if (value.is_group() && !value.items.empty() && !value.items[0].key.empty()) {
      return read_object(value, std::move(list));
    }
    list.text = is_text(value) ? value.string() : without_comments(value);
    list.place = places_.of(value.value);
    if (trimmed(list.text).empty()) return;
    const MoveSpelling spelling = is_lurd ? MoveSpelling() : options_.directions;
    if (std::ranges::any_of(value.items, &Literal::is_group) ||
        (is_text(value) && !is_lurd && is_sentence(list.text, spelling))) {
      return report(value);
    }
    if (value.is_group()) {
      list.text = '[' + list.text + ']';
      --list.place.column;
    }
    target_.level.lists.push_back(is_lurd ? std::move(list) : in_lurd(std::move(list), spelling));
  }

  /// The key `lurd` is the one that we export, with the list's own title.
  void read_object(const Literal& object, MoveList list) {
    const auto moves = std::ranges::find_if(object.items, [](const Literal& item) {
      const std::string key = plain_key(item.key);
      return (is_key_of_moves(key) || key == "path" || key == "steps") &&
             (is_text(item) || item.is_group());
    });
    if (moves == object.items.end()) return report(object);
    const bool is_lurd = moves->key == "lurd";
    if (const Literal* title = title_in(object)) {
      const MoveList titled{on_one_line(title->string())};
      list.title = is_lurd || titled.is_solution() ? titled.title : "Solution " + titled.title;
    }
    if (const Literal* notes = text_under(object, {"notes"})) list.notes = notes->string();
    read(*moves, std::move(list), is_lurd);
  }

  void report(const Literal& value) {
    report_unread_moves(target_.unread, places_.of(value.text),
                        "this key should hold a solution, but its value is not a list of moves");
  }

  const ReadOptions& options_;
  PlaceIndex& places_;
  LevelTarget target_;
};

/// Finds the object that each board is a value of.
class KeyFinder {
 public:
  KeyFinder(std::string_view text, const ReadOptions& options, Pack& pack)
      : places_(text), options_(options), pack_(pack) {}

  /// `first` and `last` bound the levels whose boards lie in `group`.
  void visit(const Literal& group, int first, int last, int depth) {
    bool is_of_one_level = false;
    for (const Literal& item : group.items) {
      const Span span = places_.span_of(item.text);
      const int from = first_from(span.begin, first, last);
      const int to = first_from(span.end, from, last);
      if (from == to) continue;
      const bool is_object = has_keys(item);
      const bool has_objects = std::ranges::any_of(item.items, has_keys);
      const bool is_board = to == from + 1 && !is_object && !has_objects;
      if (last == first + 1 && (is_board || is_object)) {
        is_of_one_level = true;
        read_level_keys(group, options_, places_,
                        {pack_.levels[from], pack_.spans[from], pack_.unread});
      }
      if (!is_board) visit(item, from, to, depth + 1);
    }
    if (is_of_one_level) return;
    if (depth == 0 && !group.is_code) read_pack_keys(group, pack_);
    report_unowned_solutions(group);
  }

 private:
  static bool has_keys(const Literal& group) {
    return std::ranges::any_of(group.items, [](const Literal& item) { return !item.key.empty(); });
  }

  int first_from(std::size_t offset, int first, int last) const {
    const auto spans = pack_.spans.begin();
    return std::partition_point(spans + first, spans + last,
                                [&](const LevelSpans& each) { return each.board.begin < offset; }) -
           spans;
  }

  void report_unowned_solutions(const Literal& group) {
    for (const Literal& item : group.items) {
      const bool has_value = (is_text(item) || item.is_group()) && !trimmed(item.value).empty();
      if (!has_value || !contains_any_case(item.key, "solution")) continue;
      report_unread_moves(
          pack_.unread, places_.of(item.text),
          "these look like solutions, but nothing says which level each belongs to, so "
          "they were not checked");
    }
  }

  PlaceIndex places_;
  const ReadOptions& options_;
  Pack& pack_;
};

}  // namespace

std::string plain_key(std::string_view key) {
  std::string plain;
  for (const char c : key.substr(key.rfind('.') + 1)) {
    if (is_letter(c) || !is_ascii(c)) plain += lower_case(c);
  }
  return plain;
}

bool is_key_of_text(std::string_view key) {
  const std::string plain(plain_key(key));
  return plain == "title" || plain == "name" || plain == "author" || plain == "notes" ||
         plain == "description";
}

bool is_key_of_moves(std::string_view key) {
  const std::string plain = plain_key(key);
  for (const std::string_view end : {"solution", "solutions", "solutionmoves", "solutionpath",
                                     "solutionsteps", "solutionstring"}) {
    if (plain.ends_with(end)) return true;
  }
  return plain == "moves" || plain == "lurd" || plain == "answer" || plain == "walkthrough";
}

void read_level_keys(const Literal& object, const ReadOptions& options, PlaceIndex& places,
                     LevelTarget target) {
  ListReader lists(options, places, target);
  for (const Literal& item : object.items) {
    // A variable `moves` is a game's table of directions, or its history.
    if (object.is_code && !contains_any_case(item.key, "solution")) continue;
    if (is_key_of_moves(item.key)) lists.read_item(item);
  }
  if (object.is_code) return;
  if (const Literal* title = title_in(object)) {
    target.level.title = on_one_line(title->string());
    target.spans.title = places.span_of(title->value);
  }
  if (const Literal* author = author_in(object)) {
    target.level.author = on_one_line(author->string());
    target.spans.author = places.span_of(author->value);
  }
  if (const Literal* notes = text_under(object, {"notes"})) target.level.notes = notes->string();
}

void read_pack_keys(const Literal& object, Pack& pack) {
  if (const Literal* title = title_in(object)) pack.title = on_one_line(title->string());
  if (const Literal* author = author_in(object)) pack.author = on_one_line(author->string());
  if (const Literal* notes = text_under(object, {"notes"})) pack.notes = notes->string();
}

void add_level_keys(std::string_view text, const ReadOptions& options, Pack& pack) {
  if (pack.levels.empty()) return;
  const Literals file = parse_literals(text, options.file_name);
  const int depth = file.root.is_code ? -1 : 0;  // a script's pack is one of its values
  KeyFinder(text, options, pack).visit(file.root, 0, static_cast<int>(pack.levels.size()), depth);
  PlaceIndex places(text);
  doubt_other_keys(file.root, {}, options.legend, places, pack);
}

}  // namespace sokoscope
