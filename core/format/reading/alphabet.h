#pragma once

#include <array>
#include <string_view>

#include "core/format/legend.h"
#include "core/text/escapes.h"
#include "core/text/strings.h"

namespace sokoscope {

// Two more flags, which a cell has only while it is being read.
inline constexpr Flags kVisible = 32;  ///< floor that is written with more than white space
inline constexpr Flags kStandIn = 64;  ///< neither the usual symbol nor the legend's

/// A legend with the usual symbols behind it, arranged for reading quickly.
class Alphabet {
 public:
  struct Symbol {
    std::string_view text;
    Flags flags = kUnknown;
  };

  /// `legend` must outlive this. Where the edge is a wall, a board may have no wall of its own.
  explicit Alphabet(const Legend& legend, EdgeRule edge = EdgeRule::Open);

  /// One in which every number is a cell, to tell a number grid from other text.
  static Alphabet of_any_numbers();

  /// One that names every value and gives none a meaning, to find grids by their shape.
  static Alphabet of_any_values();

  /// The same for the inside of a string, where one symbol may be written as an escape.
  Alphabet with(Escapes escapes) const {
    Alphabet alphabet = *this;
    alphabet.escapes_ = escapes;
    return alphabet;
  }

  /// The symbol that `text`, which is not empty, starts with.
  Symbol first_of(std::string_view text) const {
    if (starts_escape(text[0], escapes_)) return first_escaped(text);
    if (is_ascii(text[0])) return {{text.data(), 1}, ascii_[static_cast<unsigned char>(text[0])]};
    return first_beyond_ascii(text);
  }

  /// Of a value that stands by itself, as in `{0, 1}`. `01`, `0x1` and `1.0` are all `1`.
  Flags meaning_of(std::string_view value) const;

  bool is_usual() const { return legend_.empty(); }
  bool names(std::string_view value) const;
  bool has_wall_edge() const { return edge_ == EdgeRule::Wall; }
  bool has_numbers() const { return has_numbers_; }

  /// Floor has a value of its own, so a space can stand between values.
  bool spaces_separate() const { return spaces_separate_; }

 private:
  Symbol first_beyond_ascii(std::string_view text) const;
  Symbol first_escaped(std::string_view text) const;

  const Legend& legend_;
  EdgeRule edge_;
  Escapes escapes_ = Escapes::None;
  std::array<Flags, 128> ascii_{};
  bool has_numbers_ = false;
  bool spaces_separate_ = false;
  bool names_all_ = false;
  Flags other_numbers_ = kUnknown;
};

/// It starts as a number does, in any base.
inline bool is_number(std::string_view value) {
  if (value.starts_with('-')) value.remove_prefix(1);
  return !value.empty() && is_digit(value[0]) &&
         value.find_first_not_of("0123456789abcdefABCDEFxXuUlL.") == std::string_view::npos;
}

}  // namespace sokoscope
