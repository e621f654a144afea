#include "core/pixels/strokes.h"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "core/text/strings.h"

namespace sokoscope::pixels {
namespace {

struct NamedKey {
  std::string_view name;
  std::uint32_t keysym;
  std::string_view code;
  int key_code;
  std::string_view text{};
};

constexpr std::array<NamedKey, 13> kWindowKeys{{{"Left", 0xff51, "ArrowLeft", 37},
                                                {"Up", 0xff52, "ArrowUp", 38},
                                                {"Right", 0xff53, "ArrowRight", 39},
                                                {"Down", 0xff54, "ArrowDown", 40},
                                                {"Enter", 0xff0d, "Enter", 13, "\r"},
                                                {"Space", ' ', "Space", 32, " "},
                                                {"Comma", ',', "Comma", 188, ","},
                                                {"Tab", 0xff09, "Tab", 9},
                                                {"Escape", 0xff1b, "Escape", 27},
                                                {"Backspace", 0xff08, "Backspace", 8},
                                                {"Delete", 0xffff, "Delete", 46},
                                                {"Home", 0xff50, "Home", 36},
                                                {"End", 0xff57, "End", 35}}};

constexpr std::uint32_t kKeysymOfF1 = 0xffbe;
constexpr int kKeyCodeOfF1 = 112;
constexpr int kFunctionKeys = 12;

bool read_whole_number(std::string_view text, int& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && number >= 0;
}

}  // namespace

Result<Stroke> Stroke::parse(std::string_view text) {
  Stroke stroke;
  if (text.starts_with(kClickPrefix)) {
    const std::string_view place = text.substr(kClickPrefix.size());
    if (place.empty()) return Error{"a click needs a place, as in click:120,340"};
    const std::vector<std::string_view> parts = split(place, ',');
    stroke.is_click = true;
    if (parts.size() != 2 || !read_whole_number(parts[0], stroke.x) ||
        !read_whole_number(parts[1], stroke.y)) {
      stroke.label = place;
    }
    return stroke;
  }
  constexpr std::string_view kControl = "Ctrl+";
  stroke.has_control = text.starts_with(kControl);
  stroke.key = text.substr(stroke.has_control ? kControl.size() : 0);
  for (const NamedKey& named : kWindowKeys) {
    if (!equals_any_case(named.name, stroke.key)) continue;
    const bool is_character = named.keysym < 0x80;
    return Stroke{.keysym = named.keysym,
                  .key = std::string(is_character ? named.text : named.code),
                  .code = std::string(named.code),
                  .key_code = named.key_code,
                  .text = std::string(named.text)};
  }
  if (int number = 0; stroke.key.starts_with('F') && read_whole_number(text.substr(1), number) &&
                      number >= 1 && number <= kFunctionKeys) {
    stroke.keysym = kKeysymOfF1 + number - 1;
    stroke.key_code = kKeyCodeOfF1 + number - 1;
    stroke.code = stroke.key;
    return stroke;
  }
  if (stroke.key.size() != 1) {
    return Error{fmt::format(
        "\"{}\" is no key of a window; put + between keys to type several, as in a+b", text)};
  }
  const char character = stroke.key[0];
  stroke.keysym = static_cast<unsigned char>(character);
  if (!stroke.has_control) stroke.text = stroke.key;
  if (is_letter(character) || is_digit(character)) {
    stroke.key_code = is_digit(character) ? character : lower_case(character) - 'a' + 'A';
    stroke.code = fmt::format("{}{:c}", is_digit(character) ? "Digit" : "Key", stroke.key_code);
  }
  return stroke;
}

}  // namespace sokoscope::pixels
