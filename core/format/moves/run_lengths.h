#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope {

/// A text with run lengths, such as `2(3(dr)R)`. Every byte that is not a digit, a parenthesis or
/// one of `ignored` is a symbol.
class RunLengths {
 public:
  struct Fault {
    std::size_t offset = 0;
    std::string_view message;
    ErrorKind kind = ErrorKind::Other;
  };

  /// Measures `text`, which must outlive this, in one pass and without expanding it.
  explicit RunLengths(std::string_view text, std::string_view ignored = {});

  const std::optional<Fault>& fault() const { return fault_; }

  /// How many symbols there are once expanded; it stops growing far past every limit.
  std::uint64_t size() const { return size_; }

  /// How many of them stand before the first `*`, if that is an ignored byte.
  std::optional<std::uint64_t> before_star() const { return before_star_; }

  /// There must be no fault, and the caller has held `size` against its limit.
  std::string expanded() const;

  /// Where symbol `index` of the expansion is written.
  std::size_t offset_of(std::uint64_t index) const;

 private:
  template <typename OnSymbol, typename OnGroup>
  std::optional<Fault> walk(OnSymbol on_symbol, OnGroup on_group) const;

  std::string_view text_;
  std::string_view ignored_;
  std::optional<Fault> fault_;
  std::uint64_t size_ = 0;
  std::optional<std::uint64_t> before_star_;
};

}  // namespace sokoscope
