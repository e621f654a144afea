#include "tools/workbench/help/manual.h"

#include <md4c.h>

#include <optional>
#include <string>
#include <utility>

#include "tools/workbench/help/embedded.h"

namespace sokoscope {
namespace {

/// Makes a page of the events that md4c reports.
class PageBuilder {
 public:
  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    switch (type) {
      case MD_BLOCK_H:
        if (static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level > 1) return start(Kind::Heading);
        target_ = &page_.title;
        break;
      case MD_BLOCK_P:
        if (target_ == nullptr) start(Kind::Paragraph);  // else it is the text of a list's item
        break;
      case MD_BLOCK_CODE: return start(Kind::Code);
      case MD_BLOCK_UL: next_numbers_.emplace_back(); break;
      case MD_BLOCK_OL:
        next_numbers_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
        break;
      case MD_BLOCK_LI:
        start(Kind::Paragraph);
        *target_ = next_numbers_.back() ? std::to_string((*next_numbers_.back())++) + ". " : "• ";
        break;
      case MD_BLOCK_TR:
        start(Kind::TableRow);
        target_ = &page_.blocks.back().first_cell;
        break;
      default: break;
    }
  }

  void leave_block(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
      target_ = &page_.blocks.back().text;
      separator_ = target_->empty() ? "" : " · ";
      return;
    }
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) next_numbers_.pop_back();
    if (type == MD_BLOCK_CODE && target_->ends_with('\n')) target_->pop_back();
    target_ = nullptr;
    separator_ = "";
  }

  void change_picture_depth(MD_SPANTYPE type, int change) {
    if (type == MD_SPAN_IMG) picture_depth_ += change;
  }

  void add_text(MD_TEXTTYPE type, std::string_view text) {
    if (picture_depth_ > 0) return;
    if (target_ == nullptr) start(Kind::Paragraph);
    *target_ += std::exchange(separator_, "");
    *target_ += type == MD_TEXT_SOFTBR ? " " : text;
  }

  ManualPage finish() {
    std::erase_if(page_.blocks, [](const ManualBlock& block) {
      return block.text.empty() && block.first_cell.empty();
    });
    return std::move(page_);
  }

 private:
  using Kind = ManualBlock::Kind;

  void start(Kind kind) { target_ = &page_.blocks.emplace_back(ManualBlock{kind}).text; }

  ManualPage page_;
  std::string* target_ = nullptr;  ///< where text goes; null between blocks
  std::string_view separator_;     ///< before the next text, if it begins a cell of a table
  std::vector<std::optional<unsigned>> next_numbers_;  ///< of each open list; none for bullets
  int picture_depth_ = 0;
};

PageBuilder& builder_of(void* data) { return *static_cast<PageBuilder*>(data); }

}  // namespace

ManualPage manual_page_of(std::string_view markdown) {
  constexpr int kGoOn = 0;
  const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                         .enter_block =
                             [](MD_BLOCKTYPE type, void* detail, void* data) {
                               builder_of(data).enter_block(type, detail);
                               return kGoOn;
                             },
                         .leave_block =
                             [](MD_BLOCKTYPE type, void* /*detail*/, void* data) {
                               builder_of(data).leave_block(type);
                               return kGoOn;
                             },
                         .enter_span =
                             [](MD_SPANTYPE type, void* /*detail*/, void* data) {
                               builder_of(data).change_picture_depth(type, 1);
                               return kGoOn;
                             },
                         .leave_span =
                             [](MD_SPANTYPE type, void* /*detail*/, void* data) {
                               builder_of(data).change_picture_depth(type, -1);
                               return kGoOn;
                             },
                         .text =
                             [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
                               builder_of(data).add_text(type, {text, size});
                               return kGoOn;
                             }};
  PageBuilder builder;
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &builder);
  return builder.finish();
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
