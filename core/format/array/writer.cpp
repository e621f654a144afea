#include <fmt/core.h>

#include "core/format/array/arrays.h"
#include "core/format/array/tables.h"
#include "core/format/array/tokens.h"
#include "core/format/spelling.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

std::string quoted_literal(std::string_view text, char quote) {
  std::string literal(1, quote);
  for (const char c : valid_utf8(text)) {
    if (static_cast<unsigned char>(c) < 0x20) {
      literal += fmt::format("\\u{:04x}", static_cast<int>(c));
      continue;
    }
    if (c == quote || c == '\\') literal += '\\';
    literal += c;
  }
  return literal + quote;
}

/// How a cell is written in an array of one language.
class CellWriter {
 public:
  CellWriter(const Legend& legend, TargetFormat format) : legend_(legend) {
    const auto all = [&](auto test) { return std::ranges::all_of(legend.entries(), test); };
    is_numeric_ =
        !legend.empty() && all([](const Legend::Entry& entry) { return is_number(entry.value); });
    const bool fits_char = all([](const Legend::Entry& entry) { return entry.value.size() == 1; });
    quote_ = format != TargetFormat::Json && (fits_char || is_numeric_) ? '\'' : '"';
    type_ = is_numeric_ ? "int" : "char";
    if (!is_numeric_ && !fits_char) type_ = format == TargetFormat::C ? "char* const" : "string";
  }

  std::string_view type() const { return type_; }

  std::string row(const Level& level, int row) const {
    std::string text;
    for (int column = 0; column < level.grid.width(); ++column) {
      const std::string value = spelled(level, {row, column}, legend_);
      text += column > 0 ? ", " : "";
      text += is_numeric_ && is_number(value) ? value : quoted_literal(value, quote_);
    }
    return text;
  }

 private:
  const Legend& legend_;
  bool is_numeric_ = false;
  char quote_ = '"';
  std::string_view type_;
};

/// A last backslash would join the next line to a comment.
std::string comment_line(std::string_view indent, std::string_view key, std::string_view value) {
  if (value.empty()) return {};
  const bool would_join = value.ends_with('\\') || value.ends_with("?\?/");
  return fmt::format("{}// {}: {}{}\n", indent, key, printable(value), would_join ? "." : "");
}

std::string code_of(const Collection& collection, const std::vector<const Level*>& levels,
                    TargetFormat format, const Legend& legend) {
  const bool is_c = format == TargetFormat::C;
  const CellWriter cells(legend, format);
  const std::string_view indent = is_c ? "" : "    ";
  std::string text = comment_line("", "Legend", legend.text());
  if (!is_c) text += "public static class Levels\n{\n";
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Level& level = *levels[index];
    if (index > 0) text += '\n';
    text += comment_line(indent, "Title", level.title);
    text += comment_line(indent, "Author", collection.author_of(level));
    text += is_c ? fmt::format("static const {} level_{}[{}][{}] = {{\n", cells.type(), index + 1,
                               level.grid.height(), level.grid.width())
                 : fmt::format("    public static readonly {}[,] Level{} = {{\n", cells.type(),
                               index + 1);
    for (int row = 0; row < level.grid.height(); ++row) {
      text += fmt::format("{}    {{{}}},\n", indent, cells.row(level, row));
    }
    text.append(indent).append("};\n");
  }
  return is_c ? text : text + "}\n";
}

std::string json_of(const Collection& collection, const std::vector<const Level*>& levels,
                    const Legend& legend) {
  const CellWriter cells(legend, TargetFormat::Json);
  std::string text =
      fmt::format("{{\n  \"title\": {},\n  \"author\": {},\n  \"levels\": [",
                  quoted_literal(collection.title, '"'), quoted_literal(collection.author, '"'));
  for (const Level* level : levels) {
    text +=
        fmt::format("{}\n    {{\n      \"title\": {},\n      \"author\": {},\n      \"board\": [",
                    level == levels[0] ? "" : ",", quoted_literal(level->title, '"'),
                    quoted_literal(level->author, '"'));
    const std::vector<std::string> rows = spelled_rows(*level, {.is_padded = true});
    for (int row = 0; row < level->grid.height(); ++row) {
      text += row > 0 ? ",\n        " : "\n        ";
      text += legend.empty() ? quoted_literal(rows[row], '"') : '[' + cells.row(*level, row) + ']';
    }
    text += "\n      ]\n    }";
  }
  return text + "\n  ]\n}\n";
}

