#include "twinwake/platform/speakers.hpp"

#include "sdl/subsystem.hpp"
#include "twinwake/shell/log.hpp"

#if defined(__unix__)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace twinwake::platform {
namespace {

#if defined(__unix__)
/// ALSA writes straight to standard error as it looks for a device.
class QuietDrivers {
public:
    QuietDrivers() : usual_{dup(STDERR_FILENO)} {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~QuietDrivers() {
        dup2(usual_, STDERR_FILENO);
        close(usual_);
    }
    QuietDrivers(const QuietDrivers&) = delete;
    QuietDrivers& operator=(const QuietDrivers&) = delete;

private:
    int usual_;
};
#else
struct QuietDrivers {};
#endif

void SDLCALL pullSamples(void* mixer, Uint8* bytes, int count) {
    static_cast<audio::Mixer*>(mixer)->mix(
        {reinterpret_cast<audio::StereoSample*>(bytes), count / sizeof(audio::StereoSample)});
}

} // namespace

struct Speakers::Stream {
    Subsystem audio{SDL_INIT_AUDIO};
    SDL_AudioDeviceID device{};
};

Speakers::Speakers(audio::Mixer& mixer) {
    const SDL_AudioSpec format{.freq = audio::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = 512, // 12 ms: less than a frame.
                               .callback = pullSamples,
                               .userdata = &mixer};
    {
        [[maybe_unused]] const QuietDrivers quiet;
        stream_ = std::make_unique<Stream>();
        if (stream_->audio.started())
            stream_->device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    }
    if (stream_->device != 0)
        SDL_PauseAudioDevice(stream_->device, 0);
    else
        shell::logWarning("no audio device: playing without sound");
}

Speakers::~Speakers() {
    if (stream_->device != 0) SDL_CloseAudioDevice(stream_->device);
}

} // namespace twinwake::platform
