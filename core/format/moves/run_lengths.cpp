#include "core/format/moves/run_lengths.h"

#include <array>

#include "core/model/limits.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// Two of these still multiply within 64 bits.
constexpr std::uint64_t kSaturated = std::uint64_t{1} << 31;

static_assert(kMaxGroupDepth == 64, "the message below names it");
constexpr std::string_view kTooDeep = "groups are nested past the limit of 64";

}  // namespace

/// Calls `on_symbol(offset, first, count)` and `on_group(first, length, count)`, where `first` is
/// an index into the expansion, until one of them returns false.
template <typename OnSymbol, typename OnGroup>
std::optional<RunLengths::Fault> RunLengths::walk(OnSymbol on_symbol, OnGroup on_group) const {
  struct Group {
    std::size_t offset;
    std::uint64_t first;
    std::uint64_t count;
  };
  std::array<bool, 256> is_ignored{};
  for (const char c : ignored_) is_ignored[static_cast<unsigned char>(c)] = true;
  std::array<Group, kMaxGroupDepth> open{};
  int depth = 0;
  std::uint64_t size = 0;
  std::uint64_t count = 1;
  constexpr std::size_t kNoCount = std::string_view::npos;
  std::size_t count_offset = kNoCount;
  for (std::size_t at = 0; at < text_.size(); ++at) {
    const char c = text_[at];
    if (is_ignored[static_cast<unsigned char>(c)]) continue;
    if (is_digit(c)) {
      if (count_offset == kNoCount) {
        count_offset = at;
        count = 0;
      }
      count = std::min(count * 10 + (c - '0'), kSaturated);
      continue;
    }
    if (count == 0) return Fault{count_offset, "a count of 0 repeats nothing"};
    if (c == '(') {
      if (depth == kMaxGroupDepth) return Fault{at, kTooDeep, ErrorKind::OverLimit};
      open[depth++] = {at, size, count};
    } else if (c == ')') {
      if (count_offset != kNoCount) break;
      if (depth == 0) return Fault{at, "this ) closes no group"};
      const Group group = open[--depth];
      if (!on_group(group.first, size - group.first, group.count)) return std::nullopt;
      size = std::min(group.first + (size - group.first) * group.count, kSaturated);
    } else {
      if (!on_symbol(at, size, count)) return std::nullopt;
      size = std::min(size + count, kSaturated);
    }
    count = 1;
    count_offset = kNoCount;
  }
  if (count_offset != kNoCount) return Fault{count_offset, "nothing follows this count"};
  if (depth > 0) return Fault{open[depth - 1].offset, "this ( is never closed"};
  return std::nullopt;
}

RunLengths::RunLengths(std::string_view text, std::string_view ignored)
    : text_(text), ignored_(ignored) {
  const std::size_t star = holds(ignored, '*') ? text.find('*') : std::string_view::npos;
  fault_ = walk(
      [&](std::size_t offset, std::uint64_t first, std::uint64_t count) {
        if (offset > star && !before_star_) before_star_ = first;
        size_ = std::min(first + count, kSaturated);
        return true;
      },
      [&](std::uint64_t first, std::uint64_t length, std::uint64_t count) {
        size_ = std::min(first + length * count, kSaturated);
        return true;
      });
  if (star != std::string_view::npos && !before_star_) before_star_ = size_;
}

std::string RunLengths::expanded() const {
  std::string symbols(size_, '\0');
  walk(
      [&](std::size_t offset, std::uint64_t first, std::uint64_t count) {
        std::fill_n(symbols.data() + first, count, text_[offset]);
        return true;
      },
      [&](std::uint64_t first, std::uint64_t length, std::uint64_t count) {
        for (std::uint64_t i = first + length; i < first + length * count; ++i) {
          symbols[i] = symbols[i - length];
        }
        return true;
      });
  return symbols;
}

std::size_t RunLengths::offset_of(std::uint64_t index) const {
  std::size_t found = 0;
  // A symbol in a later turn of a group is looked for again, as the same one in its first turn.
  for (bool again = true; again;) {
    again = false;
    walk(
        [&](std::size_t offset, std::uint64_t first, std::uint64_t count) {
          found = offset;
          return index >= first + count;
        },
        [&](std::uint64_t first, std::uint64_t length, std::uint64_t count) {
          again = length > 0 && index < first + length * count;
          if (again) index = first + (index - first) % length;
          return !again;
        });
  }
  return found;
}

}  // namespace sokoscope
