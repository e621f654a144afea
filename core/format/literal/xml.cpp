#include <fmt/core.h>

#include <pugixml.hpp>

#include "core/format/literal/parsers.h"
#include "core/format/reading/lines.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The parser works in a copy of the text and changes no length, so its pointers are offsets.
class XmlConverter {
 public:
  explicit XmlConverter(std::string_view text) : text_(text), copy_(text) {}

  Literals convert() && {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer_inplace(
        copy_.data(), copy_.size(), pugi::parse_cdata | pugi::parse_comments, pugi::encoding_utf8);
    if (!parsed) {
      return {.fault = Error{fmt::format("the XML is broken: {}", lower_case(parsed.description())),
                             PlaceFinder(text_).at(parsed.offset)}};
    }
    Literal root = element_of(document.document_element(), 1);
    return {std::move(root), std::move(fault_)};
  }

 private:
  std::string_view in_text(std::string_view in_copy) const {
    const bool is_in_copy = std::greater_equal<>()(in_copy.data(), copy_.data()) &&
                            std::less<>()(in_copy.data(), copy_.data() + copy_.size());
    return is_in_copy ? text_.substr(in_copy.data() - copy_.data(), in_copy.size())
                      : text_.substr(0, 0);
  }

  std::size_t end_of(std::string_view part) const {
    return part.data() - text_.data() + part.size();
  }

  std::size_t past(std::string_view mark, std::size_t from) const {
    return std::min(text_.find(mark, from), text_.size() - mark.size()) + mark.size();
  }

  Literal element_of(const pugi::xml_node& node, int depth) {
    Literal element{.kind = Literal::Kind::Group, .key = in_text(node.name())};
    const std::size_t begin = element.key.data() - text_.data() - 1;
    std::size_t end = end_of(element.key);
    for (const pugi::xml_attribute& attribute : node.attributes()) {
      const std::string_view value = in_text(attribute.value());
      element.items.push_back(
          {Literal::Kind::XmlText, false, in_text(attribute.name()), value, value});
      end = std::max(end, end_of(value));
    }
    end = past(">", end);
    element.value = text_.substr(end, 0);
    const bool has_end_tag = text_[end - 2] != '/';
    if (depth == kDeepestLiteral && node.first_child() && !fault_) {
      fault_ = nested_too_deep(text_, end);
    }
    for (pugi::xml_node child = node.first_child(); child && !fault_;
         child = child.next_sibling()) {
      if (child.type() == pugi::node_element) {
        end = end_of(element.items.emplace_back(element_of(child, depth + 1)).text);
        continue;
      }
      const std::string_view content = in_text(child.value());
      end = std::max(end, end_of(content));
      if (child.type() != pugi::node_comment && element.value.empty()) element.value = content;
    }
    if (has_end_tag) end = past(">", past("</", end));
    element.text = text_.substr(begin, end - begin);
    return element;
  }

  std::string_view text_;
  std::string copy_;
  std::optional<Error> fault_;
};

}  // namespace

Literals parse_xml(std::string_view text) { return XmlConverter(text).convert(); }

std::string xml_unescaped(std::string_view text) {
  if (!holds(text, '&')) return std::string(text);
  pugi::xml_document document;
  document.load_string(fmt::format("<text>{}</text>", text).c_str());
  return document.document_element().text().get();
}

}  // namespace sokoscope
