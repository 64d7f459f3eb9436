#pragma once

#include "twinwake/audio/sound.hpp"
#include "twinwake/audio/stereo.hpp"

#include <span>

namespace twinwake::audio {

/// The effects that are sounding. Once made, it allocates nothing.
class Voices {
public:
    static constexpr std::size_t mostHeard = 32;

    /// `samples` are the cue's, and must outlive it. With every voice busy, the one that has least
    /// left to play fades out to make room.
    void start(const Sound& sound, std::span<const std::int16_t> samples);
    [[nodiscard]] Block next();
    [[nodiscard]] bool idle() const;

private:
    struct Voice {
        Sound sound;
        std::span<const std::int16_t> samples; ///< None if it is free.
        std::optional<Loop> loop;
        StereoSample sides;
        double place{};
        float pitch = 1;
        float heldSeconds{}; ///< Until a loop that is not asked for again is let go.
        Slide fade{1, 1};
        bool ousted{};

        [[nodiscard]] bool heard() const { return !samples.empty() && !ousted; }
        [[nodiscard]] double left() const { return static_cast<double>(samples.size()) - place; }
        void addTo(Block& block);
    };

    bool prolong(const Sound& sound);
    void makeRoom();

    std::array<Voice, 2 * mostHeard> voices_;
};

} // namespace twinwake::audio
