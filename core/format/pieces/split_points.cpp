#include "core/format/pieces/split_points.h"

#include <map>

#include "core/format/layers/meanings.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/literal/other_keys.h"
#include "core/format/reading/words.h"

namespace sokoscope {
namespace {

/// "box position 2" for `boxPosition2X`.
std::string name_without_axis(std::string_view key) {
  std::vector<std::string> words = parts_of_name(key);
  words.pop_back();
  std::string name;
  for (const std::string& word : words) name.append(word) += ' ';
  std::ranges::copy_if(key, std::back_inserter(name), is_digit);
  return name;
}

bool is_half_of_points(const Literal& item) {
  if (item.kind == Literal::Kind::Word) return whole_number_in(item.value).has_value();
  // The 3 of `new int[3]` is a length.
  const bool is_length = item.items.size() == 1 && item.text.ends_with(']') && item.text[0] != '[';
  return item.is_group() && !is_length && !trimmed(item.value).empty() &&
         std::ranges::none_of(item.items,
                              [](const Literal& each) {
                                return each.is_group() || !each.key.empty() ||
                                       each.kind == Literal::Kind::String;
                              }) &&
         std::ranges::any_of(item.value, is_digit);
}

PointList points_from(const Literal& columns, const Literal& rows) {
  if (!columns.is_group())
    return {.points = {{columns.text, columns.value, rows.value}}, .is_list = false};
  PointList list{.has_keys = true};  // an item cannot be added to one list alone
  const std::vector<std::string_view> xs = cells_of(columns);
  const std::vector<std::string_view> ys = cells_of(rows);
  for (std::size_t index = 0; index < std::max(xs.size(), ys.size()); ++index) {
    const std::string_view text = index < xs.size() ? xs[index] : ys[index];
    if (index < std::min(xs.size(), ys.size()) && whole_number_in(text) &&
        whole_number_in(ys[index])) {
      list.points.push_back({text, text, ys[index]});
    } else {
      list.others.push_back(text);
    }
  }
  return list;
}

}  // namespace

std::vector<LevelPart> split_points_in(const Literal& group, const Legend& legend) {
  std::vector<LevelPart> parts;
  std::map<std::string, const Literal*> waiting;
  for (const Literal& item : group.items) {
    if (item.key.size() <= 3 || !is_half_of_points(item) || axis_of(item.key) == KeyAxis::None)
      continue;
    const std::string name = name_without_axis(item.key);
    const Literal* other = std::exchange(waiting[name], &item);
    if (other == nullptr || axis_of(other->key) == axis_of(item.key) ||
        other->is_group() != item.is_group()) {
      continue;
    }
    waiting.erase(name);
    const Literal& columns = axis_of(item.key) == KeyAxis::Column ? item : *other;
    const Literal& rows = &columns == other ? item : *other;
    LevelPart part{std::string(columns.key), columns.text};
    part.meaning = meaning_of_names({&part.key, 1}, legend);
    part.list = points_from(columns, rows);
    part.text_of_rows = rows.text;
    const bool may_be_thing = item.is_group() ? !is_key_of_no_place(name) : names_a_mechanic(name);
    if (!part.list->points.empty() && (part.meaning || may_be_thing))
      parts.push_back(std::move(part));
  }
  return parts;
}

}  // namespace sokoscope
