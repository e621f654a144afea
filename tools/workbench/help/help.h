#pragma once

#include <string>
#include <string_view>

#include "tools/workbench/files/opener.h"
#include "tools/workbench/solve/pack_check.h"

namespace sokoscope {

/// The manual, and an example of each job for somebody who is new.
class Help {
 public:
  Help(Navigator& navigator, PackCheck& pack_check, Opener& opener, Shell& shell)
      : navigator_(navigator), pack_check_(pack_check), opener_(opener), shell_(shell) {}

  static ActionsOn<Help> actions();

 private:
  void open_example(const std::string& name, std::string_view text);
  void show_example_pack();
  void show_example_replay();
  void show_example_log();
  void show_about();

  Navigator& navigator_;
  PackCheck& pack_check_;
  Opener& opener_;
  Shell& shell_;
};

}  // namespace sokoscope
