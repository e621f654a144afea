#include "core/lint/finding.h"

#include <array>

namespace sokoscope {
namespace {

constexpr std::array<std::string_view, 4> kSeverityNames{"off", "note", "warning", "error"};

}  // namespace

std::string_view name_of(Severity severity) { return kSeverityNames[static_cast<int>(severity)]; }

std::optional<Severity> severity_named(std::string_view name) {
  for (std::size_t index = 0; index < kSeverityNames.size(); ++index) {
    if (kSeverityNames[index] == name) return static_cast<Severity>(index);
  }
  return std::nullopt;
}

}  // namespace sokoscope
