#include "tools/workbench/ui/kit/stand_ins.h"

#include <imgui.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace sokoscope {
namespace {

// Not the private use area, since ImGui drops what is typed in that.
constexpr char32_t kFirstStandIn = 0xa000;
constexpr std::size_t kStandInCount = 0xc00;

/// A byte that is not UTF-8 counts as the character this much above its value.
constexpr char32_t kRawBytes = 0x110000;

/// What each stand-in stands for.
std::vector<char32_t> originals;

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const utf8proc_ssize_t size = utf8proc_iterate(bytes, std::ssize(text), &character);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? character : kRawBytes + bytes[0];
}

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{static_cast<utf8proc_uint8_t>(character - kRawBytes)};
  const utf8proc_ssize_t size =
      character >= kRawBytes ? 1 : utf8proc_encode_char(static_cast<int>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + size);
}

}  // namespace

bool is_stand_in(char32_t character) {
  return character >= kFirstStandIn && character < kFirstStandIn + kStandInCount;
}

std::optional<char32_t> stand_in_for(char32_t character) {
  if (character != 0 && character <= IM_UNICODE_CODEPOINT_MAX && !is_stand_in(character)) {
    return character;
  }
  const std::size_t index = std::ranges::find(originals, character) - originals.begin();
  if (index == kStandInCount) return std::nullopt;
  if (index == originals.size()) originals.push_back(character);
  return kFirstStandIn + static_cast<char32_t>(index);
}

std::optional<std::string> with_stand_ins(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::optional<char32_t> character = stand_in_for(take_character(text));
    if (!character) return std::nullopt;
    append_character(result, *character);
  }
  return result;
}

std::string without_stand_ins(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const bool is_known = is_stand_in(character) && character - kFirstStandIn < originals.size();
    append_character(result, is_known ? originals[character - kFirstStandIn] : character);
  }
  return result;
}

void forget_stand_ins() { originals.clear(); }

}  // namespace sokoscope
