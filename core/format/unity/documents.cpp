#include "core/format/unity/documents.h"

#include <yaml.h>

#include <array>
#include <charconv>

#include "core/format/layers/place_index.h"
#include "core/format/literal/literal.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kDocumentStart = "\n--- !u!";

std::int64_t leading_integer(std::string_view text, int base = 10) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, base);
  return number;
}

bool may_bear_on_board(std::string_view type) {
  constexpr std::array<std::string_view, 16> kTypes{
      "GameObject",         "Transform",   "RectTransform",       "PrefabInstance", "Prefab",
      "MonoBehaviour",      "Tilemap",     "CharacterController", "Grid",           "MeshFilter",
      "Rigidbody",          "Rigidbody2D", "SkinnedMeshRenderer", "SpriteRenderer", "Camera",
      "EditorBuildSettings"};
  return std::ranges::count(kTypes, type) > 0 || type.ends_with("Collider") ||
         type.ends_with("Collider2D");
}

/// The body of one document. Its first line is not standard YAML, and is read apart.
class YamlBody {
 public:
  YamlBody(std::string_view text, Span body) : text_(text), body_(body), offset_(body.begin) {
    yaml_parser_initialize(&parser_);
    yaml_parser_set_input_string(&parser_,
                                 reinterpret_cast<const unsigned char*>(text.data() + body.begin),
                                 body.end - body.begin);
  }
  YamlBody(const YamlBody&) = delete;
  YamlBody& operator=(const YamlBody&) = delete;
  ~YamlBody() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Result<UnityValue> read() {
    UnityValue root;
    // The stream's start, the document's start, and the first value.
    if (advance() && advance() && advance() && read_value(root, 0)) return root;
    const std::string problem = parser_.problem != nullptr ? parser_.problem : "it nests too deep";
    const std::size_t offset = parser_.error == YAML_READER_ERROR
                                   ? body_.begin + parser_.problem_offset
                                   : offset_of(parser_.problem_mark);
    return Error{"this is not valid YAML: " + problem, PlaceIndex(text_).at(offset)};
  }

 private:
  bool advance() {
    yaml_event_delete(&event_);
    return yaml_parser_parse(&parser_, &event_) != 0;
  }

  /// Marks count characters, and come in order.
  std::uint32_t offset_of(const yaml_mark_t& mark) {
    for (; characters_ < mark.index && offset_ < body_.end; ++characters_) {
      offset_ += first_character(text_.substr(offset_)).size();
    }
    return offset_;
  }

  bool read_value(UnityValue& value, int depth) {
    value.offset = offset_of(event_.start_mark);
    if (event_.type == YAML_SCALAR_EVENT) {
      const auto& scalar = event_.data.scalar;
      value.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
      if (scalar.style != YAML_PLAIN_SCALAR_STYLE) value.kind = UnityValue::Kind::Quoted;
    }
    const bool is_map = event_.type == YAML_MAPPING_START_EVENT;
    if (!is_map && event_.type != YAML_SEQUENCE_START_EVENT) return true;
    value.kind = is_map ? UnityValue::Kind::Map : UnityValue::Kind::List;
    while (depth < kDeepestLiteral && advance()) {
      if (event_.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) return true;
      UnityValue key;
      if (is_map && !(read_value(key, depth + 1) && advance())) return false;
      if (!read_value(value.items.emplace_back(), depth + 1)) return false;
      value.items.back().key = std::move(key.text);
    }
    return false;
  }

  std::string_view text_;
  Span body_;
  std::size_t offset_;
  std::size_t characters_ = 0;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

/// Empty unless all are from -1 to `most`.
std::vector<UnityValue> numbers_of_size(const UnityValue& word, std::size_t digits, int most) {
  std::vector<UnityValue> numbers;
  if (word.text.size() % digits != 0) return {};
  for (std::size_t at = 0; at < word.text.size(); at += digits) {
    std::uint32_t bits = 0;
    for (std::size_t digit = 0; digit < digits; digit += 2) {
      bits |= leading_integer(std::string_view(word.text).substr(at + digit, 2), 16) << (4 * digit);
    }
    const auto number = static_cast<std::int32_t>(bits);
    if (number < -1 || number > most) return {};
    numbers.push_back({.kind = UnityValue::Kind::Number,
                       .offset = static_cast<std::uint32_t>(word.offset + at),
                       .text = std::to_string(number)});
  }
  return numbers;
}

}  // namespace

const UnityValue& UnityValue::operator[](std::string_view item_key) const {
  static const UnityValue none;
  const auto item = std::ranges::find(items, item_key, &UnityValue::key);
  return item == items.end() ? none : *item;
}

double UnityValue::number(double fallback) const { return number_in(text).value_or(fallback); }

std::int64_t UnityValue::file_id() const { return leading_integer((*this)["fileID"].text); }

bool is_unity_text(std::string_view text) {
  constexpr std::size_t kHeaderBytes = 80;
  return text.starts_with("%YAML") &&
         text.substr(0, kHeaderBytes).find("tag:unity3d.com") != std::string_view::npos;
}

Result<std::vector<UnityDocument>> parse_unity_documents(std::string_view text) {
  if (const std::size_t mark = text.find("\n<<<<<<< "); mark != std::string_view::npos) {
    return Error{"this file has a merge conflict", PlaceIndex(text).at(mark + 1)};
  }
  std::vector<UnityDocument> documents;
  for (std::size_t start = text.find(kDocumentStart); start != std::string_view::npos;) {
    const std::size_t next = text.find(kDocumentStart, start + 1);
    const Span span{start + 1, next == std::string_view::npos ? text.size() : next + 1};
    start = next;
    const std::string_view all = span.of(text);
    const std::string_view header = trimmed(all.substr(0, all.find('\n')));
    const std::string_view body = all.substr(std::min(all.find('\n'), all.size()));
    const std::string_view type = trimmed(body.substr(0, body.find(':')));
    if (!may_bear_on_board(type)) continue;
    Result<UnityValue> root = YamlBody(text, {span.end - body.size(), span.end}).read();
    if (!root) return root.error();
    if (root->items.empty()) continue;
    documents.push_back({std::string(type), leading_integer(header.substr(header.find('&') + 1)),
                         header.ends_with("stripped"), span,
                         std::make_shared<UnityValue>(std::move(root->items[0]))});
  }
  return documents;
}

void unpack_numbers(UnityValue& value) {
  constexpr std::size_t kIntDigits = 8;
  constexpr std::size_t kFewestBytes = 9;  // of a board
  if (value.kind != UnityValue::Kind::Plain ||
      value.text.find_first_not_of("0123456789abcdef") != std::string::npos) {
    return;
  }
  std::vector<UnityValue> numbers = numbers_of_size(value, kIntDigits, 4095);
  // A board that is written as digits has others than 0 in the even places too.
  if (numbers.empty() && value.text.size() >= 2 * kFewestBytes) {
    numbers = numbers_of_size(value, 2, 15);
  }
  if (numbers.empty()) return;
  value.kind = UnityValue::Kind::List;
  value.text.clear();
  value.items = std::move(numbers);
}

}  // namespace sokoscope
