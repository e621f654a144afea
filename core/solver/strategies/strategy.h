#pragma once

#include <optional>

#include "core/solver/search/explorer.h"

namespace sokoscope {

/// One way to search, which can be run a little at a time. One that is exhausted has proven that
/// there is no solution, so one that leaves out a move that a solution may need never is.
class Strategy {
 public:
  virtual ~Strategy() = default;

  virtual bool is_exhausted() const = 0;

  /// Tries one more move, and gives the path if that wins.
  virtual std::optional<SearchPath> advance() = 0;
};

}  // namespace sokoscope
