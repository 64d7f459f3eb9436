#include "twinwake/platform/speakers.hpp"

#include "sfml/quiet.hpp"
#include "twinwake/shell/log.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <cmath>

#if defined(__unix__)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace twinwake::platform {
namespace {

#if defined(__unix__)
/// ALSA and OpenAL write straight to standard error as they look for a device.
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

} // namespace

class Speakers::Voices {
public:
    Voices() {
        for (sf::Sound& voice : voices_) {
            voice.setRelativeToListener(true);
            voice.setAttenuation(0);
        }
    }

    /// Without a device everything reports success, except that nothing is then playing.
    [[nodiscard]] bool work() {
        play({audio::Cue::Message}, 0);
        return voices_.front().getStatus() == sf::Sound::Playing;
    }

    void play(const audio::Sound& sound, float volume) {
        sf::Sound& voice = freeVoice();
        voice.stop();
        voice.setBuffer(bufferOf(sound.cue));
        voice.setVolume(100 * volume * sound.volume);
        voice.setPosition(sound.pan, 0, -std::sqrt(1 - sound.pan * sound.pan));
        voice.play();
    }

private:
    const sf::SoundBuffer& bufferOf(audio::Cue cue) {
        sf::SoundBuffer& buffer = buffers_[cue];
        if (buffer.getSampleCount() == 0) {
            const std::vector<std::int16_t> samples = audio::synthesise(cue);
            buffer.loadFromSamples(samples.data(), samples.size(), 1, audio::sampleRate);
        }
        return buffer;
    }

    /// When all are busy, the one that has least left to play.
    sf::Sound& freeVoice() {
        return *std::ranges::min_element(voices_, {}, [](const sf::Sound& voice) {
            if (voice.getStatus() != sf::Sound::Playing) return 0.0F;
            return (voice.getBuffer()->getDuration() - voice.getPlayingOffset()).asSeconds();
        });
    }

    // In this order, so that the buffers outlive the voices.
    Table<audio::Cue, sf::SoundBuffer> buffers_;
    std::array<sf::Sound, 24> voices_;
};

Speakers::Speakers() {
    {
        [[maybe_unused]] const QuietDrivers quietDrivers;
        const QuietSfml quietSfml;
        voices_ = std::make_unique<Voices>();
        if (!voices_->work()) voices_.reset();
    }
    if (!voices_) shell::logWarning("no audio device: playing without sound");
}

Speakers::~Speakers() = default;

void Speakers::play(std::span<const audio::Sound> sounds, int volume) {
    if (!voices_ || volume == 0) return;
    // The ear hears ratios, so the square makes each step of the setting sound much the same.
    const float share = static_cast<float>(volume) / 100;
    for (const audio::Sound& sound : sounds)
        voices_->play(sound, share * share);
}

} // namespace twinwake::platform
