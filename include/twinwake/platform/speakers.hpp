#pragma once

#include "twinwake/audio/mixer.hpp"

#include <memory>

namespace twinwake::platform {

/// A stereo stream that pulls from the mixer, on a thread of its own, for as long as it lives.
/// Without an audio device it says so once in the log, and stays silent.
class Speakers {
public:
    explicit Speakers(audio::Mixer& mixer);
    ~Speakers();
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
};

} // namespace twinwake::platform
