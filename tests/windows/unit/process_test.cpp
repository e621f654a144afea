#include "tests/windows/unit/programs.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(WindowsProcess, ArgumentsArriveAsTheyWereGiven) {
  Launch launch{{"test-helper", "echo"}, program_folder()};
  std::string lines;
  for (const char* word : {"", "a b", R"(C:\my folder\)", R"(\"a\\"b)", "*", "%PATH%", "仓库 📦"}) {
    lines.append(launch.command.emplace_back(word)) += '\n';
  }
  EXPECT_EQ(run_to_end(launch).out, lines);
}

TEST(WindowsProcess, BytesPassUnchangedWithTheEnvironmentAndStatus) {
  const std::string input = "a\r\nb\n\x1a" + std::string(300'000, 'c');
  const Ran ran = run_to_end({{kHelper, "copy", "appdata"}, {}, {{"AppData", "é"}}}, input);
  EXPECT_TRUE(ran.out == input);
  EXPECT_EQ(ran.err, "é");
  EXPECT_EQ(ran.status, 3);
}

TEST(WindowsProcess, AFailureHasItsCause) {
  const Scratch scratch;
  EXPECT_EQ(run_to_end({{kHelper, "crash"}}).err, "Access violation");
  EXPECT_THAT(run_to_end({{"no-such-program"}}).err, HasSubstr("no such file"));
  const auto deaf = Process::start({{kHelper, "lock", scratch.path().string()}});
  EXPECT_FALSE((*deaf)->write(std::string(1 << 20, 'x'), std::chrono::milliseconds(20)));
  EXPECT_FALSE((*deaf)->wait({}));
}

TEST(WindowsProcess, ABatchFileIsGivenNothingThatItWouldRun) {
  const Scratch scratch;
  scratch.write("my tool.bat", "@echo [%1]\r\n");
  EXPECT_EQ(run_to_end({{"my tool", "a&b"}, scratch.path()}).out, "[\"a&b\"]\r\n");
  EXPECT_THAT(run_to_end({{"my tool", "%PATH%"}, scratch.path()}).err, HasSubstr("holds %"));
}

TEST(WindowsProcess, ACommandKeepsItsBackslashes) {
  EXPECT_THAT(*split_command(R"(C:\O'Hara\r.exe "my tools\" 'a b' "")"),
              ElementsAre(R"(C:\O'Hara\r.exe)", R"(my tools\)", "a b", ""));
  EXPECT_FALSE(split_command("python \"a"));
}

}  // namespace
}  // namespace sokoscope
