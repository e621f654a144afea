#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace sokoscope {

/// Plays short sounds that are known beforehand, over one another.
class SoundDevice {
 public:
  using Clip = std::vector<std::int16_t>;  ///< mono samples

  /// Call it before any other thread runs; it keeps the sound libraries from filling the terminal.
  static void silence_complaints();

  /// Null where there is no device. It may take a second.
  static std::unique_ptr<SoundDevice> open(const std::vector<Clip>& clips, int sample_rate);

  virtual ~SoundDevice() = default;

  /// Never waits. A clip that is playing starts again.
  virtual void play(std::size_t clip) = 0;
};

}  // namespace sokoscope
