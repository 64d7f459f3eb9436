#pragma once

#include "twinwake/game/event_sieve.hpp"
#include "twinwake/game/runner.hpp"

#include <bitset>

namespace twinwake::game {

/// Plays a game of any mode whose controls come late, and in any order.
///
/// It keeps two games. The runner's has had only controls that are known, so it is the same on
/// every machine, and is the one that is recorded. The other runs ahead of it, on the guess that
/// each seat goes on as it was. When a guess proves wrong, that one is made again from the first.
class Rollback {
public:
    /// Half a second: a round trip of 250 ms, and as much again for lost packets.
    static constexpr Ticks mostPredicted = seconds(1) / 2;
    /// How far past the confirmed tick controls can be given.
    static constexpr Ticks horizon{1024};

    /// `runner` must be at its start, with no pilots. The game is broken off at `longest`.
    Rollback(Runner runner, std::size_t seats, Ticks longest = longestRound);

    /// The controls for the step from `tick`. False, and no change, if that is past the horizon or
    /// has them already.
    bool give(flight::SeatIndex seat, Ticks tick, const flight::Controls& controls);
    [[nodiscard]] bool has(flight::SeatIndex seat, Ticks tick) const;

    /// Corrects the game, and takes it one tick on. False if that would be a guess too far.
    bool step();
    /// Takes every step that needs no guess, and drops their events: for catching up.
    void hurry();

    /// As predicted. Once it is `over`, this coasts on from the confirmed end.
    [[nodiscard]] const Game& game() const { return predicted_; }
    [[nodiscard]] Ticks now() const { return now_; }
    /// Those that are new with the latest step.
    [[nodiscard]] const TickEvents& events() const { return fresh_; }
    /// Whether the latest step began with a correction.
    [[nodiscard]] bool corrected() const { return corrected_; }
    [[nodiscard]] int corrections() const { return corrections_; }

    [[nodiscard]] const Runner& confirmed() const { return runner_; }
    [[nodiscard]] bool over() const { return runner_.finished() || runner_.now() >= longest_; }
    /// Of the confirmed game: at each whole second that it has reached, and at its end.
    [[nodiscard]] std::optional<std::uint64_t> hashAt(Ticks tick) const;

private:
    struct Row {
        flight::SeatControls controls{}; ///< Where not known, as last guessed.
        std::bitset<flight::maxSeats> known;
    };

    [[nodiscard]] Row& rowAt(Ticks tick) { return rows_[tick.raw % horizon.raw]; }
    [[nodiscard]] bool canConfirm() const;
    void confirm();
    void predict(Ticks tick);
    void predictAgain();

    Runner runner_;
    std::size_t seats_;
    Ticks longest_;
    std::vector<Row> rows_;
    std::vector<std::uint64_t> hashes_;

    Game predicted_;
    Ticks now_;
    bool misled_{}; ///< A guess that `predicted_` rests on has proved wrong.
    bool corrected_{};
    int corrections_{};

    EventSieve sieve_;
    TickEvents raw_;
    TickEvents fresh_;
};

} // namespace twinwake::game
