#pragma once

#include "core/model/rule_words.h"
#include "tools/workbench/ui/common/context.h"
#include "tools/workbench/ui/kit/row_list.h"

namespace sokoscope {

/// The settings that the level is played by, and its mechanics in words.
class RulesPanel {
 public:
  void draw(const Ui& ui, Rect rect);

 private:
  RowList rows_;
  Memo<int, std::vector<RuleInWords>> words_;  ///< by the session's revision
};

}  // namespace sokoscope
