#include "tools/app/text/encoding.h"

#include <fmt/core.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/format/lines.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/text/encoding_guess.h"
#include "tools/app/text/gzip.h"
#include "tools/host/files.h"

namespace sokoscope {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
  std::string_view bytes;
  std::string_view encoding;
};

constexpr std::array<ByteOrderMark, 5> kByteOrderMarks{{{"\xEF\xBB\xBF", "UTF-8"},
                                                        {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                        {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                        {"\xFF\xFE", "UTF-16LE"},
                                                        {"\xFE\xFF", "UTF-16BE"}}};
constexpr std::string_view kMarkInUtf8 = kByteOrderMarks[0].bytes;

/// iconv's own Shift-JIS turns the backslash into a yen sign, which Windows files do not mean.
std::string iconv_name(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kNames{
      {{"utf8", "UTF-8"},
       {"utf8sig", "UTF-8"},
       {"utf16", "UTF-16"},
       {"utf16le", "UTF-16LE"},
       {"utf16be", "UTF-16BE"},
       {"latin1", "ISO-8859-1"},
       {"gbk", "GB18030"},
       {"gb2312", "GB18030"},
       {"shiftjis", "CP932"},
       {"sjis", "CP932"}}};
  std::string key = lower_case(name);
  std::erase_if(key, [](char c) { return holds("-_ ", c); });
  for (const auto& [short_name, known] : kNames) {
    if (key == short_name) return std::string(known);
  }
  return std::string(name);
}

struct Conversion {
  std::string bytes;
  std::size_t taken = 0;  ///< of the input; less than all where a character does not convert
};

/// None for an encoding that is not known.
std::optional<Conversion> converted(std::string_view input, const std::string& from,
                                    const std::string& to) {
  if (holds(from + to, '/')) return std::nullopt;
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> closer(opened, iconv_close);
  Conversion conversion;
  conversion.bytes.reserve(input.size());
  char* next = const_cast<char*>(input.data());
  std::size_t left = input.size();
  std::array<char, 1 << 14> chunk{};
  for (bool is_going = true; is_going && left > 0;) {
    char* out = chunk.data();
    std::size_t room = chunk.size();
    // Offered all at once, some converters look at the whole input for each chunk.
    const std::size_t offered = std::min<std::size_t>(left, chunk.size() / 4);
    std::size_t unread = offered;
    iconv(opened, &next, &unread, &out, &room);
    conversion.bytes.append(chunk.data(), out);
    left -= offered - unread;
    is_going = unread < offered;
  }
  conversion.taken = input.size() - left;
  return conversion;
}

bool is_binary(std::string_view text, bool is_surely_text) {
  std::size_t zeros = 0;
  std::size_t controls = 0;
  text = text.substr(0, 1 << 16);
  for (const char c : text) {
    zeros += c == 0;
    controls += static_cast<unsigned char>(c) < ' ' && !is_white(c) && c != '\x1a' && c != '\x1b';
  }
  if (!is_surely_text) return zeros > 0 || controls * 20 > text.size();
  return zeros * 20 > text.size() || controls * 4 > text.size();
}

Error binary_content() {
  return {.message = "the file holds binary data of an unknown kind, not text",
          .kind = ErrorKind::Binary};
}

Result<std::string> as_utf8(std::string& bytes, const std::string& encoding) {
  if (encoding == "UTF-8" && is_utf8(bytes)) return std::move(bytes);
  std::optional<Conversion> conversion = converted(bytes, encoding, "UTF-8");
  if (!conversion) {
    return Error{fmt::format(
        "the encoding \"{}\" is not known; try utf-8, utf-16, gbk, shift-jis or latin-1",
        encoding)};
  }
  if (conversion->taken == bytes.size()) return std::move(conversion->bytes);
  return Error{fmt::format("the byte 0x{:02x} is not valid {} here; name the right --encoding",
                           static_cast<unsigned char>(bytes[conversion->taken]), encoding),
               PlaceFinder(conversion->bytes).at(conversion->bytes.size())};
}

}  // namespace

Result<DecodedText> decode(std::string bytes, std::string_view named) {
  Encoding encoding{.name = iconv_name(named), .is_gzip = is_gzip(bytes)};
  if (bytes.size() > kMaxFileBytes) return file_too_large();
  if (encoding.is_gzip) {
    Result<std::string> plain = unzipped(bytes);
    if (!plain) return plain.error();
    bytes = std::move(*plain);
  }
  for (const ByteOrderMark& mark : kByteOrderMarks) {
    if (!bytes.starts_with(mark.bytes) || !mark.encoding.starts_with(encoding.name)) continue;
    encoding.name = mark.encoding;
    encoding.has_bom = true;
    bytes.erase(0, mark.bytes.size());
    break;
  }
  if (encoding.name == "UTF-16") encoding.name += bytes.starts_with('\0') ? "BE" : "LE";

  const bool is_guess = encoding.name.empty();
  Result<std::string> text;
  for (const std::string& name : is_guess ? likely_encodings(bytes) : std::vector{encoding.name}) {
    encoding.name = iconv_name(name);
    text = as_utf8(bytes, encoding.name);
    if (text) break;
  }
  if (!text) return text.error();
  if (is_binary(*text, !is_guess || encoding.name.starts_with("UTF"))) return binary_content();
  return DecodedText{std::move(*text), std::move(encoding)};
}

Result<std::string> encode(std::string_view text, const Encoding& encoding) {
  std::string bytes = std::string(encoding.has_bom ? kMarkInUtf8 : "").append(text);
  if (encoding.name != "UTF-8") {
    std::optional<Conversion> conversion = converted(bytes, "UTF-8", encoding.name);
    if (!conversion) return Error{fmt::format("the encoding \"{}\" is not known", encoding.name)};
    if (conversion->taken < bytes.size()) {
      return Error{fmt::format("{} cannot hold the character \"{}\"; save to a new file for UTF-8",
                               encoding.name,
                               first_character(std::string_view(bytes).substr(conversion->taken))),
                   PlaceFinder(bytes).at(conversion->taken)};
    }
    bytes = std::move(conversion->bytes);
  }
  return encoding.is_gzip ? zipped(bytes) : bytes;
}

}  // namespace sokoscope
