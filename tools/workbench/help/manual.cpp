#include "tools/workbench/help/manual.h"

#include <algorithm>
#include <utility>

#include "core/text/strings.h"
#include "tools/workbench/help/embedded.h"

namespace sokoscope {
namespace {

std::string without_markup(std::string_view line) {
  std::string text;
  bool is_code = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    const std::size_t target = rest.find("](");
    if (rest[0] == '`') {
      is_code = !is_code;
    } else if (!is_code && target == 0) {
      at += std::min(rest.find(')'), rest.size());
    } else if (is_code ||
               (rest[0] != '*' && (rest[0] != '[' || target == std::string_view::npos))) {
      text += rest[0];
    }
  }
  return text;
}

ManualBlock table_row_of(std::string_view line) {
  ManualBlock row{ManualBlock::Kind::TableRow};
  const std::string cells = replaced(line.substr(1), "\\|", "¦");
  const std::vector<std::string_view> parts = split(cells, '|');
  row.first_cell = without_markup(trimmed(parts.front()));
  for (std::size_t index = 1; index < parts.size(); ++index) {
    if (trimmed(parts[index]).empty()) continue;
    row.text += (row.text.empty() ? "" : " · ") + without_markup(trimmed(parts[index]));
  }
  return row;
}

bool starts_list_item(std::string_view line) {
  return line.starts_with("- ") ||
         (line.size() > 2 && is_digit(line[0]) && line[1] == '.' && line[2] == ' ');
}

}  // namespace

ManualPage manual_page_of(std::string_view markdown) {
  using Kind = ManualBlock::Kind;
  ManualPage page;
  bool is_fenced = false;
  std::optional<Kind> open;  // the kind of the last block, while lines may be added to it
  const auto add = [&](Kind kind, const std::string& text, char separator) {
    if (std::exchange(open, kind) != kind) return page.blocks.push_back({kind, text});
    page.blocks.back().text += separator + text;
  };
  for (const std::string_view line : split(markdown, '\n')) {
    if (line.starts_with("```")) {
      is_fenced = !is_fenced;
      open.reset();
    } else if (is_fenced || (line.starts_with("    ") && open != Kind::Paragraph)) {
      add(Kind::Code, std::string(line.substr(is_fenced ? 0 : 4)), '\n');
    } else if (trimmed(line).empty() || line.starts_with("![") || line.starts_with("|--")) {
      open.reset();
    } else if (line.starts_with("# ")) {
      page.title = without_markup(line.substr(2));
    } else if (line.starts_with('#')) {
      page.blocks.push_back({Kind::Heading, without_markup(line.substr(line.find(' ') + 1))});
      open.reset();
    } else if (line.starts_with('|')) {
      page.blocks.push_back(table_row_of(line));
      open.reset();
    } else {
      if (starts_list_item(line)) open.reset();
      add(Kind::Paragraph, without_markup(trimmed(line)), ' ');
    }
  }
  return page;
}

const std::vector<ManualPage>& manual_pages() {
  static const std::vector<ManualPage> pages = [] {
    std::vector<ManualPage> all;
    for (const std::string_view source : manual_sources()) all.push_back(manual_page_of(source));
    return all;
  }();
  return pages;
}

}  // namespace sokoscope