/// The rows of `level` in the manner of those of `table`.
std::vector<std::string> rows_like(const SourceTable& table, const Level& level,
                                   const Legend& legend, bool is_padded) {
  if (table.is_of_strings) {
    is_padded |= std::ranges::all_of(
        table.rows, [&](std::string_view row) { return row.size() == table.rows[0].size(); });
    return spelled_rows(level, {.legend = legend, .is_padded = is_padded});
  }
  const Alphabet alphabet(legend);
  SourceTokens tokens(table.rows[0]);
  const SourceToken first = tokens.next();
  const bool has_commas = tokens.next().kind == SourceToken::Kind::Comma;
  const std::string_view after = table.rows[0].substr(first.text.size());
  const std::string_view separator = !has_commas ? " " : (after.starts_with(", ") ? ", " : ",");
  const bool is_quoted = first.kind == SourceToken::Kind::String;
  std::vector<std::string> rows(level.grid.height());
  for (int row = 0; row < level.grid.height(); ++row) {
    for (int column = 0; column < level.grid.width(); ++column) {
      const std::string value = spelled(level, {row, column}, legend);
      const bool is_bare =
          !is_quoted && (is_number(value) || value.size() > 1 || alphabet.names(value));
      if (column > 0) rows[row] += separator;
      rows[row] += is_bare ? value : quoted_literal(value, is_quoted ? first.text.back() : '\'');
    }
  }
  return rows;
}

/// What stands between the rows stays, comments included; rows that are added copy the shortest.
std::string spliced_rows(const SourceTable& table, const std::vector<std::string>& rows) {
  std::vector<std::string_view> gaps;
  for (std::size_t row = 1; row < table.rows.size(); ++row) {
    const char* begin = table.rows[row - 1].data() + table.rows[row - 1].size();
    gaps.emplace_back(begin, table.rows[row].data() - begin);
  }
  const std::string_view shortest = *std::ranges::min_element(gaps, {}, &std::string_view::size);
  std::string text;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row > 0) text += row <= gaps.size() ? gaps[row - 1] : shortest;
    text += rows[row];
  }
  return text;
}

}  // namespace

Written write_arrays(const Collection& collection, TargetFormat format, const Legend& legend) {
  Written written;
  const std::vector<const Level*> levels = writable_levels(collection, written.losses);
  add_losses_of_text(collection, "an array", written.losses);
  const bool is_json = format == TargetFormat::Json;
  if (!collection.notes.empty())
    written.losses.emplace_back("an array cannot hold the pack's notes");
  if (!is_json && !collection.title.empty()) {
    written.losses.emplace_back("an array cannot hold the pack's title");
  }
  written.text =
      is_json ? json_of(collection, levels, legend) : code_of(collection, levels, format, legend);
  return written;
}

Result<Written> rewrite_arrays(const Pack& pack, const std::vector<Level>& levels,
                               const std::map<int, Respelling>& respellings) {
  for (const TargetFormat format : {TargetFormat::C, TargetFormat::CSharp, TargetFormat::Json}) {
    if (write_arrays(pack, format, pack.legend).text != pack.text) continue;
    return write_arrays({pack.title, pack.author, pack.notes, levels}, format, pack.legend);
  }
  if (levels.size() != pack.levels.size()) {
    return Error{"levels cannot be added to source code or taken from it; save them in a new file"};
  }
  Written written;
  const Alphabet alphabet(pack.legend);
  const std::vector<SourceTable> tables = find_tables(pack.text, alphabet).tables;
  auto table = tables.begin();
  std::size_t copied = 0;
  for (int index = 0; index < std::ssize(levels); ++index) {
    const Level& level = levels[index];
    const Level& old = pack.levels[index];
    const Span span = pack.spans[index].board;
    while (table->rows[0].data() != pack.text.data() + span.begin) ++table;
    if (level.title != old.title || level.author != old.author || level.notes != old.notes ||
        !level.lists.empty()) {
      written.losses.push_back(fmt::format(
          "source code takes only the board of level {}, not its text or lists", index + 1));
    }
    const auto respelling = respellings.find(index);
    if (level.grid == old.grid && respelling == respellings.end()) continue;
    if (level.grid.height() != old.grid.height() || level.grid.width() != old.grid.width()) {
      written.losses.push_back(
          fmt::format("level {} now has {} of {}; sizes that the code declares are as they were",
                      index + 1, counted(level.grid.height(), "row"), level.grid.width()));
    }
    const bool is_padded = respelling != respellings.end() && respelling->second.padded;
    written.text += Span{copied, span.begin}.of(pack.text);
    written.text += spliced_rows(*table, rows_like(*table, level, pack.legend, is_padded));
    copied = span.end;
  }
  written.text += pack.text.substr(copied);
  return written;
}

}  // namespace sokoscope
