#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/result.h"
#include "core/replay/breakpoints.h"
#include "tools/app/store/loaded.h"

namespace sokoscope {

/// A breakpoint as the user has set it.
struct UserBreakpoint {
  replay::Breakpoint breakpoint;
  bool is_on = true;

  /// The `fingerprint_of` the board whose cell or box it names; empty where it holds on any.
  std::string board{};

  bool operator==(const UserBreakpoint&) const = default;
};

Loaded<std::vector<UserBreakpoint>> load_breakpoints(const std::filesystem::path& folder);

/// `earlier` are the breakpoints as this program last read or wrote them. Only what it has changed
/// since then is changed in the file, so those of another running copy stay.
Result<> save_breakpoints(const std::vector<UserBreakpoint>& breakpoints,
                          const std::filesystem::path& folder,
                          const std::vector<UserBreakpoint>& earlier = {});

}  // namespace sokoscope
