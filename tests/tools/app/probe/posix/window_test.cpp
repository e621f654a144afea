#include <gmock/gmock.h>

#include "tests/support/scratch.h"
#include "tools/app/probe/page/page_files.h"
#include "tools/host/files.h"
#include "tools/host/private_display.h"

namespace sokoscope {
namespace {

constexpr auto kAmpleTime = std::chrono::minutes(1);

TEST(PrivateDisplays, TellWhenTheyAreAskedForAndServeOnlyThoseWithTheCookie) {
  const auto display = PrivateDisplay::reserve();
  ASSERT_TRUE(display);
  Launch client{{"xdotool", "getdisplaygeometry"}};
  (*display)->lead_here(client);
  EXPECT_FALSE((*display)->is_asked_for());
  {
    const auto waiting = Process::start(client);
    ASSERT_TRUE(waiting);
    while (!(*display)->is_asked_for())
      ASSERT_FALSE((*waiting)->wait(std::chrono::milliseconds(5)));
  }
  const Result<> opened = (*display)->open();
  ASSERT_TRUE(opened) << opened.error().message;
  EXPECT_FALSE((*display)->look().picture);
  const auto succeeds = [&] {
    return (*Process::start(client))->wait(kAmpleTime).value_or(ProcessExit{1}).is_success();
  };
  EXPECT_TRUE(succeeds());
  client.environment["XAUTHORITY"] = "/dev/null";
  EXPECT_FALSE(succeeds());
}

TEST(PrivateDisplays, LeadAwayFromTheUsersDesktop) {
  const auto display = PrivateDisplay::reserve();
  ASSERT_TRUE(display);
  Launch launch{{"printenv", "WAYLAND_DISPLAY"}, {}, {{"WAYLAND_DISPLAY", "wayland-0"}}};
  (*display)->lead_here(launch);
  EXPECT_EQ((*Process::start(launch))->wait(kAmpleTime).value_or(ProcessExit()).status, 1);
}

TEST(PageFiles, AreThoseBelowTheFolderAndNotHidden) {
  const Scratch scratch;
  for (const char* name : {"site/index.html", "site/a b#.js", "site/.env", "site2/x", "secret"})
    scratch.write(name, name);
  const std::filesystem::path folder = *real_path(scratch.path() / "site");
  std::filesystem::create_symlink("../secret", folder / "link");
  const auto type_at = [&](const std::string& address) {
    return served_file(folder, address).value_or(ServedFile()).type;
  };
  EXPECT_EQ(type_at("http://localhost/?level=2"), "text/html");
  EXPECT_EQ(type_at(page_address("a b#.js")), "text/javascript");
  for (const char* name :
       {".env", "link", "../secret", "%2e%2e%2fsecret", "../site2/x", "x%00", "%"})
    EXPECT_EQ(type_at(std::string(kPageOrigin) + name), "") << name;
  EXPECT_EQ(type_at("http://localhost:81/index.html"), "");
}

}  // namespace
}  // namespace sokoscope
