#include <fmt/core.h>

#include "core/format/array/arrays.h"
#include "core/format/array/literals.h"
#include "core/format/moves/spelling.h"
#include "core/format/reading/stated_rules.h"
#include "core/text/display.h"

namespace sokoscope {
namespace {

/// What differs between C and C#. In each pattern, the arguments are those of `filled`.
struct CodeSyntax {
  std::string_view indent;
  std::string_view string_type;
  std::string_view file_start;
  std::string_view board_start;
  std::string_view index_start;
  std::string_view index_entry;
  std::string_view file_end;
  bool has_trigraphs = false;
};

constexpr CodeSyntax kCSyntax{
    .string_type = "char* const",
    .board_start = "static const {type} level_{number}[{height}][{width}] = {{\n",
    .index_start =
        "\n"
        "struct sokoban_level {{\n"
        "    const char* title;\n"
        "    const char* author;\n"
        "    int width;\n"
        "    int height;\n"
        "    const {type}* cells; /* cells[row * width + column] */\n"
        "}};\n"
        "\n"
        "enum {{ sokoban_level_count = {number} }};\n"
        "\n"
        "static const struct sokoban_level sokoban_levels[sokoban_level_count] = {{\n",
    .index_entry = "    {{{title}, {author}, {width}, {height}, &level_{number}[0][0]}},\n",
    .has_trigraphs = true,
};

constexpr CodeSyntax kCSharpSyntax{
    .indent = "    ",
    .string_type = "string",
    .file_start = "public static class Levels\n{\n",
    .board_start = "    public static readonly {type}[,] Level{number} = {{\n",
    .index_start =
        "\n"
        "    public struct Entry\n"
        "    {{\n"
        "        public string Title;\n"
        "        public string Author;\n"
        "        public int Width;\n"
        "        public int Height;\n"
        "        public {type}[,] Cells; // Cells[row, column]\n"
        "    }}\n"
        "\n"
        "    public static readonly Entry[] All = {{\n",
    .index_entry =
        "        new Entry {{ Title = {title}, Author = {author}, Width = {width}, "
        "Height = {height}, Cells = Level{number} }},\n",
    .file_end = "}\n",
};

class CodeWriter {
 public:
  CodeWriter(const Collection& collection, const CodeSyntax& syntax, const Legend& legend)
      : collection_(collection), syntax_(syntax), legend_(legend), cells_(legend, true) {}

  Written write() && {
    const std::vector<const Level*> levels = writable_levels(collection_, written_.losses);
    add_losses();
    if (!levels.empty()) add_comment("", "Rules", rules_to_state(*levels[0]));
    add_comment("", "Legend", legend_.text());
    written_.text += syntax_.file_start;
    int number = 0;
    for (const Level* level : levels) add_board(*level, ++number);
    if (!levels.empty()) add_index(levels);
    written_.text += syntax_.file_end;
    return std::move(written_);
  }

 private:
  void add_losses() {
    add_losses_of_text(collection_, "C and C#", written_.losses);
    if (!collection_.notes.empty())
      written_.losses.emplace_back("C and C# cannot hold the pack's notes");
    if (!collection_.title.empty())
      written_.losses.emplace_back("C and C# cannot hold the pack's title");
  }

  /// A last backslash would join the next line to a comment.
  void add_comment(std::string_view indent, std::string_view key, std::string_view value) {
    if (value.empty()) return;
    const bool would_join = value.ends_with('\\') || value.ends_with("?\?/");
    written_.text +=
        fmt::format("{}// {}: {}{}\n", indent, key, printable(value), would_join ? "." : "");
  }

  std::string literal_of(std::string_view text) const {
    const std::string literal = quoted_literal(printable(text));
    return syntax_.has_trigraphs ? replaced(replaced(literal, "??", "?\\?"), "??", "?\\?")
                                 : literal;
  }

  std::string filled(std::string_view pattern, const Level& level, int number) const {
    std::string_view type = cells_.type() == CellLiterals::Type::Number ? "int" : "char";
    if (cells_.type() == CellLiterals::Type::String) type = syntax_.string_type;
    return fmt::format(fmt::runtime(pattern), fmt::arg("type", type), fmt::arg("number", number),
                       fmt::arg("width", level.grid.width()),
                       fmt::arg("height", level.grid.height()),
                       fmt::arg("title", literal_of(level.title)),
                       fmt::arg("author", literal_of(collection_.author_of(level))));
  }

  void add_board(const Level& level, int number) {
    if (number > 1) written_.text += '\n';
    add_comment(syntax_.indent, "Title", level.title);
    add_comment(syntax_.indent, "Author", collection_.author_of(level));
    written_.text += filled(syntax_.board_start, level, number);
    for (const std::string& row : cells_.rows(level)) {
      written_.text += fmt::format("{}    {{{}}},\n", syntax_.indent, row);
    }
    written_.text.append(syntax_.indent).append("};\n");
  }

  /// One array for a game to loop over.
  void add_index(const std::vector<const Level*>& levels) {
    written_.text += filled(syntax_.index_start, *levels.back(), static_cast<int>(levels.size()));
    int number = 0;
    for (const Level* level : levels)
      written_.text += filled(syntax_.index_entry, *level, ++number);
    written_.text.append(syntax_.indent).append("};\n");
  }

  const Collection& collection_;
  const CodeSyntax& syntax_;
  const Legend& legend_;
  CellLiterals cells_;
  Written written_;
};

}  // namespace

Written write_c(const Collection& collection, const Legend& legend) {
  return CodeWriter(collection, kCSyntax, legend).write();
}

Written write_csharp(const Collection& collection, const Legend& legend) {
  return CodeWriter(collection, kCSharpSyntax, legend).write();
}

}  // namespace sokoscope
