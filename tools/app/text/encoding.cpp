#include "tools/app/text/encoding.h"

#include <fmt/core.h>
#include <uchardet.h>

#include <map>
#include <memory>

#include "core/format/reading/lines.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/host/charset.h"

namespace sokoscope {
namespace {

/// iconv's own Shift-JIS turns the backslash into a yen sign, which Windows files do not mean.
std::string iconv_name(std::string_view name) {
  static const std::map<std::string, std::string_view> kNames{
      {"utf8", "UTF-8"},       {"utf8sig", "UTF-8"},    {"utf16", "UTF-16"}, {"sjis", "CP932"},
      {"utf16le", "UTF-16LE"}, {"utf16be", "UTF-16BE"}, {"gbk", "GB18030"},  {"shiftjis", "CP932"},
      {"gb2312", "GB18030"},   {"latin1", "ISO-8859-1"}};
  std::string key = lower_case(name);
  std::erase_if(key, [](char c) { return holds("-_ ", c); });
  return std::string(kNames.contains(key) ? kNames.at(key) : name);
}

std::string declared_in_xml(std::string_view bytes) {
  std::string_view rest = bytes.substr(0, bytes.starts_with("<?xml") ? bytes.find('>') : 0);
  rest.remove_prefix(std::min(rest.find("encoding"), rest.size()));
  rest.remove_prefix(rest.find_first_of("\"'") + 1);
  return contains_any_case(rest, "utf") ? ""
                                        : iconv_name(rest.substr(0, rest.find_first_of("\"'")));
}

/// uchardet's answer, but for Western text, whose few accents it takes for any other alphabet's.
std::string uchardet_guess(std::string_view bytes) {
  // Half of a Shift-JIS character can be a backslash, which in code would swallow a quote.
  for (std::size_t at = bytes.find('\\', 2); at != bytes.npos; at = bytes.find('\\', at + 1)) {
    if ((bytes[at - 1] & 0xE0) == 0x80 && !is_letter(bytes[at - 2])) return "CP932";
  }
  bytes = bytes.substr(std::ranges::find_if_not(bytes, is_ascii) - bytes.begin(), 1 << 20);
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = iconv_name(uchardet_get_charset(detector.get()));
  const auto is_foreign = [](char c, bool) { return !is_ascii(c) && c != '\xA0'; };
  const bool has_words = name == "CP932" || std::search_n(bytes.begin(), bytes.end(), 3, true,
                                                          is_foreign) != bytes.end();
  const bool has_no_break_floor = bytes.find("\xA0#") != bytes.npos && name != "WINDOWS-1251";
  const bool is_western = !has_words || has_no_break_floor || name.empty() || name == "ISO-8859-1";
  // It takes two bytes from the middle of the file for a byte order mark.
  return is_western || name.starts_with("UTF") ? "WINDOWS-1252" : name;
}

std::string guessed_name(std::string_view bytes, const Legend& legend) {
  std::string declared = declared_in_xml(bytes);
  if (is_utf8(bytes) && (declared.empty() || !std::ranges::all_of(bytes, is_ascii))) return "UTF-8";
  if (!declared.empty() && converted(bytes, declared, "UTF-8")) return declared;
  // A board drawn in a console's glyphs is in no language, but its legend says what to look for.
  const std::string wall = legend.value_of(kWall);
  for (std::string name : {uchardet_guess(bytes), {"GB18030"}, {"CP932"}, {"WINDOWS-1252"}}) {
    const Result<std::string> text = converted(bytes, name, "UTF-8");
    if (text && (is_ascii(wall[0]) || text->find(wall) != wall.npos)) return name;
    if (is_ascii(wall[0])) break;
  }
  return "ISO-8859-1";  // which takes any bytes, and gives them back
}

}  // namespace

Encoding encoding_of(std::string_view bytes, std::string_view named, const Legend& legend) {
  const std::string name = iconv_name(named);
  for (const std::string marked : {"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
    if (!marked.starts_with(name) || bytes.empty() || (is_ascii(bytes[0]) && bytes[0] != 0))
      continue;
    if (bytes.starts_with(*converted("\uFEFF", "UTF-8", marked))) return {marked, true};
  }
  // Boards are ASCII, so in UTF-16 every other byte is mostly NUL. A stray one proves nothing.
  const std::size_t size = std::min<std::size_t>(bytes.size(), 1 << 16);
  std::array<std::size_t, 2> nuls{};
  for (std::size_t at = 0; at < size; ++at) nuls[at & 1] += bytes[at] == 0;
  const auto [fewer, more] = std::minmax(nuls[0], nuls[1]);
  if (name == "UTF-16" || (name.empty() && more * 10 > size && more > 4 * fewer)) {
    return {nuls[0] > nuls[1] ? "UTF-16BE" : "UTF-16LE"};
  }
  return {name.empty() ? guessed_name(bytes, legend) : name};
}

Result<std::string> converted(std::string_view bytes, const std::string& from,
                              const std::string& to) {
  std::optional<Recoded> recoded = recode(bytes, from, to);
  if (!recoded) {
    return Error{fmt::format("the encoding \"{}\" is not known; try utf-8, utf-16, gbk or latin-1",
                             from == "UTF-8" ? to : from)};
  }
  const std::string_view rest = bytes.substr(recoded->taken);
  if (rest.empty()) return std::move(recoded->text);
  if (to == "UTF-8") {
    return Error{fmt::format("the byte 0x{:02x} is not valid {} here; name the right --encoding",
                             rest[0] & 0xff, from),
                 PlaceFinder(recoded->text).at(recoded->text.size())};
  }
  return Error{fmt::format("the file's encoding, {}, has no character \"{}\"; save as a new file, "
                           "which will be UTF-8",
                           to, first_character(rest)),
               PlaceFinder(bytes).at(bytes.size() - rest.size())};
}

}  // namespace sokoscope
