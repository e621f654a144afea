#pragma once

#include <filesystem>
#include <memory>

#include "tools/host/process.h"

namespace sokoscope {

/// An empty home with its XDG folders, for one start of a game. It is removed with this, so the
/// game should end first.
class FreshHome {
 public:
  static Result<std::unique_ptr<FreshHome>> make();

  explicit FreshHome(std::filesystem::path folder) : folder_(std::move(folder)) {}
  FreshHome(const FreshHome&) = delete;
  FreshHome& operator=(const FreshHome&) = delete;
  ~FreshHome();

  /// `launch`, with an environment that names these folders.
  Launch housed(Launch launch) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace sokoscope
