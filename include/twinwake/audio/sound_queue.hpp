#pragma once

#include "twinwake/audio/cues.hpp"
#include "twinwake/flight/world.hpp"

#include <span>

namespace twinwake::audio {

struct Sound {
    Cue cue{};
    float volume = 1;
    float pan = 0;   ///< From -1, left, to 1, right.
    float pitch = 1; ///< 2 is an octave up, and over in half the time.

    constexpr bool operator==(const Sound&) const = default;
};

/// Alone, a seat is heard in the middle. Otherwise the listeners are left and right by turns.
[[nodiscard]] float panOf(flight::SeatIndex seat, std::span<const flight::SeatIndex> listeners);

/// Gathers what is to be heard in a frame, for the mixer to take.
class SoundQueue {
public:
    /// Dropped if the same cue began on the same side too lately, so it is safe to ask every tick.
    void play(Sound sound);
    void play(Cue cue) { play(Sound{cue}); }

    /// One tick of flight, as heard from the seats that have a view on screen.
    void hear(const flight::Events& events, const flight::World& world, const flight::Rules& rules,
              std::span<const flight::SeatIndex> listeners);

    /// Ends a frame: the sounds to start now.
    [[nodiscard]] std::vector<Sound> take(float elapsedSeconds);

private:
    static constexpr std::size_t sides = 3;

    /// What a seat hears for as long as it lasts.
    void hearState(const flight::World& world, const flight::Rules& rules, flight::SeatIndex seat,
                   float pan);

    std::vector<Sound> pending_;
    Table<Cue, std::array<float, sides>> waitSeconds_;
};

} // namespace twinwake::audio
