#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope::screen {

/// What is typed for one input: strokes, each the name of a key, `Ctrl+` and a letter, or text.
class TypedKey {
 public:
  static constexpr std::string_view kEnter = "Enter";

  /// From such as `w`, `Up` or `w+Enter`.
  static Result<TypedKey> parse(std::string_view text);

  TypedKey() = default;
  explicit TypedKey(std::string_view stroke) : strokes_{std::string(stroke)} {}

  const std::vector<std::string>& strokes() const { return strokes_; }
  bool empty() const { return strokes_.empty(); }
  bool ends_line() const { return !empty() && strokes_.back() == kEnter; }

  /// Itself, if it ends with Enter already.
  TypedKey with_enter() const;

  /// As `parse` takes it.
  std::string text() const;

  bool operator==(const TypedKey&) const = default;

 private:
  std::vector<std::string> strokes_;
};

/// In the order of Direction.
using DirectionKeys = std::array<TypedKey, 4>;

/// From `up=w,down=s,left=a,right=d`, and back.
Result<DirectionKeys> parse_direction_keys(std::string_view text);
std::string to_string(const DirectionKeys& keys);

/// From keys with spaces between them, and back.
Result<std::vector<TypedKey>> parse_key_list(std::string_view text);
std::string to_string(const std::vector<TypedKey>& keys);

}  // namespace sokoscope::screen
