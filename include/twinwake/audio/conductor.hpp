#pragma once

#include "twinwake/base/names.hpp"
#include "twinwake/music/book.hpp"

namespace twinwake::audio {

/// How long one piece takes to give way to another.
inline constexpr float handoverSeconds = 1.5F;

/// Once through.
[[nodiscard]] float secondsOf(const music::Piece& piece);

/// The music that should be playing.
struct Selection {
    music::SharedBook book;
    const music::Piece* piece{}; ///< One of the book's, or null for silence.
    float danger{};              ///< From 0 to 1.
};

/// Chooses the piece for what is going on. Those that share an occasion take turns.
class Conductor {
public:
    /// Once a frame. `danger` is the most that was felt in it: the music answers at once, and calms
    /// down slowly. A voyage that grows dangerous enough becomes a fight.
    const Selection& follow(const music::SharedBook& book, music::Occasion occasion, float danger,
                            float elapsedSeconds);

private:
    void choose();

    Selection selection_;
    music::Occasion occasion_{};
    Table<music::Occasion, std::size_t> turns_;
    std::optional<float> secondsLeft_; ///< Until the next piece has its turn, if there is another.
    bool embattled_{};
};

} // namespace twinwake::audio
