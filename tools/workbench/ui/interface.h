#pragma once

#include <memory>
#include <vector>

#include "tools/workbench/ui/input.h"
#include "tools/workbench/ui/kit/painter.h"

namespace sokoscope {

class Workbench;

/// The whole window as Dear ImGui draw data, with no platform: the program and the tests both run
/// it. It owns ImGui's context, so there is one at a time.
class Interface {
 public:
  Interface(Workbench& workbench, Graphics& graphics);
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;
  ~Interface();

  void push(InputEvent event);

  /// Takes input, builds one frame for ImGui::GetDrawData, and carries out what was asked in it.
  /// `monitor_scale` holds unless the settings name a scale.
  void build_frame(ImVec2 size, float monitor_scale, float seconds);

  /// False once another frame would look the same as the last.
  bool needs_frame() const;
  void invalidate();

  /// From now on, each frame lists what it shows in `landmarks`.
  void list_landmarks_in(std::vector<Landmark>& landmarks);

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sokoscope
