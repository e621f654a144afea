#include <fmt/core.h>

#include "core/format/slc/slc.h"
#include "core/format/text/prose.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

bool is_missing_from_xml(char c) { return c >= 0 && c < ' ' && !holds("\t\n\r", c); }

}  // namespace

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : replaced(replaced(valid_utf8(text), "\uFFFE", ""), "\uFFFF", "")) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&apos;"; break;
      case '\t': escaped += "&#9;"; break;
      default:
        if (!is_missing_from_xml(c)) escaped += c;
    }
  }
  return escaped;
}

std::string slc_rows(const Level& level, const RowStyle& style, std::string_view line_break) {
  std::string text;
  for (const std::string& row : spelled_rows(level, style)) {
    text += fmt::format("{}<L>{}</L>", text.empty() ? "" : line_break, xml_escaped(row));
  }
  return text;
}

std::string slc_level(const Level& level, const RowStyle& style, std::string_view line_break) {
  std::string text =
      fmt::format(R"(<Level Id="{}" Width="{}" Height="{}")", xml_escaped(on_one_line(level.title)),
                  level.grid.width(), level.grid.height());
  if (!level.author.empty()) {
    text += fmt::format(" Copyright=\"{}\"", xml_escaped(on_one_line(level.author)));
  }
  const std::string inner = std::string(line_break) + "  ";
  return fmt::format("{}>{}{}{}</Level>", text, inner, slc_rows(level, style, inner), line_break);
}

Written write_slc(const Collection& collection) {
  Written written;
  const std::vector<const Level*> levels = writable_levels(collection, written.losses);
  add_losses_of_text(collection, "SLC", written.losses);
  std::string description;
  std::string email;
  std::string url;
  for (const std::string_view line : split(collection.notes, '\n')) {
    const KeyValue pair = key_value_of(line).value_or(KeyValue{});
    if (email.empty() && pair.key == "Email" && !pair.value.empty()) {
      email = fmt::format("  <Email>{}</Email>\n", xml_escaped(pair.value));
    } else if (url.empty() && pair.key == "Url" && !pair.value.empty()) {
      url = fmt::format("  <Url>{}</Url>\n", xml_escaped(pair.value));
    } else {
      append_line(description, line);
    }
  }
  int width = 0;
  int height = 0;
  std::string all_text = collection.title + collection.author + collection.notes;
  std::string elements;
  for (const Level* level : levels) {
    width = std::max(width, level->grid.width());
    height = std::max(height, level->grid.height());
    all_text += level->title + level->author;
    elements += fmt::format("    {}\n", slc_level(*level, {}, "\n    "));
  }
  if (std::ranges::any_of(all_text, is_missing_from_xml)) {
    written.losses.emplace_back("SLC cannot hold the control characters in titles or notes");
  }
  written.text = fmt::format(
      "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<SokobanLevels>\n  <Title>{}</Title>\n"
      "  <Description>{}</Description>\n{}{}"
      "  <LevelCollection Copyright=\"{}\" MaxWidth=\"{}\" MaxHeight=\"{}\">\n{}"
      "  </LevelCollection>\n</SokobanLevels>\n",
      xml_escaped(collection.title), xml_escaped(description), email, url,
      xml_escaped(collection.author), width, height, elements);
  return written;
}

}  // namespace sokoscope
