#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

/// A part of a page, as plain text.
struct ManualBlock {
  enum class Kind : std::uint8_t { Heading, Paragraph, Code, TableRow };
  Kind kind = Kind::Paragraph;
  std::string text;
  std::string first_cell;  ///< of a table's row; `text` has the others
};

struct ManualPage {
  std::string title;
  std::vector<ManualBlock> blocks;
};

/// Reads CommonMark with tables. Pictures are left out, and a link is its text.
ManualPage manual_page_of(std::string_view markdown);

const std::vector<ManualPage>& manual_pages();

}  // namespace sokoscope
