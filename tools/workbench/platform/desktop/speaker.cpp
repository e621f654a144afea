#include "tools/workbench/platform/desktop/speaker.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace sokoscope {
namespace {

std::unique_ptr<SoundDevice> open_with_all_sounds() {
  std::vector<SoundDevice::Clip> clips(kSounds.size());
  std::ranges::transform(kSounds, clips.begin(), synthesise);
  std::unique_ptr<SoundDevice> device = SoundDevice::open(clips, kSampleRate);
  spdlog::debug(device ? "Opened the sound device" : "There is no sound device");
  return device;
}

}  // namespace

Speaker::Speaker() { SoundDevice::silence_complaints(); }

void Speaker::play(Sound sound) {
  if (!device_.valid()) device_ = std::async(std::launch::async, open_with_all_sounds);
  if (device_.wait_for(std::chrono::seconds(0)) == std::future_status::ready && device_.get()) {
    device_.get()->play(static_cast<std::size_t>(sound));
  }
}

}  // namespace sokoscope
