#include "core/format/saving/rewriter.h"

#include <fmt/core.h>

#include <pugixml.hpp>

#include "core/format/moves/respelling.h"
#include "core/format/saving/checks.h"
#include "core/format/saving/splice.h"
#include "core/format/slc/own_boards.h"
#include "core/format/slc/slc.h"

namespace sokoscope {
namespace {

class SlcRewriter final : public PackRewriter {
 public:
  using PackRewriter::PackRewriter;

 private:
  RowStyle style_for(int index) const {
    return {.legend = pack().legend,
            .is_padded = respelling_of(index).padded,
            .drops_stand_ins = respelling_of(index).usual_symbols};
  }

  std::string text_alone(int index) const override {
    return fmt::format("<LevelCollection>{}</LevelCollection>",
                       slc_level(levels()[index], style_for(index), "\n"));
  }

  /// The white space that the line at `offset` starts with.
  std::string_view indentation_at(std::size_t offset) const {
    const std::string_view before = std::string_view(pack().text).substr(0, offset);
    return before.substr(before.find_last_not_of(" \t") + 1);
  }

  /// The `<L>` elements with just the cells that changed written anew; none where a row is not
  /// written plainly, as with entities.
  std::optional<std::string> rows_in_place(int index) const {
    const std::string_view old = pack().spans[origin_of(index)].board.of(pack().text);
    pugi::xml_document elements;
    if (!elements.load_buffer(old.data(), old.size(),
                              pugi::parse_fragment | pugi::parse_ws_pcdata_single,
                              pugi::encoding_utf8)) {
      return std::nullopt;
    }
    const Alphabet alphabet(pack().legend);
    std::vector<WrittenRow> rows;
    for (const pugi::xml_node& element : elements.children()) {
      const pugi::xml_node cells = element.first_child();
      if (cells.type() != pugi::node_pcdata) return std::nullopt;
      rows.push_back(
          WrittenRow::of(old.substr(cells.offset_debug(), std::string_view(cells.value()).size()),
                         '\0', alphabet));
    }
    const Level& level = levels()[index];
    SpelledCells fresh = spelled_cells(level, style_for(index));
    for (std::string& cell : fresh.cells) cell = xml_escaped(cell);
    const std::optional<std::string> board = respelled_board(
        rows, pack().levels[origin_of(index)].grid, level.grid, fresh, style_for(index));
    if (!board) return std::nullopt;
    return fmt::format("{}{}{}", std::string_view(old.begin(), rows[0].text.begin()), *board,
                       std::string_view(rows.back().text.end(), old.end()));
  }

  std::string slc_piece(int index, std::string_view line_break) const {
    const Level& level = levels()[index];
    const int origin = origin_of(index);
    if (is_afresh(index)) {
      return slc_level(level, style_for(index), line_break);
    }
    const Level& old = pack().levels[origin];
    const LevelSpans& spans = pack().spans[origin];
    const std::string_view whole = spans.whole.of(pack().text);
    Splice splice;
    if (has_new_board(index)) {
      const std::string row_break =
          std::string(line_end()).append(indentation_at(spans.board.begin));
      splice.replace(spans.board,
                     rows_in_place(index).value_or(slc_rows(level, style_for(index), row_break)));
      const auto resize = [&](std::string_view name, int from, int to) {
        const std::string attribute = fmt::format(" {}=\"{}\"", name, from);
        const std::size_t at = whole.find(attribute);
        if (at == std::string_view::npos) return;
        splice.replace({spans.whole.begin + at, spans.whole.begin + at + attribute.size()},
                       fmt::format(" {}=\"{}\"", name, to));
      };
      resize("Width", old.grid.width(), level.grid.width());
      resize("Height", old.grid.height(), level.grid.height());
    }
    const auto restate = [&](std::string_view name, Span span, const std::string& value) {
      const std::string escaped = xml_escaped(on_one_line(value));
      if (span.begin > 0) return splice.replace(span, escaped);
      splice.insert(spans.whole.begin + whole.find_first_of(" \t\r\n/>"),
                    fmt::format(" {}=\"{}\"", name, escaped));
    };
    if (level.title != old.title) restate("Id", spans.title, level.title);
    if (level.author != old.author) restate("Copyright", spans.author, level.author);
    return splice.applied_to(pack().text, spans.whole);
  }

  /// What stands between two levels stays in its place, since it may close and open collections.
  std::string whole_text() const override {
    const std::vector<LevelSpans>& spans = pack().spans;
    if (spans.empty()) return write_slc({pack().title, pack().author, pack().notes, levels()}).text;
    const std::string line_break =
        std::string(line_end()).append(indentation_at(spans[0].whole.begin));
    std::string text = pack().text.substr(0, spans[0].whole.begin);
    for (std::size_t index = 0; index < std::max(levels().size(), spans.size()); ++index) {
      std::string_view between = index == 0 ? std::string_view() : line_break;
      if (index > 0 && index < spans.size()) {
        between = Span{spans[index - 1].whole.end, spans[index].whole.begin}.of(pack().text);
      }
      if (index < levels().size() || !trimmed(between).empty()) text += between;
      if (index < levels().size()) text += slc_piece(static_cast<int>(index), line_break);
    }
    return text + pack().text.substr(spans.back().whole.end);
  }
};

}  // namespace

Result<Written> rewrite_slc(const Pack& pack, const std::vector<Level>& levels,
                            const Respellings& respellings) {
  if (const Result<> covered = check_legend_covers(levels, pack.legend); !covered)
    return covered.error();
  pugi::xml_document document;
  document.load_buffer(pack.text.data(), pack.text.size(),
                       pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  if (!own_boards_in(document).empty())
    return export_only("its rows are in elements of the game's own, and not SLC's");
  return SlcRewriter(pack, levels, respellings).rewrite();
}

}  // namespace sokoscope
