#include "core/generate/level_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "core/generate/backward_search.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr double kLargestInOrder = 1'000'000;

/// The numbers of `text`, which has one of `separators` between each two; none for any other text.
std::vector<double> numbers_between(std::string_view text,
                                    std::initializer_list<std::string_view> separators) {
  std::string parted = lower_case(text);
  for (const std::string_view separator : separators) parted = replaced(parted, separator, "|");
  std::vector<double> numbers;
  for (std::string_view part : split(parted, '|')) {
    part = trimmed(part);
    double& number = numbers.emplace_back();
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    if (error != std::errc() || end != part.data() + part.size() || !is_digit(part[0]) ||
        number > kLargestInOrder)
      return {};
  }
  return numbers;
}

bool is_whole(double number) { return number == std::floor(number); }

Result<FigureRange> parse_range(std::string_view text, std::string_view example) {
  const std::vector<double> ends = numbers_between(text, {"..", "-", "–", "to"});
  if (ends.empty() || ends.size() > 2)
    return Error{fmt::format("\"{}\" is not a number or a range, such as {}", text, example)};
  if (ends.front() > ends.back())
    return Error{fmt::format("\"{}\" must have its lower end first, as in {}", text, example)};
  return FigureRange{ends.front(), ends.back()};
}

std::string range_text(const FigureRange& range) {
  return range.least == range.most ? fmt::format("{:g}", range.least)
                                   : fmt::format("{:g} to {:g}", range.least, range.most);
}

}  // namespace

Result<FigureRange> parse_difficulty_range(std::string_view text) {
  constexpr double kLeeway = 0.5;
  const Result<FigureRange> range = parse_range(text, "2..7");
  if (!range) return range.error();
  if (range->most < 1) return Error{"no level is that easy: difficulty starts at 1"};
  const double leeway = range->least == range->most ? kLeeway : 0;
  return FigureRange{std::max(1.0, range->least - leeway), range->most + leeway};
}

Result<FigureRange> parse_push_range(std::string_view text) {
  Result<FigureRange> range = parse_range(text, "10..20");
  if (range && !(is_whole(range->least) && is_whole(range->most)))
    return Error{fmt::format("\"{}\" is not in whole numbers of pushes, such as 10..20", text)};
  return range;
}

Result<> LevelOrder::set_size(std::string_view text) {
  const std::vector<double> sides = numbers_between(text, {"x", "×"});
  if (sides.size() != 2 || !std::ranges::all_of(sides, is_whole))
    return Error{fmt::format("\"{}\" is not a width and a height, such as 10x8", text)};
  width = static_cast<int>(sides[0]);
  height = static_cast<int>(sides[1]);
  return {};
}

std::string to_string(const LevelOrder& order) {
  std::string text =
      fmt::format("{}x{} level with {}", order.width, order.height, counted(order.boxes, "box"));
  if (order.difficulty) {
    text += fmt::format("{} a difficulty of {}", order.pushes ? "," : " and",
                        range_text(*order.difficulty));
  }
  if (order.pushes) text += fmt::format(" and {} pushes", range_text(*order.pushes));
  return text;
}

Result<> check_order(const LevelOrder& order) {
  if (std::max(order.width, order.height) > kMostGeneratedSide) {
    return Error{fmt::format("a generated level can be at most {0}x{0}", kMostGeneratedSide)};
  }
  if (order.boxes < 1 || order.boxes > kMostGeneratedBoxes) {
    return Error{fmt::format("a generated level can have 1 to {} boxes", kMostGeneratedBoxes)};
  }
  const auto [narrow, wide] = std::minmax({order.width - 2, order.height - 2});
  if (narrow < 1 || wide < 3) {
    return Error{
        fmt::format("{}x{} leaves no room for a push: the smallest level is 5x3, with its walls",
                    order.width, order.height)};
  }
  // Along a corridor the player gets at one box on either hand. In a room no box can leave a
  // corner, and the player needs a cell.
  const int most = narrow == 1 ? (wide >= 5 ? 2 : 1) : narrow * wide - 4;
  if (order.boxes > most) {
    return Error{fmt::format("a level of {}x{}, with its walls, has no room for {} that all move",
                             order.width, order.height, counted(order.boxes, "box"))};
  }
  if (order.pushes && order.pushes->most < order.boxes) {
    return Error{fmt::format("{} that all move need at least {} pushes",
                             counted(order.boxes, "box"), order.boxes)};
  }
  return {};
}

}  // namespace sokoscope
