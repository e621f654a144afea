#include "core/edit/renumber.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kTitleDigits = "0123456789";

struct NumberInTitle {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// "7", "7. Name", "07 - Name" and "7 'Name'", but not "7 Boxes".
std::optional<NumberInTitle> leading_number(std::string_view title) {
  const std::size_t end = std::min(title.find_first_not_of(kTitleDigits), title.size());
  const std::string_view rest = trimmed(title.substr(end));
  const bool is_set_off =
      rest.empty() || (holds(".):-'\"", rest[0]) && (rest.size() == 1 || !is_digit(rest[1])));
  return end > 0 && is_set_off ? std::optional(NumberInTitle{0, end}) : std::nullopt;
}

/// What stands before a number at the end; none where the title does not end so.
std::optional<std::string_view> series_of(std::string_view title) {
  const std::size_t last = title.find_last_not_of(kTitleDigits);
  if (last == std::string_view::npos || last + 1 == title.size() || !holds(" #", title[last]))
    return std::nullopt;
  return title.substr(0, last + 1);
}

}  // namespace

std::vector<DraftLevel> renumbered(std::vector<DraftLevel> entries) {
  std::map<std::string, int, std::less<>> series_sizes;
  for (const DraftLevel& entry : entries) {
    if (const auto series = series_of(entry.level->title)) ++series_sizes[std::string(*series)];
  }
  for (std::size_t index = 0; index < entries.size(); ++index) {
    std::string title = entries[index].level->title;
    std::optional<NumberInTitle> number = leading_number(title);
    if (const auto series = series_of(title);
        !number && series &&
        (series_sizes.find(*series)->second > 1 || equals_any_case(*series, "level "))) {
      number = {series->size(), title.size()};
    }
    if (!number) continue;
    const std::size_t digits = number->end - number->begin;
    const std::size_t width = title[number->begin] == '0' ? digits : 1;
    title.replace(number->begin, digits, fmt::format("{:0{}}", index + 1, width));
    if (title == entries[index].level->title) continue;
    Level level = *entries[index].level;
    level.title = std::move(title);
    entries[index].level = std::make_shared<const Level>(std::move(level));
  }
  return entries;
}

}  // namespace sokoscope
