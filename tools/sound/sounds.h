#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace sokoscope {

enum class Sound : std::uint8_t { Step, Push, Bump, Win };

inline constexpr std::array kSounds{Sound::Step, Sound::Push, Sound::Bump, Sound::Win};
inline constexpr int kSampleRate = 44'100;

/// Mono samples that begin and end in silence, the same on every call.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace sokoscope
