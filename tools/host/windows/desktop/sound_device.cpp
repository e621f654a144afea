#include "tools/host/sound_device.h"

#include "tools/host/windows/api.h"

// After windows.h.
#include <mmsystem.h>

namespace sokoscope {
namespace {

/// One clip on a stream of its own; the system mixes the streams.
class Voice {
 public:
  Voice(SoundDevice::Clip clip, DWORD rate) : clip_(std::move(clip)) {
    constexpr WORD kSampleBytes = sizeof(std::int16_t);
    const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, rate, rate * kSampleBytes, kSampleBytes, 16, 0};
    if (waveOutOpen(&stream_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
      stream_ = nullptr;
      return;
    }
    header_.lpData = reinterpret_cast<char*>(clip_.data());
    header_.dwBufferLength = static_cast<DWORD>(clip_.size() * kSampleBytes);
    waveOutPrepareHeader(stream_, &header_, sizeof header_);
  }
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice() {
    if (!is_open()) return;
    waveOutReset(stream_);
    waveOutUnprepareHeader(stream_, &header_, sizeof header_);
    waveOutClose(stream_);
  }

  bool is_open() const { return stream_ != nullptr; }

  void play() {
    waveOutReset(stream_);
    waveOutWrite(stream_, &header_, sizeof header_);
  }

 private:
  SoundDevice::Clip clip_;
  HWAVEOUT stream_ = nullptr;
  WAVEHDR header_{};
};

struct WaveDevice final : SoundDevice {
  void play(std::size_t clip) override { voices[clip]->play(); }

  std::vector<std::unique_ptr<Voice>> voices;
};

}  // namespace

// Windows makes none.
void SoundDevice::silence_complaints() {}

std::unique_ptr<SoundDevice> SoundDevice::open(const std::vector<Clip>& clips, int sample_rate) {
  auto device = std::make_unique<WaveDevice>();
  for (const Clip& clip : clips) {
    if (!device->voices.emplace_back(std::make_unique<Voice>(clip, sample_rate))->is_open()) {
      return nullptr;
    }
  }
  return device;
}

}  // namespace sokoscope
