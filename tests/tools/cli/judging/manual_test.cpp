#include <fmt/core.h>

#include <utility>

#include "core/lint/rule.h"
#include "core/text/strings.h"
#include "tests/tools/cli/judging/cli.h"

namespace sokoscope {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string page_text(const fs::path& page) { return bytes_of(source_path(page)); }

std::vector<fs::path> manual_pages() {
  std::vector<fs::path> pages{"README.md"};
  for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back("docs" / entry.path().filename());
  }
  return pages;
}

/// The contents of the first block of that language, from `from` on.
std::string fenced_block(std::string_view text, const std::string& language, std::size_t from = 0) {
  const std::size_t begin = text.find("```" + language + '\n', from) + language.size() + 4;
  return std::string(text.substr(begin, text.find("```", begin) - begin));
}

struct ShownCommand {
  std::string line;
  std::string output;  ///< that the page shows for it, if any
};

/// The lines of `sh` blocks and indented blocks that run our programs, or prepare files for them.
/// A `text` block is the output of the command before it, unless a heading comes first.
std::vector<ShownCommand> commands_on(std::string_view page) {
  std::vector<ShownCommand> commands;
  std::string_view fence;
  bool may_show_output = false;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("```")) {
      if (line == "```text" && std::exchange(may_show_output, false)) {
        commands.back().output = fenced_block(page, "text", line.data() - page.data());
      }
      fence = line.substr(3);
    }
    if (fence.empty() && line.starts_with('#')) may_show_output = false;
    if (fence != "sh" && !(fence.empty() && line.starts_with("    "))) continue;
    const std::string_view code = trimmed(line);
    for (const char* start :
         {"sokoscope ", "build/bin/sokoscope ", "build/bin/faulty-game ", "cp "}) {
      if (!code.starts_with(start)) continue;
      commands.push_back({std::string(code)});
      may_show_output = true;
    }
  }
  return commands;
}

/// A copy of what the manual's commands find in a checkout, and files that stand for a user's own.
class Manual : public Cli {
 protected:
  Manual() {
    fs::create_directories(path() / "build/bin");
    for (const char* program : {"sokoscope", "faulty-game"}) {
      fs::create_symlink(fs::path(SOKOSCOPE_BIN_DIR) / program, path() / "build/bin" / program);
    }
    for (const char* folder : {"levels", "docs/examples", "tests/examples", "tools/adapters"}) {
      fs::create_directories(path() / folder);
      fs::copy(source_path(folder), path() / folder, fs::copy_options::recursive);
    }
    write("pack.xsb", kCorridor);
    write("game", "#!/bin/sh\nexec build/bin/faulty-game none\n");
    fs::permissions(path() / "game", fs::perms::owner_exec, fs::perm_options::add);
    write("game.way", read("good.way"));
    write("game.log", "#####\n#@$O#\n#####\n\n#####\n# @$#\n#####\n");
    write("numbers.log", "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n\n1 1 1 1 1\n1 0 2 7 1\n1 1 1 1 1\n");
  }

  std::vector<std::string> command_names() const {
    const std::string help = sokoscope("--help").out;
    std::vector<std::string> names;
    for (const std::string_view line : split(help, '\n')) {
      if (line.starts_with("  ")) names.emplace_back(split(trimmed(line), ' ')[0]);
    }
    return names;
  }
};

TEST_F(Manual, ItsCommandsRunAndPrintWhatItShows) {
  int count = 0;
  for (const fs::path& page : manual_pages()) {
    const std::string text = page_text(page);
    // A page that marks the commands that fail is held to it; elsewhere none may be refused.
    const bool marks_failures = text.find("# exits with 1") != std::string::npos;
    for (const ShownCommand& command : commands_on(text)) {
      SCOPED_TRACE(page.string() + ": " + command.line);
      const bool is_in_game = command.line.starts_with("sokoscope check .");
      const Ran ran = run((is_in_game ? "cd docs/examples/game && " : "") + command.line);
      EXPECT_LE(ran.status, 1) << ran.err;
      if (marks_failures) {
        EXPECT_EQ(ran.status, command.line.ends_with("# exits with 1") ? 1 : 0) << ran.out;
      }
      EXPECT_THAT(ran.out, HasSubstr(command.output));
      ++count;
    }
  }
  EXPECT_GE(count, 30);
}

TEST_F(Manual, EachCommandHasAnExampleThatRunsAndOptionsThatAreDescribed) {
  const std::string page = page_text("docs/commands.md");
  const std::vector<std::string> names = command_names();
  EXPECT_THAT(names, testing::Contains("lint"));
  for (const std::string& name : names) {
    SCOPED_TRACE(name);
    EXPECT_THAT(page, HasSubstr("\n## " + name + '\n'));
    const std::string help = sokoscope(name + " --help").out;
    for (const std::string_view line : split(help, '\n')) {
      if (!line.starts_with("  -")) continue;
      const std::string_view option = split(line.substr(line.find("--")), ' ')[0];
      EXPECT_THAT(page, HasSubstr('`' + std::string(option)));
    }
    const std::string example(trimmed(help.substr(help.find("Example:") + 8)));
    EXPECT_TRUE(example.starts_with("sokoscope " + name + ' '));
    if (name == "play") continue;  // it needs a terminal, which its own tests give it
    const Ran ran = run(example);
    EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  }
}

TEST_F(Manual, TheTableOfRulesIsThePrograms) {
  std::string table = "|---|---|---|\n";
  for (const Rule* rule : all_rules()) {
    table +=
        fmt::format("| `{}` | {} | {} |\n", rule->name, name_of(rule->severity), rule->summary);
  }
  EXPECT_THAT(page_text("docs/rules.md"), HasSubstr(table + '\n'));
}

TEST_F(Manual, ItsSampleFilesAreReadAsItSays) {
  const std::string formats = page_text("docs/formats.md");
  write("sample/pack.sok", fenced_block(formats, "text"));
  write("sample/replay.way", fenced_block(formats, "text", formats.find("## `.way`")));
  write("sample/sokoscope.toml", fenced_block(page_text("docs/rules.md"), "toml"));
  EXPECT_EQ(sokoscope("lint sample --strict").out,
            "Passed. 1 level, 2 stored solutions verified: no findings.\n");

  const std::string code = fenced_block(formats, "text", formats.find("## Boards in source code"));
  for (const std::string_view line : split(trimmed(code), '\n')) {
    EXPECT_THAT(pack_from(std::string(line)).levels.at(0).grid.rows(),
                testing::ElementsAre("#####", "#@$.#", "#####"));
  }
}

}  // namespace
}  // namespace sokoscope
