#include "tools/host/charset.h"

#include <charconv>
#include <map>

#include "core/text/strings.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

// Windows has numbers for these, but converts none of them.
constexpr UINT kUtf16Little = 1200;
constexpr UINT kUtf16Big = 1201;
constexpr UINT kUtf32Little = 12000;
constexpr UINT kUtf32Big = 12001;

constexpr UINT kAscii = 20127;
constexpr UINT kGbk = 936;
constexpr UINT kGb18030 = 54936;

/// 0 where the name is not known.
UINT code_page_number(std::string name) {
  static const std::map<std::string, UINT> kNamed{
      {"utf8", CP_UTF8},      {"utf16le", kUtf16Little},
      {"utf16be", kUtf16Big}, {"utf32le", kUtf32Little},
      {"utf32be", kUtf32Big}, {"ascii", kAscii},
      {"usascii", kAscii},    {"gb18030", kGb18030},
      {"big5", 950},          {"eucjp", 20932},
      {"euckr", 949},         {"uhc", 949},
      {"johab", 1361},        {"koi8r", 20866},
      {"koi8u", 21866},       {"tis620", 874},
      {"iso885911", 874},     {"macintosh", 10000},
      {"maccyrillic", 10007}, {"maccentraleurope", 10029},
      {"latin2", 28592},      {"latin9", 28605}};
  name = lower_case(name);
  std::erase_if(name, [](char c) { return holds("-_ ", c); });
  if (kNamed.contains(name)) return kNamed.at(name);
  for (const std::string_view family : {"windows", "cp", "ibm", "iso8859"}) {
    if (!name.starts_with(family)) continue;
    const char* const end = name.data() + name.size();
    UINT number = 0;
    if (std::from_chars(name.data() + family.size(), end, number).ptr != end) break;
    return family == "iso8859" ? 28590 + number : number;
  }
  return 0;
}

/// Converts whole texts to and from UTF-16, and fails where anything would be lost.
class CodePage {
 public:
  static std::optional<CodePage> named(const std::string& name) {
    UINT number = code_page_number(name);
    if (number == kGb18030 && !IsValidCodePage(number)) number = kGbk;  // its two-byte part
    const CodePage page(number);
    return page.unit_size() > 1 || IsValidCodePage(number) ? std::optional(page) : std::nullopt;
  }

  std::optional<std::wstring> decode(std::string_view bytes) const {
    if (unit_size() > 1) return decode_units(bytes);
    // Windows would drop the highest bit.
    const auto is_high = [](unsigned char byte) { return byte >= 0x80; };
    if (number_ == kAscii && std::ranges::any_of(bytes, is_high)) return std::nullopt;
    std::wstring text(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    text.resize(
        MultiByteToWideChar(number_, MB_ERR_INVALID_CHARS, bytes.data(), size, text.data(), size));
    // Windows gives control characters for the bytes that its own code pages leave undefined.
    const auto is_undefined = [](wchar_t c) { return c >= 0x80 && c < 0xA0; };
    const bool has_gaps = number_ == 932 || (number_ >= 1250 && number_ <= 1258);
    if (text.empty() || (has_gaps && std::ranges::any_of(text, is_undefined))) return std::nullopt;
    return text;
  }

  std::optional<std::string> encode(std::wstring_view text) const {
    const int size = static_cast<int>(text.size());
    const auto convert = [&](UINT page, DWORD flags, std::string& bytes) {
      return WideCharToMultiByte(page, flags, text.data(), size, bytes.data(),
                                 static_cast<int>(bytes.size()), nullptr, nullptr);
    };
    std::string bytes;
    const int utf8_size = convert(CP_UTF8, WC_ERR_INVALID_CHARS, bytes);
    if (utf8_size == 0) return std::nullopt;  // half of a surrogate pair
    if (unit_size() > 1) return encode_units(text);
    bytes.resize(number_ == CP_UTF8 ? utf8_size : convert(number_, 0, bytes));
    convert(number_, 0, bytes);
    // A character that the code page lacks has become a like one, or a question mark.
    if (number_ != CP_UTF8 && decode(bytes) != text) return std::nullopt;
    return bytes;
  }

 private:
  explicit CodePage(UINT number) : number_(number) {}

  std::size_t unit_size() const {
    if (number_ == kUtf16Little || number_ == kUtf16Big) return 2;
    return number_ == kUtf32Little || number_ == kUtf32Big ? 4 : 1;
  }

  std::size_t shift_of_byte(std::size_t index) const {
    return 8 * (number_ == kUtf16Big || number_ == kUtf32Big ? unit_size() - 1 - index : index);
  }

  std::optional<std::wstring> decode_units(std::string_view bytes) const {
    if (bytes.size() % unit_size() != 0) return std::nullopt;
    std::wstring text;
    for (; !bytes.empty(); bytes.remove_prefix(unit_size())) {
      char32_t unit = 0;
      for (std::size_t index = 0; index < unit_size(); ++index) {
        unit |= char32_t{static_cast<unsigned char>(bytes[index])} << shift_of_byte(index);
      }
      if (unit > 0x10FFFF) return std::nullopt;
      if (unit > 0xFFFF) text += static_cast<wchar_t>(0xD7C0 + (unit >> 10));
      text += static_cast<wchar_t>(unit > 0xFFFF ? 0xDC00 + (unit & 0x3FF) : unit);
    }
    return text;
  }

  std::string encode_units(std::wstring_view text) const {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
      char32_t unit = text[at];
      if (unit_size() == 4 && IS_HIGH_SURROGATE(unit)) {
        unit = ((unit - 0xD7C0) << 10) + (text[++at] & 0x3FF);
      }
      for (std::size_t index = 0; index < unit_size(); ++index) {
        bytes += static_cast<char>(unit >> shift_of_byte(index));
      }
    }
    return bytes;
  }

  UINT number_;
};

}  // namespace

std::optional<Recoded> recode(std::string_view bytes, const std::string& from,
                              const std::string& to) {
  const std::optional<CodePage> source = CodePage::named(from);
  const std::optional<CodePage> target = CodePage::named(to);
  if (!source || !target) return std::nullopt;
  // The system does not say where a conversion fails, so the pieces get smaller towards that place.
  // One that ends inside a character fails too, and is tried with up to three more bytes.
  Recoded recoded;
  const auto take = [&](std::size_t size) {
    const std::string_view piece = bytes.substr(recoded.taken, size);
    const std::optional<std::wstring> text = source->decode(piece);
    const std::optional<std::string> encoded = text ? target->encode(*text) : std::nullopt;
    if (!encoded) return false;
    recoded.text += *encoded;
    recoded.taken += piece.size();
    return true;
  };
  for (std::size_t size = 1 << 16; size > 0 && recoded.taken < bytes.size();) {
    if (!take(size) && !take(size + 1) && !take(size + 2) && !take(size + 3)) size /= 2;
  }
  return recoded;
}

}  // namespace sokoscope
