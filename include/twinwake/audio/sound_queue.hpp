#pragma once

#include "twinwake/audio/sound.hpp"
#include "twinwake/flight/world.hpp"

#include <span>
#include <utility>

namespace twinwake::audio {

/// How one seat's sounds are told from the others': by where they are, and by their pitch.
struct Ear {
    std::uint8_t listener{};
    float pan{};
    float spread{}; ///< How far from `pan` a sound that is abeam of the ship is placed.
    float pitch = 1;

    /// `side` is from -1, on the ship's left, to 1.
    [[nodiscard]] Sound hears(Cue cue, float volume = 1, float side = 0) const;
};

/// Alone, a seat has the whole width. Otherwise it has a place on the side where its view is.
[[nodiscard]] Ear earOf(flight::SeatIndex seat, std::span<const flight::SeatIndex> listeners);

/// Gathers what is to be heard in a frame, for the mixer to take.
class SoundQueue {
public:
    /// Dropped if the same cue began for that listener too lately, so it is safe to ask every tick.
    void play(Sound sound);
    void play(Cue cue) { play(Sound{cue}); }

    /// One tick of flight, as heard from the seats that have a view on screen.
    void hear(const flight::Events& events, const flight::World& world, const flight::Rules& rules,
              std::span<const flight::SeatIndex> listeners);

    /// Ends a frame: the sounds to start now.
    [[nodiscard]] std::vector<Sound> take(float elapsedSeconds);

    /// For the music to follow, from 0 to 1.
    void feel(float danger) { danger_ = std::max(danger_, danger); }
    /// The most that has been felt since the last call.
    [[nodiscard]] float takeDanger() { return std::exchange(danger_, 0.0F); }

private:
    /// What a seat hears for as long as it lasts.
    void hearState(const flight::World& world, const flight::Rules& rules, flight::SeatIndex seat,
                   const Ear& ear);

    std::vector<Sound> pending_;
    Table<Cue, std::array<float, flight::maxSeats>> waitSeconds_;
    float danger_{};
};

} // namespace twinwake::audio
