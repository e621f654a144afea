#include "core/format/saving/written_list.h"

#include "core/format/array/tokens.h"
#include "core/format/reading/lines.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// What stands between two items, or between an item and a bracket.
struct ListGap {
  int commas = 0;
  std::string_view trail{};  ///< of the item before
  const char* end_of_last = nullptr;
  const char* start_of_next = nullptr;
};

std::optional<ListGap> gap_in(std::string_view text, bool follows_item, const Syntax& syntax) {
  ListGap gap{.end_of_last = text.data(), .start_of_next = text.data() + text.size()};
  bool has_lead = false;
  SourceTokens tokens(text, syntax);
  for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
       token = tokens.next()) {
    const std::string_view own = trimmed_end(token.text);
    const char* end = own.data() + own.size();
    if (token.kind == SourceToken::Kind::Comma && !has_lead) {
      ++gap.commas;
      gap.end_of_last = end;
      continue;
    }
    const bool is_directive = own.starts_with("#if") || own.starts_with("#e");
    if (token.kind != SourceToken::Kind::Comment || is_directive) return std::nullopt;
    const bool ends_line = !holds({text.data(), own.data()}, '\n') &&
                           holds({end, text.data() + text.size()}, '\n') && gap.trail.empty();
    if (ends_line) {
      if (follows_item) gap.trail = {gap.end_of_last, end};
      gap.end_of_last = end;
    } else if (!std::exchange(has_lead, true)) {
      gap.start_of_next = own.data();
    }
  }
  return gap;
}

/// With their keys.
std::vector<std::string_view> item_texts(const Literal& group) {
  if (group.kind == Literal::Kind::Numbers) return cells_of(group);
  std::vector<std::string_view> texts;
  for (const Literal& item : group.items) {
    const char* start = item.key.empty() ? item.text.data() : item.key.data();
    if (!item.key.empty() && holds("\"'", start[-1])) start -= 1;
    texts.emplace_back(start, item.text.data() + item.text.size());
  }
  return texts;
}

}  // namespace

std::optional<WrittenList> WrittenList::of(const Literal& group, int first, int last,
                                           std::string_view text, const Syntax& syntax) {
  const std::vector<std::string_view> texts = item_texts(group);
  WrittenList list;
  list.text_ = text;
  for (int index = first; index <= last + 1; ++index) {
    const bool is_inner = index > 0 && index < std::ssize(texts);
    const char* from =
        index > 0 ? texts[index - 1].data() + texts[index - 1].size() : group.value.data();
    const char* to =
        index < std::ssize(texts) ? texts[index].data() : group.value.data() + group.value.size();
    const std::optional<ListGap> gap =
        from <= to ? gap_in({from, to}, index > 0, syntax) : std::nullopt;
    if (!gap || gap->commas > 1 || (is_inner && gap->commas == 0)) return std::nullopt;
    if (index > first) list.items_.back().trail = gap->trail;
    list.end_ = gap->end_of_last - text.data();
    list.ends_in_comma_ = gap->commas > 0;
    if (index > last) break;
    const Span whole{static_cast<std::size_t>(gap->start_of_next - text.data()),
                     to - text.data() + texts[index].size()};
    list.items_.push_back({whole, {}, {gap->end_of_last, gap->start_of_next}});
  }
  return list;
}

std::string WrittenList::text_with(std::span<const int> origins,
                                   std::span<const std::string> texts) const {
  std::string joined;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const bool is_last = index + 1 == texts.size();
    const std::string_view trail = items_[origins[index]].trail;
    const std::string_view space = items_[std::min(index + 1, items_.size() - 1)].space;
    joined.append(texts[index]).append(!is_last || ends_in_comma_ ? "," : "").append(trail);
    // What follows must not become a part of the comment.
    const std::string_view rest = is_last ? text_.substr(end_) : space;
    const std::size_t next = rest.find_first_not_of(" \t");
    if (!trail.empty() && (next == std::string_view::npos || !holds("\r\n", rest[next]))) {
      joined += line_end_of(text_);
    }
    if (!is_last) joined += space;
  }
  return joined;
}

}  // namespace sokoscope
