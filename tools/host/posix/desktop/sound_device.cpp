#include "tools/host/sound_device.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <dlfcn.h>

#include <cstdlib>

namespace sokoscope {
namespace {

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

/// With no sound card, ALSA would fill the terminal with complaints on OpenAL's behalf.
ALCdevice* open_device_quietly() {
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
  if (void* const alsa = dlopen("libasound.so.2", RTLD_LAZY)) {
    const auto set_handler =
        reinterpret_cast<int (*)(Handler)>(dlsym(alsa, "snd_lib_error_set_handler"));
    if (set_handler != nullptr) set_handler(ignore_complaint);
  }
  return alcOpenDevice(nullptr);
}

class OpenAlDevice final : public SoundDevice {
 public:
  OpenAlDevice(const std::vector<Clip>& clips, int sample_rate)
      : device_(open_device_quietly()), buffers_(clips.size()), sources_(clips.size()) {
    if (device_ != nullptr) context_ = alcCreateContext(device_, nullptr);
    if (context_ == nullptr) return;
    alcMakeContextCurrent(context_);
    alGenBuffers(count(), buffers_.data());
    alGenSources(count(), sources_.data());
    for (int index = 0; index < count(); ++index) {
      alBufferData(buffers_[index], AL_FORMAT_MONO16, clips[index].data(),
                   static_cast<ALsizei>(clips[index].size() * sizeof(std::int16_t)), sample_rate);
      alSourcei(sources_[index], AL_BUFFER, static_cast<ALint>(buffers_[index]));
    }
  }
  OpenAlDevice(const OpenAlDevice&) = delete;
  OpenAlDevice& operator=(const OpenAlDevice&) = delete;
  ~OpenAlDevice() override {
    if (context_ != nullptr) {
      alDeleteSources(count(), sources_.data());
      alDeleteBuffers(count(), buffers_.data());
      alcMakeContextCurrent(nullptr);
      alcDestroyContext(context_);
    }
    if (device_ != nullptr) alcCloseDevice(device_);
  }

  bool is_open() const { return context_ != nullptr; }

  void play(std::size_t clip) override { alSourcePlay(sources_[clip]); }

 private:
  ALsizei count() const { return static_cast<ALsizei>(sources_.size()); }

  ALCdevice* device_;
  ALCcontext* context_ = nullptr;
  std::vector<ALuint> buffers_;
  std::vector<ALuint> sources_;
};

}  // namespace

void SoundDevice::silence_complaints() { setenv("ALSOFT_LOGLEVEL", "0", 0); }

std::unique_ptr<SoundDevice> SoundDevice::open(const std::vector<Clip>& clips, int sample_rate) {
  auto device = std::make_unique<OpenAlDevice>(clips, sample_rate);
  return device->is_open() ? std::move(device) : nullptr;
}

}  // namespace sokoscope
