#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/array/syntax.h"
#include "core/format/literal/literal.h"
#include "core/format/pack.h"

namespace sokoscope {

/// Items of a list or an object in JSON or code, as they are written.
class WrittenList {
 public:
  struct Item {
    Span whole;              ///< from the comments above it, or its key, to the end of its value
    std::string_view trail;  ///< the comment after it on its line, with the space before that
    std::string_view space;  ///< before `whole`
  };

  /// The items `first` to `last` of `group`, which points into `text`. None unless only commas and
  /// comments stand between them.
  static std::optional<WrittenList> of(const Literal& group, int first, int last,
                                       std::string_view text, const Syntax& syntax);

  const std::vector<Item>& items() const { return items_; }
  Span span() const { return {items_[0].whole.begin, end_}; }

  /// What to put at `span()`: `texts`, each in the place of the `whole` of the item at `origins`.
  std::string text_with(std::span<const int> origins, std::span<const std::string> texts) const;

 private:
  std::string_view text_;
  std::vector<Item> items_;
  std::size_t end_ = 0;
  bool ends_in_comma_ = false;
};

}  // namespace sokoscope
