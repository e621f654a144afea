#include "tools/workbench/platform/desktop/speaker.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <dlfcn.h>
#include <spdlog/spdlog.h>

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

}  // namespace

class Speaker::Device {
 public:
  Device() : device_(open_device_quietly()) {
    if (device_ != nullptr) context_ = alcCreateContext(device_, nullptr);
    if (context_ == nullptr) {
      spdlog::debug("There is no sound device");
      return;
    }
    alcMakeContextCurrent(context_);
    alGenBuffers(kCount, buffers_.data());
    alGenSources(kCount, sources_.data());
    for (int index = 0; index < kCount; ++index) {
      const std::vector<std::int16_t> samples = synthesise(kSounds[index]);
      alBufferData(buffers_[index], AL_FORMAT_MONO16, samples.data(),
                   static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), kSampleRate);
      alSourcei(sources_[index], AL_BUFFER, static_cast<ALint>(buffers_[index]));
    }
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    if (context_ != nullptr) {
      alDeleteSources(kCount, sources_.data());
      alDeleteBuffers(kCount, buffers_.data());
      alcMakeContextCurrent(nullptr);
      alcDestroyContext(context_);
    }
    if (device_ != nullptr) alcCloseDevice(device_);
  }

  void play(Sound sound) const {
    if (context_ != nullptr) alSourcePlay(sources_[static_cast<int>(sound)]);
  }

 private:
  static constexpr int kCount = kSounds.size();

  ALCdevice* device_;
  ALCcontext* context_ = nullptr;
  std::array<ALuint, kCount> buffers_{};
  std::array<ALuint, kCount> sources_{};
};

Speaker::Speaker() { setenv("ALSOFT_LOGLEVEL", "0", 0); }

Speaker::~Speaker() = default;

void Speaker::play(Sound sound) {
  if (!device_.valid()) {
    device_ = std::async(std::launch::async, [] { return std::make_shared<Device>(); });
  }
  if (device_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    device_.get()->play(sound);
}

}  // namespace sokoscope
