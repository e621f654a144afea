#pragma once

#include "tools/workbench/ui/common/context.h"

namespace sokoscope {

/// A bar for each level of the pack's table, in the table's order. A click selects the level.
class DifficultyCurve {
 public:
  void draw(const Ui& ui, const PackActivity& pack, Rect rect);

 private:
  /// One level, or the hardest of several where they outnumber the pixels.
  struct Bar {
    int index = 0;
    std::optional<double> figure;
    bool is_spike = false;
    bool is_estimate = false;
  };

  std::vector<Bar> bars_;
  std::vector<int> rows_;  ///< that the bars were made of,
  int revision_ = -1;      ///< at this revision of the analysis
  double made_at_ = 0;
};

}  // namespace sokoscope
