#include "core/format/saving/splice.h"

#include <algorithm>

namespace sokoscope {

std::string Splice::applied_to(std::string_view text, Span whole) {
  std::ranges::stable_sort(edits_, {}, [](const auto& edit) { return edit.first.begin; });
  std::string result;
  for (const auto& [span, replacement] : edits_) {
    if (span.begin < whole.begin || span.end > whole.end) continue;
    result.append(Span{whole.begin, span.begin}.of(text)).append(replacement);
    whole.begin = span.end;
  }
  return result.append(whole.of(text));
}

}  // namespace sokoscope
