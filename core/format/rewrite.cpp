#include <fmt/core.h>

#include "core/format/array/arrays.h"
#include "core/format/lines.h"
#include "core/format/slc.h"
#include "core/format/text/prose.h"
#include "core/format/text/writer.h"
#include "core/format/write.h"

namespace sokoscope {
namespace {

/// Replacements in a stretch of a text.
class Splice {
 public:
  void replace(Span span, std::string text) { edits_.emplace_back(span, std::move(text)); }
  void insert(std::size_t at, std::string text) { replace({at, at}, std::move(text)); }

  std::string applied_to(std::string_view text, Span whole) {
    std::ranges::stable_sort(edits_, {}, [](const auto& edit) { return edit.first.begin; });
    std::string result;
    for (const auto& [span, replacement] : edits_) {
      if (span.begin < whole.begin || span.end > whole.end) continue;  // reading back will tell
      result.append(Span{whole.begin, span.begin}.of(text)).append(replacement);
      whole.begin = span.end;
    }
    return result.append(whole.of(text));
  }

 private:
  std::vector<std::pair<Span, std::string>> edits_;
};

/// Puts a pack's text together again from its levels' own pieces.
class Rewriter {
 public:
  Rewriter(const Pack& pack, const std::vector<Level>& levels,
           const std::map<int, Respelling>& respellings)
      : pack_(pack),
        levels_(levels),
        respellings_(respellings),
        line_end_(line_end_of(pack.text)),
        is_slc_(pack.format == PackFormat::Slc),
        is_afresh_(levels.size()) {}

  Result<Written> rewrite() {
    // Writing one level afresh can change what its neighbour's lines mean, so this may take turns.
    constexpr int kMostTurns = 4;
    for (int turn = 1;; ++turn) {
      Written written{is_slc_ ? slc_text() : pack_text()};
      const Result<Pack> back = read_pack(written.text, {pack_.legend});
      const bool is_whole = back && back->levels.size() == levels_.size();
      bool may_improve = false;
      std::optional<int> lost;
      for (int index = 0; index < std::ssize(levels_); ++index) {
        if (is_whole && back->levels[index] == levels_[index]) continue;
        if (!is_whole && is_untouched(index) && turn < kMostTurns - 1) continue;
        const std::optional<Level> best = as_written_alone(index);
        if (!best) return unreadable(index);
        if (is_whole && is_as_good(back->levels[index], *best, levels_[index])) {
          add_losses(index, back->levels[index], written.losses);
          continue;
        }
        may_improve |= !is_afresh_[index];
        is_afresh_[index] = true;
        if (!is_whole || back->levels[index].grid != best->grid) lost = lost.value_or(index);
        if (is_whole) add_losses(index, back->levels[index], written.losses);
      }
      if (turn < kMostTurns && (may_improve || !is_whole)) continue;
      if (lost || !is_whole) return unreadable(lost.value_or(0));
      return written;
    }
  }

 private:
  static Error unreadable(int index) {
    return {fmt::format("level {} would not be read back as a board, which has three rows or more",
                        index + 1)};
  }

  /// Each part is as it should be, or as near to that as the format allows.
  static bool is_as_good(const Level& got, const Level& best, const Level& wanted) {
    const auto agrees = [&](auto part) {
      return got.*part == best.*part || got.*part == wanted.*part;
    };
    return agrees(&Level::grid) && agrees(&Level::title) && agrees(&Level::author) &&
           agrees(&Level::notes) && agrees(&Level::lists);
  }

  void add_losses(int index, const Level& got, std::vector<std::string>& losses) const {
    const Level& wanted = levels_[index];
    const std::string_view format = is_slc_ ? "SLC" : "the file";
    if (got.lists.size() < wanted.lists.size()) {
      losses.push_back(fmt::format("{} cannot hold the move lists of level {}", format, index + 1));
    }
    if (is_slc_ && got.notes != wanted.notes) {
      losses.push_back(fmt::format("{} cannot hold the notes of level {}", format, index + 1));
    }
  }

