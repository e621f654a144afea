#include "core/format/saving/pack_texts.h"

#include "core/format/formats.h"
#include "core/format/reading/lines.h"
#include "core/format/text/game_lines.h"
#include "core/format/text/writer.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The declaration of an XML text, which names its encoding; else nothing.
std::string_view xml_declaration_of(std::string_view text) {
  const std::size_t end = text.starts_with("<?xml") ? text.find("?>") : std::string_view::npos;
  return text.substr(0, end == std::string_view::npos ? 0 : end + 2);
}

/// A part of a text that we wrote, made to fit into `pack`'s own.
std::string fitted_to(const Pack& pack, std::string_view written) {
  written.remove_prefix(xml_declaration_of(written).size());
  if (xml_declaration_of(pack.text).empty() && written.starts_with('\n')) written.remove_prefix(1);
  return std::string(xml_declaration_of(pack.text)) +
         replaced(written, "\n", line_end_of(pack.text));
}

/// `header`, which we wrote, with the pack's own rules and legend in the place of those in it.
std::string with_own_game(const Pack& pack, std::string_view header) {
  if (format_of(pack).rewrite != rewrite_text_pack) return std::string(header);
  const Lines lines(pack.text);
  const StatedGame game = GameLines(lines).of_pack(pack);
  std::string text;
  for (const std::string_view line : split(trimmed_end(header), '\n')) {
    if (!is_game_line(line)) text.append(line) += '\n';
  }
  text += game_lines_text(game.rules, game.legend);
  return text.empty() ? text : text + '\n';
}

}  // namespace

Result<Pack> with_texts(const Pack& pack, const PackTexts& texts) {
  const Error refusal{.message = "this file has no place for the pack's title, author and notes",
                      .kind = ErrorKind::ExportOnly};
  const Format& format = format_of(pack);
  if (format.write == nullptr || format.is_export || !format.holds.many_levels ||
      pack.levels.empty())
    return refusal;
  const Result<Pack> fresh =
      read_pack(format.write({texts.title, texts.author, texts.notes, pack.levels}, {}).text);
  if (!fresh || fresh->levels.empty()) return refusal;

  const std::string_view header =
      std::string_view(fresh->text).substr(0, fresh->spans[0].whole.begin);
  std::vector<std::string> attempts{fitted_to(pack, with_own_game(pack, header)) +
                                    pack.text.substr(pack.spans[0].whole.begin)};
  if (pack.legend.empty()) {
    // The first level as we write it never takes a line of the header for its own.
    const std::string_view start =
        std::string_view(fresh->text).substr(0, fresh->spans[0].whole.end);
    attempts.push_back(fitted_to(pack, start) + pack.text.substr(pack.spans[0].whole.end));
  }
  for (std::string& text : attempts) {
    Result<Pack> back = read_again(pack, std::move(text));
    if (back && back->levels == pack.levels && PackTexts::of(*back) == PackTexts::of(*fresh))
      return back;
  }
  return refusal;
}

}  // namespace sokoscope
