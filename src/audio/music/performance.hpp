#pragma once

#include "music/hall.hpp"
#include "music/sounding_note.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/music/score.hpp"

namespace twinwake::audio {

/// A piece being played, round and round. Its notes ring on over the join, and every part keeps
/// its place whether it is heard or not. Once made, it allocates nothing.
class Performance {
public:
    enum class Repeat : bool { No, Yes };

    /// It keeps nothing of the book. The parts that `danger` calls for are heard from the start.
    Performance(const music::Book& book, const music::Piece& piece, float danger,
                Repeat repeat = Repeat::Yes);
    Performance(const Performance&) = delete;
    Performance& operator=(const Performance&) = delete;

    [[nodiscard]] Block next(float danger);
    /// Once through.
    [[nodiscard]] std::size_t blocks() const { return blockAt(length_); }

private:
    /// Notes beyond these make the oldest give way.
    static constexpr std::size_t mostRinging = 12;

    struct Player {
        Timbre timbre;
        std::vector<music::Note> notes;
        StereoSample sides;
        float sent{}; ///< To the hall.
        float fromDanger{};
        Slide presence;
        std::size_t nextNote{};
        std::array<SoundingNote, 2 * mostRinging> ringing{};

        void start(const SoundingNote& note);
        void play(float danger, Block& out, MonoBlock& toHall);
    };

    [[nodiscard]] std::size_t blockAt(int pulse) const;
    [[nodiscard]] SoundingNote sounded(const music::Note& note, const Timbre& timbre);

    std::vector<Player> players_;
    Hall hall_;
    Random random_ = Random::stream(0);
    double pulseSeconds_;
    int length_{}; ///< In pulses.
    Repeat repeat_;
    std::size_t block_{};
};

} // namespace twinwake::audio
