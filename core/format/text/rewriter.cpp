#include "core/format/rewriter.h"

#include <fmt/core.h>

#include "core/format/lines.h"
#include "core/format/splice.h"
#include "core/format/text/writer.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

class TextRewriter final : public PackRewriter {
 public:
  using PackRewriter::PackRewriter;

 private:
  /// That of the level's own rows, or for a new level that of the pack's first.
  RowStyle style_for(int index) const {
    const int model = std::max(origin_of(index), 0);
    RowStyle style{pack().legend};
    if (!pack().spans.empty() && !pack().levels[model].source.has_run_lengths) {
      style = style_of_rows(pack().spans[model].board.of(pack().text), pack().legend);
    }
    if (respelling_of(index).usual_symbols) style.floor = ' ';
    style.is_padded |= respelling_of(index).padded;
    return style;
  }

  std::string with_line_ends(std::string_view text) const {
    return replaced(text, "\n", line_end());
  }

  std::string text_alone(int index) const override {
    return text_level(levels()[index], style_for(index), true);
  }

  std::string board_lines(int index) const {
    const int origin = origin_of(index);
    const Lines old(pack().spans[origin].board.of(pack().text));
    std::string_view indentation = old[0].substr(0, old[0].find_first_not_of(" \t"));
    for (int line = 1; line < old.size(); ++line) {
      while (!old[line].starts_with(indentation)) indentation.remove_suffix(1);
    }
    std::string text;
    for (const std::string& row : spelled_rows(levels()[index], style_for(index))) {
      text.append(text.empty() ? "" : line_end()).append(indentation).append(row);
    }
    return text;
  }

  std::string text_piece(int index) const {
    const Level& level = levels()[index];
    const int origin = origin_of(index);
    if (is_afresh(index)) {
      return with_line_ends(text_level(level, style_for(index), splice_failed(index)));
    }
    const Level& old = pack().levels[origin];
    const LevelSpans& spans = pack().spans[origin];
    Splice splice;
    if (has_new_board(index)) splice.replace(spans.board, board_lines(index));
    const auto restate = [&](std::string_view key, Span span, const std::string& value) {
      if (!span.empty()) return splice.replace(span, on_one_line(value));
      splice.insert(spans.board.end, fmt::format("{}{}: {}", line_end(), key, on_one_line(value)));
    };
    if (level.title != old.title) restate("Title", spans.title, level.title);
    if (level.author != old.author) restate("Author", spans.author, level.author);
    if (level.lists.size() > old.lists.size()) {
      const std::string_view whole = spans.whole.of(pack().text);
      const std::size_t content = trimmed_end(whole).size();
      std::string added = text_lists(std::span(level.lists).subspan(old.lists.size()));
      added.pop_back();
      splice.insert(
          spans.whole.begin + std::min(whole.find_first_of("\r\n", content), whole.size()),
          with_line_ends('\n' + added));
    }
    return splice.applied_to(pack().text, spans.whole);
  }

  void end_with_blank_line(std::string& text) const {
    const std::string blank = std::string(line_end()).append(line_end());
    while (!text.empty() && !text.ends_with(blank)) text += line_end();
  }

  std::string whole_text() const override {
    const std::size_t end = Lines(pack().text).text().size();
    std::string text =
        pack().text.substr(0, pack().spans.empty() ? end : pack().spans[0].whole.begin);
    int last_origin = -1;
    for (int index = 0; index < std::ssize(levels()); ++index) {
      const int origin = is_afresh(index) ? -1 : origin_of(index);
      if (origin < 0 || origin != last_origin + 1) end_with_blank_line(text);
      last_origin = origin < 0 ? -2 : origin;
      text += text_piece(index);
    }
    return text + pack().text.substr(end);
  }
};

}  // namespace

Result<Written> rewrite_text_pack(const Pack& pack, const std::vector<Level>& levels,
                                  const Respellings& respellings) {
  return TextRewriter(pack, levels, respellings).rewrite();
}

}  // namespace sokoscope
