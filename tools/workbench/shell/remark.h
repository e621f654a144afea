#pragma once

#include <cstdint>
#include <string>

#include "core/lint/finding.h"

namespace sokoscope {

enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

/// A sentence for the user, and whether it is good news.
struct Remark {
  std::string text;
  Tone tone = Tone::Plain;
};

constexpr Tone tone_of(Severity severity) {
  return severity == Severity::Error     ? Tone::Bad
         : severity == Severity::Warning ? Tone::Warning
                                         : Tone::Plain;
}

}  // namespace sokoscope
