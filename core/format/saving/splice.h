#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// Replacements in a text, collected in any order and then made at once.
class Splice {
 public:
  void replace(Span span, std::string text) { edits_.emplace_back(span, std::move(text)); }
  void insert(std::size_t at, std::string text) { replace({at, at}, std::move(text)); }

  /// The part `whole` of `text`, with the replacements. One that overlaps an earlier one or lies
  /// outside is left out, so read the result back.
  std::string applied_to(std::string_view text, Span whole);

 private:
  std::vector<std::pair<Span, std::string>> edits_;
};

}  // namespace sokoscope
