#include <gmock/gmock.h>

#include <fstream>

#include "tests/support/scratch.h"
#include "tools/app/logs/log_follower.h"
#include "tools/app/text/files.h"

namespace sokoscope {
namespace {

using Change = LogFollower::Change;

const std::string kFirstFrames =
    "######\n#@$ .#\n######\n\nmove: right\n######\n# @$.#\n######\n\n";
const std::string kNextFrame = "move: left\n######\n#@ $.#\n######\n\n";

void append_to(const std::filesystem::path& path, const std::string& bytes) {
  std::ofstream(path, std::ios::binary | std::ios::app) << bytes;
}

TEST(LogReader, ReadsAnyEncodingHoweverItIsCut) {
  const std::string text = "第一关：把箱子推到右边的目标点上\n\n" + kFirstFrames + kNextFrame;
  for (const Encoding& encoding : std::vector<Encoding>{{"UTF-8", true},
                                                        {"UTF-16LE", true},
                                                        {"UTF-16BE", true},
                                                        {"GB18030"},
                                                        {"UTF-8", false, true}}) {
    const std::string bytes = *encode(text, encoding);
    for (const std::size_t chunk : {1, 2, 7, 1000}) {
      LogReader reader({});
      for (std::size_t at = 0; at < bytes.size(); at += chunk) {
        ASSERT_TRUE(reader.feed(bytes.substr(at, chunk)));
      }
      const Result<trace::Trace> trace = std::move(reader).finish();
      ASSERT_TRUE(trace) << encoding.name << ' ' << chunk << ' ' << trace.error().text();
      EXPECT_EQ(trace->last_frame(), 2);
      EXPECT_THAT(trace->faults(), testing::IsEmpty());
    }
  }
}

TEST(LogReader, TellsBinaryDataAndABadByteWithItsLine) {
  EXPECT_EQ(read_log(std::string(500, '\1'), {}).error().kind, ErrorKind::Binary);
  LogReader reader({.encoding = "ascii"});
  ASSERT_TRUE(reader.feed("one\ntwo\n"));
  EXPECT_EQ(reader.feed("a\xff\n").error().place, (Place{3, 2}));
}

TEST(LogFollower, GoesOnFromWhereTheLogEnded) {
  const Scratch scratch;
  const std::filesystem::path path = scratch.write("game.log", kFirstFrames);
  LogFollower follower(path, {}, kFirstFrames);
  EXPECT_EQ(*follower.poll(), Change::None);
  append_to(path, kNextFrame);
  EXPECT_EQ(*follower.poll(), Change::Grown);
  EXPECT_EQ(follower.trace().last_frame(), 2);
  EXPECT_EQ(follower.bytes_read(), std::ssize(kNextFrame));
}

TEST(LogFollower, JudgesUtf16AsItGrows) {
  const Scratch scratch;
  const std::filesystem::path path =
      scratch.write("game.log", *encode(kFirstFrames, {"UTF-16LE", true}));
  LogFollower follower(path, {});
  EXPECT_EQ(*follower.poll(), Change::Grown);
  EXPECT_EQ(follower.trace().last_frame(), 1);
}

TEST(LogFollower, ReadsAZippedLogOnceItStandsStill) {
  const Scratch scratch;
  LogFollower follower(scratch.write("game.log.gz", *encode(kFirstFrames, {.is_gzip = true})), {});
  ASSERT_EQ(*follower.poll(), Change::Grown);
  EXPECT_EQ(*follower.poll(), Change::Grown);
  EXPECT_EQ(follower.trace().last_frame(), 1);
  EXPECT_EQ(*follower.poll(), Change::None);
}

TEST(LogFollower, BeginsAgainWhenTheFileIsWrittenAnew) {
  const Scratch scratch;
  const std::filesystem::path path = scratch.write("game.log", kFirstFrames + kNextFrame);
  LogFollower follower(path, {});
  ASSERT_EQ(*follower.poll(), Change::Grown);
  scratch.write("game.log", std::string(200, '\n') + kFirstFrames);
  EXPECT_EQ(*follower.poll(), Change::Restarted);
  EXPECT_EQ(follower.trace().last_frame(), 1);
}

}  // namespace
}  // namespace sokoscope
