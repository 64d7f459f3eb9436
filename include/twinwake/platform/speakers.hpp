#pragma once

#include "twinwake/audio/sound_queue.hpp"

#include <memory>

namespace twinwake::platform {

/// Plays sounds. Without an audio device it says so once in the log, and stays silent.
class Speakers {
public:
    Speakers();
    ~Speakers();
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

    /// `volume` is the player's setting, in per cent.
    void play(std::span<const audio::Sound> sounds, int volume);

private:
    class Voices;
    std::unique_ptr<Voices> voices_;
};

} // namespace twinwake::platform
