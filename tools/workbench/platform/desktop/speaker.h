#pragma once

#include <future>
#include <memory>

#include "tools/sound/sounds.h"

namespace sokoscope {

/// Plays through OpenAL. The device is opened off the main thread at the first sound, and where
/// there is none, there is silence.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  void play(Sound sound);

 private:
  class Device;
  std::shared_future<std::shared_ptr<Device>> device_;
};

}  // namespace sokoscope
