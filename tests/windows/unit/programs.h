#pragma once

#include <gmock/gmock.h>

#include "tests/support/scratch.h"
#include "tools/host/folders.h"
#include "tools/host/process.h"

namespace sokoscope {

/// Against hanging; it measures nothing.
inline constexpr std::chrono::seconds kLongestWait(120);

inline const std::string kHelper = (program_folder() / "test-helper.exe").string();
inline const std::string kSokoscope = (program_folder() / "sokoscope.exe").string();

/// Repeats `is_done`, which should wait a little, until it is true. False if it never is.
template <typename Test>
bool eventually(Test is_done) {
  const auto end = std::chrono::steady_clock::now() + kLongestWait;
  while (!is_done()) {
    if (std::chrono::steady_clock::now() > end) return false;
  }
  return true;
}

/// Adds to `ran` what the program prints, until that holds `text` or, with none, it has ended.
inline void read_until(Process& process, Ran& ran, std::string_view text = {}) {
  EXPECT_TRUE(eventually([&] {
    const ProcessOutput output = process.read(std::chrono::milliseconds(50));
    ran.out += output.out;
    ran.err += output.error;
    return output.is_end || (!text.empty() && ran.out.find(text) != ran.out.npos);
  })) << ran.out
      << ran.err;
}

inline Ran run_to_end(const Launch& launch, std::string_view input = {}) {
  const Result<std::unique_ptr<Process>> process = Process::start(launch);
  if (!process) return {.status = -1, .err = process.error().text()};
  EXPECT_TRUE((*process)->write(input, kLongestWait));
  (*process)->close_input();
  Ran ran;
  read_until(**process, ran);
  const ProcessExit exit = (*process)->wait(kLongestWait).value();
  ran.status = exit.status;
  ran.err += exit.signal;
  return ran;
}

}  // namespace sokoscope
