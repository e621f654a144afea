#include "tools/host/files.h"

#include "tests/windows/unit/programs.h"
#include "tools/host/byte_stream.h"
#include "tools/host/folders.h"
#include "tools/host/lock.h"
#include "tools/host/paths.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int entries_in(const Scratch& scratch) {
  return static_cast<int>(std::distance(std::filesystem::directory_iterator(scratch.path()), {}));
}

TEST(WindowsFiles, OneThatAnotherProgramHoldsIsNamedSoAndKept) {
  const Scratch scratch;
  const std::filesystem::path file = scratch.write("a", "old");
  for (const DWORD sharing : {DWORD{0}, DWORD{FILE_SHARE_READ | FILE_SHARE_WRITE}}) {
    const Handle held = open_file(file, GENERIC_READ, sharing);
    EXPECT_THAT(write_atomically(file, "new").error().message,
                HasSubstr("another program has it open"));
  }
  EXPECT_EQ(scratch.read("a"), "old");
  EXPECT_EQ(entries_in(scratch), 1);
  const Handle held = open_file(file, GENERIC_READ, 0);
  EXPECT_THAT(read_bytes(file).error().message, HasSubstr("another program has it open"));
}

TEST(WindowsFiles, WhatAKilledWriteLeftIsGoneAfterTheNext) {
  const Scratch scratch;
  const std::filesystem::path file = scratch.write("a", "old");
  EXPECT_EQ(run_to_end({{kHelper, "die-saving", file.string()}}).status, 9);
  EXPECT_EQ(scratch.read("a"), "old");
  EXPECT_EQ(entries_in(scratch), 2);
  ASSERT_TRUE(write_atomically(file, "new\n"));
  EXPECT_EQ(scratch.read("a"), "new\n");
  EXPECT_EQ(entries_in(scratch), 1);
  EXPECT_TRUE(write_atomically("NUL", "nothing"));
}

TEST(WindowsFiles, AllSpellingsOfAPathHaveOneRealPath) {
  const Scratch scratch;
  const std::filesystem::path file = scratch.write("Café/Pack.xsb", "");
  EXPECT_EQ(real_path(scratch / "CAFÉ\\.\\pack.XSB")->string(), real_path(file)->string());
  EXPECT_EQ(real_path(file)->filename(), "Pack.xsb");
  EXPECT_FALSE(real_path(scratch / "none"));
}

TEST(WindowsFiles, WildcardsAreExpandedInEachPartOfAPath) {
  const Scratch scratch;
  for (const char* name : {"a/l10.xsb", "a/L2.XSB", "a/.l3.xsb", "a/l4.xsbx", "[b]/é.xsb"}) {
    scratch.write(name, "");
  }
  const std::string top = scratch.path().string() + "\\";
  EXPECT_THAT(expand_wildcards(top + "a\\*.xsb"),
              ElementsAre(top + "a\\L2.XSB", top + "a\\l10.xsb"));
  EXPECT_THAT(expand_wildcards(top + "[?]/É.*"), ElementsAre(top + "[b]/é.xsb"));
  EXPECT_THAT(expand_wildcards(top + "*.none"), ElementsAre(top + "*.none"));
}

TEST(WindowsFiles, GlobsMatchAsOnLinux) {
  EXPECT_TRUE(matches_glob("Maps\\One\\a7.MAP", "maps/*[0-9].map"));
  EXPECT_TRUE(matches_glob("a[.map", "?[.*"));
  EXPECT_FALSE(matches_glob("a7.map", "a[!0-9].map"));
  EXPECT_FALSE(matches_glob("a.maps", "*.map"));
}

TEST(WindowsFiles, AGrowingFileIsFollowedAndCanBeReplaced) {
  const Scratch scratch;
  const std::filesystem::path file = scratch.write("log", "one two");
  const std::unique_ptr<ByteStream> stream = std::move(*ByteStream::open(file, "one "));
  std::string bytes;
  EXPECT_EQ(*stream->next(bytes, {}), ByteStream::Event::Bytes);
  EXPECT_EQ(bytes, "two");
  EXPECT_EQ(*stream->next(bytes, {}), ByteStream::Event::Quiet);
  ASSERT_TRUE(write_atomically(file, "another game"));
  EXPECT_EQ(*stream->next(bytes, {}), ByteStream::Event::Restarted);
  EXPECT_EQ(*stream->next(bytes, {}), ByteStream::Event::Bytes);
  EXPECT_EQ(bytes, "another game");
}

TEST(WindowsFolders, DataIsBelowAppData) {
  EXPECT_EQ(data_folder(), std::filesystem::path(environment_variable(L"APPDATA")) / "Sokoscope");
  EXPECT_EQ(config_folder(), data_folder());
}

TEST(WindowsFolders, ALockEndsWithItsHolderWhoEndsWithTheProgramThatStartedIt) {
  const Scratch scratch;
  std::unique_ptr<Process> parent =
      std::move(*Process::start({{kHelper, "lock-below", scratch.path().string()}}));
  Ran ran;
  read_until(*parent, ran, "locked");
  EXPECT_FALSE(FolderLock::try_lock(scratch.path()));
  parent.reset();
  EXPECT_TRUE(eventually([&] { return FolderLock::try_lock(scratch.path()) != nullptr; }));
}

}  // namespace
}  // namespace sokoscope
