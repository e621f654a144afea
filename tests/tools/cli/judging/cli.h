#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/packs.h"
#include "tests/support/scratch.h"

namespace sokoscope {

/// Runs the real program in a folder that holds good.xsb, bad.xsb and good.way.
class Cli : public testing::Test, public Scratch {
 protected:
  Cli() {
    write("good.xsb", "; One\n" + kCorridor + "\n; Two\n" + kRoom);
    write("bad.xsb", "; Corner\n#####\n#$ .#\n# @ #\n#####\n");
    write("good.way", ":: way 1\n\n" + kCorridor + "\nSolution\nrRR\n");
  }

  Ran sokoscope(const std::string& words) const { return run("sokoscope " + words); }

  nlohmann::json json(const std::string& words) const {
    return nlohmann::json::parse(sokoscope(words + " --format json").out);
  }
};

}  // namespace sokoscope
