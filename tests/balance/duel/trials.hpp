#pragma once

#include "twinwake/game/duel.hpp"

#include <functional>
#include <string>
#include <vector>

namespace twinwake::test {

inline constexpr std::uint8_t noAimHelp = 0;
inline constexpr std::uint8_t usualAimHelp = 60;

/// One side of a round: a computer pilot, and perhaps a habit that changes what it asks for.
struct Side {
    using Habit =
        std::function<flight::Controls(flight::Controls, const flight::World&, flight::SeatIndex)>;

    flight::PilotKind pilot{};
    flight::Loadout loadout;
    Habit habit;
    std::string name;
};

enum class Camera : std::uint8_t { Chase, Cockpit };

struct Round {
    std::optional<int> winner; ///< 0 or 1.
    game::Ending ending{};
    Ticks length;                 ///< Without the countdown.
    std::array<Ticks, 2> blind{}; ///< Of that, while neither had the other in view, by each Camera.
    std::optional<Ticks> firstHit;
    std::array<flight::Tally, 2> tallies;
};
using Rounds = std::vector<Round>;

/// Measures duels, on a run of seeds that is never used twice.
class Trials {
public:
    Trials(const game::Content& content, std::uint64_t firstSeed)
        : arena{content.arena.duel.arena}, content_{content}, seed_{firstSeed} {}

    Ref<game::Arena> arena;
    bool edge = true; ///< Without one, space is as open as a scenario's.
    Ticks limit = seconds(3'600);

    [[nodiscard]] Side side(flight::PilotKind pilot) const;
    [[nodiscard]] Rounds play(const Side& first, const Side& second, int games);
    /// The per cent that each wins, when every pair plays `games`.
    [[nodiscard]] std::vector<double> league(const std::vector<Side>& sides, int games);

    [[nodiscard]] std::vector<Side> everyHull(flight::PilotKind pilot) const;
    [[nodiscard]] std::vector<Side> everyWeapon(flight::PilotKind pilot) const;
    /// Nothing held, each control held, and each pair of them, under both steerings.
    [[nodiscard]] std::vector<Side> heldControls() const;
    /// Running away, sitting still and hugging the edge, with and without the wake's moves.
    [[nodiscard]] std::vector<Side> shirkers() const;

    /// Four keys towards the lead point, a fifth of a second late, and the trigger. Nothing else.
    [[nodiscard]] Side newcomer(std::uint8_t aimHelp) const;
    [[nodiscard]] Side aceWithout(flight::Move move) const;
    /// An ace who flies and uses the wake, but fires nothing.
    [[nodiscard]] Side aceUnarmed() const;

private:
    [[nodiscard]] Round playOne(const Side& first, const Side& second);

    const game::Content& content_;
    std::uint64_t seed_;
};

/// By the first side.
[[nodiscard]] double percentWon(const Rounds& rounds);
[[nodiscard]] double percentBlind(const Rounds& rounds, Camera camera);
[[nodiscard]] double medianSeconds(Rounds rounds);
[[nodiscard]] double medianSecondsToFirstHit(Rounds rounds);
/// The rounds that the second side had not won when they ended.
[[nodiscard]] int survivals(const Rounds& rounds);

} // namespace twinwake::test
