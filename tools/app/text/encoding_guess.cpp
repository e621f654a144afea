#include "tools/app/text/encoding_guess.h"

#include <uchardet.h>

#include <array>
#include <memory>

#include "core/text/display.h"
#include "core/text/strings.h"

// A pack may hold just a word or two beyond ASCII, too little for uchardet's statistics. So the
// shape of the bytes is asked first: whether they pair up into common characters of a script.

namespace sokoscope {
namespace {

constexpr std::size_t kSampleBytes = 1 << 16;

unsigned byte_at(std::string_view bytes, std::size_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

/// Boards are ASCII, so in UTF-16 every other byte is mostly zero.
std::string_view utf16_without_mark(std::string_view bytes) {
  bytes = bytes.substr(0, kSampleBytes);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at & 1] += bytes[at] == 0;
  if (zeros[1] * 10 > bytes.size() && zeros[1] > 4 * zeros[0]) return "UTF-16LE";
  if (zeros[0] * 10 > bytes.size() && zeros[0] > 4 * zeros[1]) return "UTF-16BE";
  return {};
}

std::string declared_in_xml(std::string_view bytes) {
  if (!bytes.starts_with("<?xml")) return {};
  std::string_view declaration = bytes.substr(0, bytes.substr(0, 200).find('>') + 1);
  declaration.remove_prefix(std::min(declaration.find("encoding"), declaration.size()));
  declaration.remove_prefix(declaration.find_first_of("\"'") + 1);
  const std::string name(declaration.substr(0, declaration.find_first_of("\"'")));
  return contains_any_case(name, "utf") ? std::string() : name;
}

/// The lines that hold more than ASCII.
std::string sample_of(std::string_view bytes) {
  std::string sample;
  while (!bytes.empty() && sample.size() < kSampleBytes) {
    const std::string_view line = bytes.substr(0, bytes.find_first_of("\r\n"));
    if (!std::ranges::all_of(line, is_ascii)) sample.append(line.substr(0, kSampleBytes)) += '\n';
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  }
  return sample;
}

/// The share of two-byte characters that `is_common`. One that stands alone inside a Latin word, as
/// the apostrophe and t of "don't" could, is not.
template <typename IsCommon>
double share_of_common_pairs(std::string_view sample, IsCommon is_common) {
  int pairs = 0;
  int common = 0;
  bool follows_letter = false;
  for (std::size_t at = 0; at < sample.size(); ++at) {
    if (is_ascii(sample[at])) {
      follows_letter = is_letter(sample[at]);
      continue;
    }
    const bool is_in_word = follows_letter && byte_at(sample, at + 2) < 0x80;
    common += !is_in_word && is_common(byte_at(sample, at), byte_at(sample, at + 1));
    follows_letter = false;
    ++pairs;
    ++at;
  }
  return pairs == 0 ? 0 : static_cast<double>(common) / pairs;
}

bool is_common_in_gbk(unsigned lead, unsigned trail) {
  return trail >= 0xA1 && ((lead >= 0xA1 && lead <= 0xA3) || (lead >= 0xB0 && lead <= 0xD7));
}

bool is_common_in_shift_jis(unsigned lead, unsigned trail) {
  return trail >= 0x40 && ((lead >= 0x81 && lead <= 0x83) || (lead >= 0x88 && lead <= 0x98));
}

/// Accented letters stand in ones and twos; other scripts come in whole words.
bool looks_latin(std::string_view sample) {
  int alone = 0;
  int in_words = 0;
  int run = 0;
  for (const char c : sample) {
    if (!is_ascii(c) && c != '\xA0') {
      ++run;
      continue;
    }
    (run >= 3 ? in_words : alone) += run;
    run = 0;
  }
  return alone >= in_words;
}

std::string uchardet_guess(std::string_view sample) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

}  // namespace

std::vector<std::string> likely_encodings(std::string_view bytes) {
  std::vector<std::string> names;
  const auto add = [&](std::string_view name, bool is_likely = true) {
    if (is_likely && !name.empty()) names.emplace_back(name);
  };
  add(utf16_without_mark(bytes));
  const std::string declared = declared_in_xml(bytes);
  // Text that is added to such a file later must be in the encoding that it declares.
  if (!declared.empty() && std::ranges::all_of(bytes, is_ascii)) add(declared);
  if (is_utf8(bytes)) {
    add("UTF-8");
    return names;
  }
  add(declared);
  const std::string sample = sample_of(bytes);
  const std::string guess = uchardet_guess(sample);
  const bool is_ample = std::ssize(sample) - std::ranges::count_if(sample, is_ascii) >= 40;
  add(guess, is_ample && (guess == "BIG5" || guess == "UHC" || guess.starts_with("EUC-")));
  add("GB18030", share_of_common_pairs(sample, is_common_in_gbk) >= 0.75);
  add("CP932", share_of_common_pairs(sample, is_common_in_shift_jis) >= 0.7);
  if (!looks_latin(sample)) {
    add(guess, is_ample && guess != "MAC-CYRILLIC" && !guess.starts_with("UTF"));
    add("WINDOWS-1251", std::ranges::all_of(sample, [](char c) {
          return is_ascii(c) || static_cast<unsigned char>(c) >= 0xC0 ||
                 holds("\xA0\xA8\xAB\xB8\xB9\xBB", c);
        }));
    add("GB18030");
    add("CP932");
  }
  add("WINDOWS-1252");
  add("ISO-8859-1");
  return names;
}

}  // namespace sokoscope