  std::optional<Level> as_written_alone(int index) const {
    Collection alone{.levels = {levels_[index]}};
    if (levels_[index].grid.empty()) {
      return is_untouched(index) ? std::optional(levels_[index]) : std::nullopt;
    }
    const std::string text =
        is_slc_ ? write_slc(alone).text : text_level(levels_[index], style_for(index), true);
    Result<Pack> back = read_pack(text, {pack_.legend});
    if (!back || back->levels.size() != 1 || back->levels[0].grid.empty()) return std::nullopt;
    return std::move(back->levels[0]);
  }

  /// The index of the level in the pack; -1 for a new one.
  int origin_of(int index) const {
    const int origin = levels_[index].source.index;
    return origin >= 0 && origin < std::ssize(pack_.levels) ? origin : -1;
  }

  bool is_untouched(int index) const {
    return origin_of(index) >= 0 && levels_[index] == pack_.levels[origin_of(index)] &&
           !respellings_.contains(index);
  }

  RowStyle style_for(int index) const {
    if (is_slc_) {
      const auto respelling = respellings_.find(index);
      return {.legend = pack_.legend,
              .is_padded = respelling != respellings_.end() && respelling->second.padded};
    }
    const int model = std::max(origin_of(index), 0);
    RowStyle style{pack_.legend};
    if (!pack_.spans.empty() && !pack_.levels[model].source.has_run_lengths) {
      style = style_of_rows(pack_.spans[model].board.of(pack_.text), pack_.legend);
    }
    if (const auto respelling = respellings_.find(index); respelling != respellings_.end()) {
      if (respelling->second.usual_symbols) style.floor = ' ';
      style.is_padded |= respelling->second.padded;
    }
    return style;
  }

  std::string with_line_ends(std::string_view text) const {
    return replaced(text, "\n", line_end_);
  }

  bool has_new_board(int index) const {
    return levels_[index].grid != pack_.levels[origin_of(index)].grid ||
           respellings_.contains(index);
  }

  /// The white space that the line at `offset` starts with.
  std::string_view indentation_at(std::size_t offset) const {
    const std::string_view before = std::string_view(pack_.text).substr(0, offset);
    return before.substr(before.find_last_not_of(" \t") + 1);
  }

  // Text packs

  std::string board_lines(int index) const {
    const int origin = origin_of(index);
    const Lines old(pack_.spans[origin].board.of(pack_.text));
    std::string_view indentation = old[0].substr(0, old[0].find_first_not_of(" \t"));
    for (int line = 1; line < old.size(); ++line) {
      while (!old[line].starts_with(indentation)) indentation.remove_suffix(1);
    }
    std::string text;
    for (const std::string& row : spelled_rows(levels_[index], style_for(index))) {
      text.append(text.empty() ? "" : line_end_).append(indentation).append(row);
    }
    return text;
  }

  std::string text_piece(int index) const {
    const Level& level = levels_[index];
    const int origin = origin_of(index);
    if (origin < 0 || (is_afresh_[index] && !level.grid.empty())) {
      return with_line_ends(text_level(level, style_for(index), is_afresh_[index]));
    }
    const Level& old = pack_.levels[origin];
    const LevelSpans& spans = pack_.spans[origin];
    Splice splice;
    if (has_new_board(index)) splice.replace(spans.board, board_lines(index));
    const auto restate = [&](std::string_view key, Span span, const std::string& value) {
      if (!span.empty()) return splice.replace(span, on_one_line(value));
      splice.insert(spans.board.end, fmt::format("{}{}: {}", line_end_, key, on_one_line(value)));
    };
    if (level.title != old.title) restate("Title", spans.title, level.title);
    if (level.author != old.author) restate("Author", spans.author, level.author);
    if (level.lists.size() > old.lists.size()) {
      const std::string_view whole = spans.whole.of(pack_.text);
      const std::size_t content = trimmed_end(whole).size();
      std::string added = text_lists(std::span(level.lists).subspan(old.lists.size()));
      added.pop_back();
      splice.insert(
          spans.whole.begin + std::min(whole.find_first_of("\r\n", content), whole.size()),
          with_line_ends('\n' + added));
    }
    return splice.applied_to(pack_.text, spans.whole);
  }

