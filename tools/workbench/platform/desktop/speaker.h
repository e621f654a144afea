#pragma once

#include <future>
#include <memory>

#include "tools/host/sound_device.h"
#include "tools/sound/sounds.h"

namespace sokoscope {

/// The device is opened off the main thread at the first sound, and where there is none, there is
/// silence.
class Speaker {
 public:
  Speaker();

  void play(Sound sound);

 private:
  std::shared_future<std::unique_ptr<SoundDevice>> device_;
};

}  // namespace sokoscope
