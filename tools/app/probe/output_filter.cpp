#include "tools/app/probe/output_filter.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/screen/screen.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr char kEscape = '\x1b';
constexpr std::size_t kLongestSequence = 128;
constexpr std::size_t kMostParameters = 15;
constexpr int kLargestParameter = 9999;
constexpr int kMostRepeats = 255;

/// Emoji are moved to an unused plane, all of which libvterm takes to be wide.
constexpr char32_t kEmojiPlane = 0x1F000;
constexpr char32_t kEmojiShift = 0x20000;

/// Bytes that are not UTF-8 become letters from here on, so that they can still be told apart.
constexpr char32_t kStrayBytes = 0x100 - 0x80;

/// Keys, wrapping, the cursor and the second screen; none of the modes that bring margins.
constexpr std::array kSafeModes{1, 7, 25, 1047, 1048, 1049};

/// An empty one is -1.
std::vector<int> parameters_of(std::string_view text) {
  std::vector<int> numbers{-1};
  for (const char c : text) {
    if (is_digit(c)) {
      numbers.back() = std::min(std::max(numbers.back(), 0) * 10 + (c - '0'), kLargestParameter);
    } else if (c == ';' || c == ':') {
      numbers.push_back(-1);
    }
  }
  numbers.resize(std::min(numbers.size(), kMostParameters));
  return numbers;
}

/// One sequence for each attribute, in the form with semicolons. That with colons may name a colour
/// space, as in `48:2::r:g:b`, or a style of underline, as in `4:3`.
std::string plain_attributes(std::string_view parameters) {
  constexpr int kUnderline = 4;
  constexpr int kNoUnderline = 24;
  constexpr int kInk = 38;
  constexpr int kPaper = 48;
  constexpr int kUnderlineColour = 58;
  constexpr int kRgb = 2;
  constexpr std::size_t kRgbLength = 5;      // 38;2;r;g;b
  constexpr std::size_t kIndexedLength = 3;  // 38;5;n
  std::vector<std::string_view> parts = split(parameters, ';');
  if (parts.empty()) parts.emplace_back();
  std::string sequences;
  for (auto part = parts.begin(); part != parts.end();) {
    const bool has_colons = holds(*part, ':');
    std::vector<int> numbers = parameters_of(*part++);
    const int attribute = numbers[0];
    if (attribute == kInk || attribute == kPaper || attribute == kUnderlineColour) {
      const auto length = [&] {
        return numbers.size() > 1 && numbers[1] == kRgb ? kRgbLength : kIndexedLength;
      };
      while (!has_colons && numbers.size() < length() && part != parts.end())
        numbers.push_back(parameters_of(*part++)[0]);
      if (length() == kRgbLength && numbers.size() > kRgbLength) numbers.erase(numbers.begin() + 2);
      if (attribute == kUnderlineColour || numbers.size() < length()) continue;
      numbers.resize(length());
    } else {
      numbers = {attribute == kUnderline && numbers.back() == 0 ? kNoUnderline : attribute};
    }
    sequences += "\x1b[";
    for (const int number : numbers) sequences.append(std::to_string(std::max(number, 0))) += ';';
    sequences.back() = 'm';
  }
  return sequences;
}

}  // namespace

char32_t OutputFilter::original(char32_t code) {
  return code >> 12 == (kEmojiPlane + kEmojiShift) >> 12 ? code - kEmojiShift : code;
}

void OutputFilter::feed(std::string_view bytes,
                        const std::function<void(std::string_view, bool)>& write) {
  const std::string all = std::exchange(unfinished_, {}).append(bytes);
  std::string safe;
  bool is_repaint = false;
  for (std::string_view rest = all; !rest.empty();) {
    piece_.clear();
    const std::size_t length = rest[0] == kEscape ? take_escape(rest) : take_character(rest);
    if (length == 0) {
      unfinished_ = rest;
      break;
    }
    rest.remove_prefix(length);
    if (std::exchange(piece_repaints_, false) && std::exchange(has_drawn_, false)) {
      write(std::exchange(safe, {}), std::exchange(is_repaint, true));
    }
    safe += piece_;
  }
  write(safe, is_repaint);
}

