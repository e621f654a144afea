#pragma once

#include <optional>

#include "core/solver/search/explorer.h"

namespace sokoscope {

/// One way to search, which can be run a little at a time. "Exhausted" means proven to have no
/// solution, so a strategy that skips moves which a solution may need must never report it.
class Strategy {
 public:
  virtual ~Strategy() = default;

  virtual bool is_exhausted() const = 0;

  /// Tries one more move, and gives the path if that wins.
  virtual std::optional<SearchPath> advance() = 0;
};

}  // namespace sokoscope
