#pragma once

#include "twinwake/audio/stereo.hpp"

#include <vector>

namespace twinwake::audio {

/// Reverberation: eight delays that feed each other, and lose their treble on each round.
class Hall {
public:
    Hall();

    /// Adds the echoes of all that has been sent, and not the sound itself.
    void answer(const MonoBlock& sent, Block& out);

private:
    static constexpr std::size_t lines = 8;

    struct Delay {
        std::vector<float> ring;
        std::size_t place{};
        float kept{};
        float dulled{};

        /// What went in a whole round ago.
        [[nodiscard]] MonoBlock emerge();
        void feed(const MonoBlock& block);
    };

    std::array<Delay, lines> delays_;
};

} // namespace twinwake::audio