std::size_t OutputFilter::take_character(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (is_in_string_) {
    is_in_string_ = first != '\a' && first != '\n';
    return 1;
  }
  if (first < ' ' || first == 0x7F) {
    if (holds("\b\t\n\v\f\r\x0e\x0f", bytes[0])) piece_ = bytes[0];
    return 1;
  }
  std::int32_t code = first;
  std::ptrdiff_t length = 1;
  if (first >= 0x80) {
    const std::size_t needed = static_cast<unsigned char>(utf8proc_utf8class[first]);
    const auto continues = [](char c) { return (c & 0xC0) == 0x80; };
    if (bytes.size() < needed && std::all_of(bytes.begin() + 1, bytes.end(), continues)) return 0;
    length = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                              std::ssize(bytes), &code);
    if (length <= 0) {
      code = static_cast<std::int32_t>(kStrayBytes + first);
      length = 1;
    }
    const int width = utf8proc_charwidth(code);
    const bool is_skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
    if (std::exchange(is_joined_, code == 0x200D) || width == 0 || is_skin_tone) return length;
    if (width == 2 && code >> 12 == kEmojiPlane >> 12) code += kEmojiShift;
  }
  screen::append_text(piece_, {static_cast<char32_t>(code)});
  last_character_ = piece_;
  has_drawn_ = true;
  return length;
}

std::size_t OutputFilter::take_escape(std::string_view bytes) {
  is_in_string_ = false;
  if (bytes.size() < 2) return 0;
  const char kind = bytes[1];
  if (kind == '[') return take_control_sequence(bytes);
  if (kind >= ' ' && kind <= '/') {
    if (bytes.size() < 3) return 0;
    if (holds("()", kind) && holds("0B", bytes[2])) piece_ = bytes.substr(0, 3);
    return 3;
  }
  is_in_string_ = holds("]P^_X", kind);
  piece_repaints_ = kind == 'c';
  if (holds("78DEMc=>", kind)) piece_ = bytes.substr(0, 2);
  return kind < ' ' ? 1 : 2;
}

std::size_t OutputFilter::take_control_sequence(std::string_view bytes) {
  std::size_t end = 2;
  while (end < bytes.size() && end < kLongestSequence && bytes[end] >= ' ' && bytes[end] < '@') {
    ++end;
  }
  if (end == bytes.size()) return 0;
  if (bytes[end] < '@' || bytes[end] > '~') return end;
  pass_control_sequence(bytes.substr(2, end - 2), bytes[end]);
  return end + 1;
}

void OutputFilter::pass_control_sequence(std::string_view parameters, char command) {
  const std::vector<int> numbers = parameters_of(parameters);
  if (parameters.starts_with('?') && holds("hl", command)) {
    for (const int mode : numbers) {
      if (std::ranges::count(kSafeModes, mode) == 0) continue;
      piece_.append("\x1b[?").append(std::to_string(mode)) += command;
    }
  }
  if (parameters.find_first_not_of("0123456789;:") != std::string_view::npos) return;
  if (command == 'b') {
    for (int count = std::clamp(numbers[0], 1, kMostRepeats); count > 0; --count) {
      piece_ += last_character_;
    }
  } else if (command == 'm') {
    piece_ = plain_attributes(parameters);
  } else if (holds("su", command)) {
    piece_ = command == 's' ? "\0337" : "\0338";
  } else if (holds("@ABCDEFGHJKLMPSTX`acdefnr", command)) {
    piece_ = "\x1b[";
    for (const int number : numbers) piece_.append(number < 0 ? "" : std::to_string(number)) += ';';
    piece_.back() = command;
    piece_repaints_ = (command == 'J' && numbers[0] == 2) ||
                      (holds("Hf", command) && std::ranges::max(numbers) <= 1);
  }
}

}  // namespace sokoscope
