#include "tools/sound/sounds.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace sokoscope {
namespace {

/// A struck tone that slides from one pitch to another while it dies away.
struct Note {
  double start = 0;  ///< in seconds, as is the length
  double length = 0;
  double from_hertz = 0;
  double to_hertz = 0;
  double volume = 0;
  double rustle = 0;  ///< the share of muffled noise
};

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::Step: return {{0, 0.045, 520, 380, 0.16, 0.45}};
    case Sound::Push: return {{0, 0.13, 190, 150, 0.34, 0.7}, {0, 0.06, 330, 260, 0.14, 0}};
    case Sound::Bump: return {{0, 0.11, 150, 70, 0.45, 0.15}};
    case Sound::Win: break;
  }
  // A rising chord of C major.
  return {{0, 0.35, 523.25, 523.25, 0.24},
          {0.09, 0.35, 659.26, 659.26, 0.24},
          {0.18, 0.4, 783.99, 783.99, 0.24},
          {0.27, 0.6, 1046.5, 1046.5, 0.26}};
}

void mix_in(const Note& note, std::vector<double>& mix) {
  constexpr double kAttackSamples = 0.003 * kSampleRate;  // any quicker, and it clicks
  const int first = static_cast<int>(note.start * kSampleRate);
  const int count = static_cast<int>(note.length * kSampleRate);
  mix.resize(std::max<std::size_t>(mix.size(), first + count + 1));
  std::minstd_rand random;
  double phase = 0;
  double noise = 0;
  for (int i = 0; i < count; ++i) {
    const double age = static_cast<double>(i) / count;
    phase += 2 * std::numbers::pi * std::lerp(note.from_hertz, note.to_hertz, age) / kSampleRate;
    noise = std::lerp(noise, 6.0 * random() / std::minstd_rand::max() - 3, 0.08);
    const double tone = 0.85 * std::sin(phase) + 0.15 * std::sin(2 * phase);
    const double envelope = std::min(1.0, i / kAttackSamples) * std::exp(-3 * age) * (1 - age);
    mix[first + i] += note.volume * envelope * std::lerp(tone, noise, note.rustle);
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<double> mix;
  for (const Note& note : notes_of(sound)) mix_in(note, mix);
  std::vector<std::int16_t> samples(mix.size());
  std::ranges::transform(mix, samples.begin(), [](double level) {
    return static_cast<std::int16_t>(std::clamp(level, -1.0, 1.0) * INT16_MAX);
  });
  return samples;
}

}  // namespace sokoscope
