#include "core/format/playtest/mail.h"

#include <algorithm>
#include <vector>

#include "core/format/playtest/playtest.h"
#include "core/format/reading/lines.h"
#include "core/format/text/wrapping.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// Spaces take the place of the quote marks, so that a board keeps its columns.
std::string unquoted_mail_line(std::string_view line) {
  const std::string spaced = replaced(line, "\u00A0", " ");
  const std::string_view content = unwrapped(spaced);
  if (trimmed(content).empty()) return {};
  const auto margin = static_cast<std::size_t>(content.data() - spaced.data());
  return std::string(quote_depth_of(spaced) > 0 ? margin : 0, ' ').append(content);
}

/// The page writes a level's notes with no blank line between them, and the tester's comes last.
bool is_double_spaced(const std::vector<std::string>& lines) {
  const auto tester = std::ranges::find_if(lines, [](const std::string& line) {
    return trimmed(line).starts_with(std::string(kTesterKey) + ":");
  });
  if (tester == lines.end() || tester - lines.begin() < 3) return false;
  return tester[-1].empty() && !tester[-2].empty() && tester[-3].empty();
}

/// Moves each single blank line to the end of its paragraph.
void close_up_paragraphs(std::vector<std::string>& lines) {
  const auto are_blank = [](const std::string& a, const std::string& b) {
    return a.empty() && b.empty();
  };
  const auto has_text = [](const std::string& line) { return !line.empty(); };
  for (auto first = lines.begin(); first != lines.end();) {
    const auto last = std::adjacent_find(first, lines.end(), are_blank);
    std::stable_partition(first, last, has_text);
    first = std::find_if(last, lines.end(), has_text);
  }
}

}  // namespace

std::string without_mail_formatting(std::string_view text) {
  const Lines source(text);
  std::vector<std::string> lines;
  lines.reserve(source.size());
  for (int index = 0; index < source.size(); ++index) {
    lines.push_back(unquoted_mail_line(source[index]));
  }
  if (is_double_spaced(lines)) close_up_paragraphs(lines);
  std::string result;
  for (const std::string& line : lines) result.append(line).append("\n");
  result.resize(text.size(), ' ');
  return result;
}

}  // namespace sokoscope
