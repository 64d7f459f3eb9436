#pragma once

#include "twinwake/game/duel.hpp"

namespace twinwake::game {

/// With the rules and each tick's controls, this decides an invasion bit for bit.
struct InvasionSetup {
    std::uint64_t seed{};
    /// They fly as one team, whatever theirs say, and have no hit targets.
    Entrants entrants;

    constexpr bool operator==(const InvasionSetup&) const = default;
};

/// Recordings store these by position: add new ones at the end.
enum class Upgrade : std::uint8_t {
    BeamLaser,
    MilitaryLaser,
    MiningLaser,
    EnergyUnit,
    Cooler,
    ShieldBooster,
    Missiles,
    EnergyBomb,
    Bonus,
};
constexpr auto namesOf(Upgrade) {
    return names("beam_laser", "military_laser", "mining_laser", "energy_unit", "cooler",
                 "shield_booster", "missiles", "energy_bomb", "bonus");
}

/// Between waves, each takes the offer in its place.
inline constexpr std::array offerButtons{flight::Button::FirstOffer, flight::Button::SecondOffer,
                                         flight::Button::ThirdOffer};
using Offers = FixedList<Upgrade, offerButtons.size()>;

inline constexpr int mostOfOneUpgrade = 3;

/// What a seat carries from wave to wave.
struct Defender {
    flight::Loadout loadout;
    int coolers{};
    int boosters{};
    int kills{};
    int points{};
    Offers offers; ///< Empty unless it has yet to choose.
};

enum class InvasionPhase : std::uint8_t { Countdown, Fight, Cleared, Refit, Lost };
constexpr auto namesOf(InvasionPhase) {
    return names("countdown", "fight", "cleared", "refit", "lost");
}

inline constexpr std::size_t largestWave = 200;
using Wave = FixedList<flight::ShipType, largestWave>;

/// Wave after wave, until every seat is lost at once. It can then be stepped on, coasting.
struct Invasion {
    static constexpr std::string_view modeName = "invasion";

    InvasionSetup setup;
    flight::World world;
    FixedList<Defender, flight::maxSeats> defenders; ///< In seat order.
    int wave{};                                      ///< From 1.
    InvasionPhase phase{};
    Ticks phaseBegan;
    Wave attackers; ///< This wave's, in order of arrival.
    int arrived{};
    int enemiesLeft{}; ///< Flying or yet to arrive. Thargons do not count.
    int score{};

    [[nodiscard]] constexpr Ticks inPhase() const { return world.tick - phaseBegan; }
};

inline constexpr Ticks waveCountdown = seconds(3);

[[nodiscard]] InvasionSetup defaultInvasion(std::uint64_t seed, std::size_t seats = 1);

[[nodiscard]] Invasion start(const InvasionSetup& setup, const Rules& rules);
void step(Invasion& invasion, const flight::SeatControls& controls, const Rules& rules,
          flight::Events& events);

[[nodiscard]] inline std::optional<Result> resultOf(const Invasion& invasion) {
    if (invasion.phase != InvasionPhase::Lost) return std::nullopt;
    return Result{.score = invasion.score};
}

/// The ships of a wave, for so many seats.
[[nodiscard]] Wave waveOf(int number, const InvasionSetup& setup, const InvasionRules& rules);

/// The points for clearing a wave, and for taking the bonus instead of an upgrade after it.
[[nodiscard]] constexpr int waveBonus(int wave) {
    return 100 * wave;
}

/// Which of its offers a computer pilot takes, if it has any.
[[nodiscard]] std::optional<std::size_t> computerChoice(const Defender& defender);

void hashInto(Hasher& hasher, const Invasion& invasion);

void storeSetup(auto& file, InvasionSetup& setup) {
    file.bits(setup.seed);
    storeEntrants(file, setup.entrants);
}

void storeShown(auto& file, Invasion& invasion) {
    file.number(invasion.wave, 1, longestRecording.raw);
    file.choice(invasion.phase);
    file.number(invasion.enemiesLeft, 0, largestWave);
    file.number(invasion.score, 0, INT32_MAX);
}

} // namespace twinwake::game
