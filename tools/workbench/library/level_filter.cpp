#include "tools/workbench/library/level_filter.h"

#include <algorithm>

#include "core/text/strings.h"

namespace sokoscope {

bool holds_words(std::string_view text, std::string_view filter) {
  return std::ranges::all_of(split(filter, ' '), [&](std::string_view word) {
    return word.empty() || contains_any_case(text, word);
  });
}

void LevelFilter::set_text(std::string text) {
  text_ = std::move(text);
  rows_.revision = -1;
}

bool LevelFilter::matches(LevelRef level) const {
  std::string words = std::to_string(level.index + 1) + ' ' + library_.title_of(level);
  if (rows_.packs.size() > 1) words += ' ' + library_.document(level.document).name();
  for (const Finding& finding : analysis_.findings(level)) {
    words.append(" ").append(finding.rule).append(" ").append(name_of(finding.severity));
  }
  return holds_words(words, text_);
}

const LevelFilter::Rows& LevelFilter::rows() const {
  const int revision = text_.empty() ? library_.revision() : analysis_.revision();
  if (rows_.revision == revision) return rows_;
  rows_ = {.revision = revision};
  for (const auto& [id, document] : library_.documents()) {
    if (!Library::is_listed(document) || document.level_count() == 0) continue;
    rows_.packs.push_back(id);
    for (int index = 0; index < document.level_count(); ++index)
      rows_.listed.push_back({id, index});
  }
  rows_.level_count = static_cast<int>(rows_.listed.size());
  if (!text_.empty()) std::erase_if(rows_.listed, [&](LevelRef level) { return !matches(level); });
  for (int row = 0; row < std::ssize(rows_.listed); ++row) {
    if (row == 0 || rows_.listed[row].document != rows_.listed[row - 1].document)
      rows_.pack_starts.push_back(row);
  }
  return rows_;
}

std::optional<int> LevelFilter::row_of(LevelRef level) const {
  const auto found = std::lower_bound(listed().begin(), listed().end(), level);
  if (found == listed().end() || *found != level) return std::nullopt;
  return static_cast<int>(found - listed().begin());
}

std::optional<LevelRef> LevelFilter::beside(std::optional<LevelRef> level, int step) const {
  const std::vector<LevelRef>& all = listed();
  if (!level) return all.empty() ? std::nullopt : std::optional(all.front());
  const auto [first, after] = std::equal_range(all.begin(), all.end(), *level);
  if (step > 0) return after == all.end() ? std::nullopt : std::optional(*after);
  return first == all.begin() ? std::nullopt : std::optional(*(first - 1));
}

}  // namespace sokoscope
