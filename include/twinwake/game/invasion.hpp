#pragma once

#include "twinwake/game/duel.hpp"

namespace twinwake::game {

/// With the content and each tick's controls, this decides an invasion bit for bit.
struct InvasionSetup {
    std::uint64_t seed{};
    /// They fly as one team, whatever theirs say, and have no hit targets.
    Entrants entrants;

    constexpr bool operator==(const InvasionSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &InvasionSetup::seed);
        field("entrants", &InvasionSetup::entrants);
    }
};

/// Between waves, each takes the offer in its place.
inline constexpr std::array offerButtons{flight::Button::FirstOffer, flight::Button::SecondOffer,
                                         flight::Button::ThirdOffer};
using Offers = FixedList<Ref<Upgrade>, offerButtons.size()>;

/// What a seat carries from wave to wave.
struct Defender {
    flight::Loadout loadout;
    PerRow<Upgrade, int, Upgrade::mostRows> taken; ///< How many times.
    int kills{};
    int points{};
    Offers offers;         ///< Empty unless it has yet to choose.
    std::uint8_t advice{}; ///< The place of the offer that a computer pilot takes.

    static constexpr void fields(auto& field) {
        field("loadout", &Defender::loadout);
        field("taken", &Defender::taken, flight::limits::count);
        field("kills", &Defender::kills, flight::limits::count);
        field("points", &Defender::points, flight::limits::count);
        field("offers", &Defender::offers);
        field("advice", &Defender::advice, {0, offerButtons.size() - 1});
    }
};

enum class InvasionPhase : std::uint8_t { Countdown, Fight, Cleared, Refit, Lost };
constexpr auto namesOf(InvasionPhase) {
    return names("countdown", "fight", "cleared", "refit", "lost");
}

inline constexpr std::size_t largestWave = 200;
using Wave = FixedList<Ref<Raider>, largestWave>;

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
    int enemiesLeft{}; ///< Flying or yet to arrive. What they launch does not count.
    int score{};

    [[nodiscard]] constexpr Ticks inPhase() const { return world.tick - phaseBegan; }

    static constexpr void fields(auto& field) {
        field("setup", &Invasion::setup);
        field("world", &Invasion::world);
        field("defenders", &Invasion::defenders);
        field("wave", &Invasion::wave, flight::limits::count);
        field("phase", &Invasion::phase);
        field("phase_began", &Invasion::phaseBegan);
        field("attackers", &Invasion::attackers);
        field("arrived", &Invasion::arrived, {0, largestWave});
        field("enemies_left", &Invasion::enemiesLeft, {0, largestWave});
        field("score", &Invasion::score, flight::limits::count);
    }
};

inline constexpr Ticks waveCountdown = seconds(3);

[[nodiscard]] InvasionSetup defaultInvasion(const Content& content, std::uint64_t seed,
                                            std::size_t seats = 1);

[[nodiscard]] Invasion start(const InvasionSetup& setup, const Content& content);
void step(Invasion& invasion, const flight::SeatControls& controls, const Content& content,
          flight::Events& events);

[[nodiscard]] inline std::optional<Result> resultOf(const Invasion& invasion) {
    if (invasion.phase != InvasionPhase::Lost) return std::nullopt;
    return Result{.score = invasion.score};
}

[[nodiscard]] inline std::optional<Progress> progressOf(const Invasion& invasion) {
    return Progress{invasion.score, invasion.wave};
}

/// The ships of a wave, for so many seats.
[[nodiscard]] Wave waveOf(int number, const InvasionSetup& setup, const Content& content);

/// The points for clearing a wave, and for taking the bonus instead of an upgrade after it.
[[nodiscard]] constexpr int waveBonus(int wave) {
    return 100 * wave;
}

/// Presses the button for the offer that a computer pilot would take.
void answerFor(const Invasion& invasion, flight::SeatIndex seat, flight::Controls& controls);

[[nodiscard]] inline Random pilotStream(const Invasion& invasion, flight::SeatIndex seat) {
    return pilotStream(invasion.setup.seed, invasion.setup.entrants[seat]);
}

[[nodiscard]] inline std::optional<std::string> faultIn(const InvasionSetup& setup,
                                                        const Content& /*content*/) {
    return faultIn(setup.entrants);
}

void storeShown(auto& file, Invasion& invasion) {
    file.value(invasion.wave);
    file.value(invasion.phase);
    file.value(invasion.enemiesLeft);
    file.value(invasion.score);
}

} // namespace twinwake::game
