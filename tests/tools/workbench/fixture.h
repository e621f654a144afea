#pragma once

#include <gmock/gmock.h>

#include "tests/support/boards.h"
#include "tests/support/packs.h"
#include "tests/window/rig/rig.h"

namespace sokoscope {

using ::testing::HasSubstr;

class WindowTest : public ::testing::Test, protected Rig {
 protected:
  std::string lurd() const { return session().history()->line().lurd(); }
  int branch_count() const { return static_cast<int>(session().history()->branches().size()); }

  Mode mode() { return bench().navigator.mode(); }
  const std::vector<std::string>& errors() { return bench().shell.messages.errors(); }

  /// Of the level on the board.
  int level_number() { return bench().board.level().value().index + 1; }
  const Document& document() {
    return bench().library.document(bench().board.level().value().document);
  }
  const PackSummary& summary() { return bench().analysis.summary(document().id()); }

  /// Types over the name in a file dialog.
  void choose_file(const std::string& name) {
    press("Ctrl+A");
    type(name);
    press("Enter");
  }
};

/// Won by rRR, and lost by rdrU.
inline const std::string kOneBoxRoom =
    "#######\n"
    "#     #\n"
    "#@ $ .#\n"
    "#     #\n"
    "#######\n";

inline const std::string kTwoLevels =
    kCorridor + "Title: Corridor\n\n" + kOneBoxRoom + "Title: Room\n";

inline std::string way_of(const std::string& board, const std::string& moves) {
  return ":: way 1\n\n" + board + "\nSnapshot\n" + moves + "\n";
}

}  // namespace sokoscope