  void end_with_blank_line(std::string& text) const {
    const std::string blank = std::string(line_end_).append(line_end_);
    while (!text.empty() && !text.ends_with(blank)) text += line_end_;
  }

  std::string pack_text() const {
    const std::size_t end = Lines(pack_.text).text().size();
    std::string text = pack_.text.substr(0, pack_.spans.empty() ? end : pack_.spans[0].whole.begin);
    int last_origin = -1;
    for (int index = 0; index < std::ssize(levels_); ++index) {
      const int origin = is_afresh_[index] ? -1 : origin_of(index);
      if (origin < 0 || origin != last_origin + 1) end_with_blank_line(text);
      last_origin = origin < 0 ? -2 : origin;
      text += text_piece(index);
    }
    return text + pack_.text.substr(end);
  }

  // SLC

  std::string slc_piece(int index, std::string_view line_break) const {
    const Level& level = levels_[index];
    const int origin = origin_of(index);
    if (origin < 0 || (is_afresh_[index] && !level.grid.empty())) {
      return slc_level(level, style_for(index), line_break);
    }
    const Level& old = pack_.levels[origin];
    const LevelSpans& spans = pack_.spans[origin];
    const std::string_view whole = spans.whole.of(pack_.text);
    Splice splice;
    if (has_new_board(index)) {
      const std::string row_break =
          std::string(line_end_).append(indentation_at(spans.board.begin));
      splice.replace(spans.board, slc_rows(level, style_for(index), row_break));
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
    return splice.applied_to(pack_.text, spans.whole);
  }

  /// What stands between two levels stays in its place, since it may close and open collections.
  std::string slc_text() const {
    const std::vector<LevelSpans>& spans = pack_.spans;
    if (spans.empty()) return write_slc({pack_.title, pack_.author, pack_.notes, levels_}).text;
    const std::string line_break =
        std::string(line_end_).append(indentation_at(spans[0].whole.begin));
    std::string text = pack_.text.substr(0, spans[0].whole.begin);
    for (std::size_t index = 0; index < std::max(levels_.size(), spans.size()); ++index) {
      std::string_view between = index == 0 ? std::string_view() : line_break;
      if (index > 0 && index < spans.size()) {
        between = Span{spans[index - 1].whole.end, spans[index].whole.begin}.of(pack_.text);
      }
      if (index < levels_.size() || !trimmed(between).empty()) text += between;
      if (index < levels_.size()) text += slc_piece(static_cast<int>(index), line_break);
    }
    return text + pack_.text.substr(spans.back().whole.end);
  }

  const Pack& pack_;
  const std::vector<Level>& levels_;
  const std::map<int, Respelling>& respellings_;
  std::string_view line_end_;
  bool is_slc_;
  std::vector<bool> is_afresh_;
};

}  // namespace

Result<Written> rewrite_pack(const Pack& pack, const std::vector<Level>& levels,
                             const std::map<int, Respelling>& respellings) {
  if (pack.format != PackFormat::Array) return Rewriter(pack, levels, respellings).rewrite();
  if (levels == pack.levels && respellings.empty()) return Written{pack.text};
  Result<Written> written = rewrite_arrays(pack, levels, respellings);
  if (!written) return written;
  if (const Result<> whole = check_reads_back(written->text, levels, pack.legend); !whole) {
    return whole.error();
  }
  return written;
}

}  // namespace sokoscope
