#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"
#include "core/text/escapes.h"

namespace sokoscope {

/// A value in JSON, XML or a script, which knows where it is written. Views are into the text.
struct Literal {
  enum class Kind : std::uint8_t {
    Other,    ///< an expression
    Word,     ///< a number, a constant, `true`
    String,   ///< where several are joined, as in `"ab" + "cd"`, they are its `items`
    XmlText,  ///< an attribute, with entities
    Group,    ///< a list, an object, a call's arguments, an XML element
    Numbers,  ///< a long list of numbers, which has no `items`; see `cells_of`
  };

  Kind kind = Kind::Other;
  bool is_code = false;    ///< a group of statements, in which a key is the name of a variable
  std::string_view key;    ///< or the name of an attribute or element; empty in a list
  std::string_view text;   ///< all of the value, as in `new Point(1, 2)`
  std::string_view value;  ///< inside its quotes or brackets; of an XML element, its text
  std::vector<Literal> items;
  Escapes escapes = Escapes::C;  ///< of a string

  bool is_group() const { return kind == Kind::Group || kind == Kind::Numbers; }

  /// The first item with one of these keys, which are tried in order; null where there is none.
  const Literal* find(std::initializer_list<std::string_view> keys) const;

  /// Of the item with this key. A missing one is empty.
  std::string string_at(std::string_view item_key) const;
  std::optional<double> number_at(std::string_view item_key) const;

  /// The strings that a string is joined from, or else itself.
  std::span<const Literal> joined() const { return items.empty() ? std::span(this, 1) : items; }

  /// With escapes and entities resolved.
  std::string string() const;
};

/// Of brackets or elements within each other.
inline constexpr int kDeepestLiteral = 256;

struct Literals {
  Literal root;

  /// The text is cut short or nested past the limit, so `root` lacks a part of it.
  std::optional<Error> fault;
};

/// Reads JSON as such, and any other text as a script, of which it keeps the literals and the names
/// that they are given. The root of a script is a group of statements. The name of the
/// file tells its language.
Literals parse_literals(std::string_view text, std::string_view file_name = {});

/// The root is the document's element. Attributes are items too, and come first.
Literals parse_xml(std::string_view text);

/// The items of a list as written, with their quotes. It also takes a `value` of XML, as CSV.
std::vector<std::string_view> cells_of(const Literal& list);

/// None for what is not a finite number. `0x1F`, `0b101` and `1.5f` are numbers.
std::optional<double> number_in(std::string_view text);

/// None for a number that is not whole, or too large for a coordinate.
std::optional<int> whole_number_in(std::string_view text);

}  // namespace sokoscope
