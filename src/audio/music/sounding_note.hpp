#pragma once

#include "music/timbre.hpp"

namespace twinwake::audio {

/// One note as it sounds. It allocates nothing.
class SoundingNote {
public:
    SoundingNote() = default;
    /// `timbre` must outlive it.
    SoundingNote(const Timbre& timbre, int key, float seconds, float strength, std::uint32_t seed);

    /// Adds its next block. With nowhere to add it, the note only grows older.
    void play(MonoBlock* out);
    /// Ends it within a few hundredths of a second.
    void damp() { damped_ = true; }
    [[nodiscard]] bool sounding() const { return timbre_ != nullptr; }
    [[nodiscard]] bool damped() const { return damped_; }
    [[nodiscard]] float age() const { return age_; }

private:
    struct Oscillator {
        const Timbre::Cycle* cycle{};
        std::uint32_t phase{}; ///< For noise, the state of its generator.
        float life = 1;
        Slide gain;
        std::array<float, 4> filter{};

        void addWave(float hertz, MonoBlock& out);
        void addNoise(float hertz, MonoBlock& out);
    };

    [[nodiscard]] float nextLoudness();
    [[nodiscard]] float hertzNow() const;

    const Timbre* timbre_{};
    std::array<Oscillator, music::mostStrands> oscillators_;
    float hertz_{};
    float seconds_{};
    float strength_{};
    float age_{};
    bool damped_{};
};

} // namespace twinwake::audio
