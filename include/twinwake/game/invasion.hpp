#pragma once

#include "twinwake/game/duel.hpp"

namespace twinwake::game {

/// With the content and each tick's controls, this decides an invasion bit for bit.
struct InvasionSetup {
    std::uint64_t seed{};
    /// They fly as one team, whatever theirs say, and have no hit targets.
    Entrants entrants;
    /// With this it is a lamp defence. Without, an open invasion: no lamp, and no last wave.
    std::optional<Weather> lamp;
    bool endless{}; ///< After a win it goes on without being asked to.

    constexpr bool operator==(const InvasionSetup&) const = default;

    static constexpr void fields(auto& field) {
        field("seed", &InvasionSetup::seed);
        field("entrants", &InvasionSetup::entrants);
        field("lamp", &InvasionSetup::lamp);
        field("endless", &InvasionSetup::endless);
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
    Ticks longerWake;
    int lured{};   ///< How many of a swarm are following it now.
    int burnt{};   ///< Its kills by fire.
    int rescues{}; ///< Of others.
    int losses{};

    static constexpr void fields(auto& field) {
        field("loadout", &Defender::loadout);
        field("taken", &Defender::taken, flight::limits::count);
        field("kills", &Defender::kills, flight::limits::count);
        field("points", &Defender::points, flight::limits::count);
        field("offers", &Defender::offers);
        field("advice", &Defender::advice, {0, offerButtons.size() - 1});
        field("longer_wake", &Defender::longerWake);
        field("lured", &Defender::lured, flight::limits::count);
        field("burnt", &Defender::burnt, flight::limits::count);
        field("rescues", &Defender::rescues, flight::limits::count);
        field("losses", &Defender::losses, flight::limits::count);
    }
};

enum class InvasionPhase : std::uint8_t {
    Countdown,
    Fight,
    Cleared,
    Refit,
    Lost,
    Dawn, ///< The lamp has outlasted the last wave. Any seat may choose to stay on, or to go home.
    Home,
};
constexpr auto namesOf(InvasionPhase) {
    return names("countdown", "fight", "cleared", "refit", "lost", "dawn", "home");
}

inline constexpr std::size_t largestWave = 200;
using Wave = FixedList<Ref<Raider>, largestWave>;

/// Wave after wave, until every seat is lost at once; or at a lamp, until that is out or the crew
/// go home. It can then be stepped on, coasting.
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
    int light{}; ///< The lamp's, out of `fullLight`.
    bool held{}; ///< The lamp has seen the dawn, whatever came after.
    Marks marks; ///< The lamp, then any lifeboats, then as many drains as there is room for.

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
        field("light", &Invasion::light, lightLimits);
        field("held", &Invasion::held);
        field("marks", &Invasion::marks);
    }
};

inline constexpr Ticks waveCountdown = seconds(3);
/// With no answer by then, the crew go home.
inline constexpr Ticks dawnLasts = seconds(8);
inline constexpr flight::Button stayOn = flight::Button::FirstOffer;
inline constexpr flight::Button goHome = flight::Button::SecondOffer;

/// Whether any raider would come to a lamp's first wave.
[[nodiscard]] bool offersDefence(const Content& content);

[[nodiscard]] InvasionSetup defaultInvasion(const Content& content, std::uint64_t seed,
                                            std::size_t seats = 1);

[[nodiscard]] Invasion start(const InvasionSetup& setup, const Content& content);
void step(Invasion& invasion, const flight::SeatControls& controls, const Content& content,
          flight::Events& events);

[[nodiscard]] inline std::optional<Result> resultOf(const Invasion& invasion) {
    if (invasion.phase != InvasionPhase::Lost && invasion.phase != InvasionPhase::Home)
        return std::nullopt;
    Result result{.score = invasion.score};
    for (flight::SeatIndex seat = 0; invasion.held && seat < invasion.defenders.size(); ++seat)
        result.winners.add(seat);
    return result;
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

/// What a seat should do for the lamp. In an open invasion there is nothing to say.
[[nodiscard]] Orders ordersFor(const Invasion& invasion, flight::SeatIndex seat,
                               const Content& content);

/// Whether a seat is in its lifeboat.
[[nodiscard]] inline bool isAdrift(const Invasion& invasion, flight::SeatIndex seat) {
    return invasion.world.seats[seat].pest;
}

[[nodiscard]] inline Random pilotStream(const Invasion& invasion, flight::SeatIndex seat) {
    return pilotStream(invasion.setup.seed, invasion.setup.entrants[seat]);
}

[[nodiscard]] inline std::optional<std::string> faultIn(const InvasionSetup& setup,
                                                        const Content& content) {
    if (setup.lamp && !offersDefence(content))
        return "a lamp defence needs a raider with a habit and a weight in its first wave";
    return faultIn(setup.entrants);
}

void storeShown(auto& file, Invasion& invasion) {
    file.value(invasion.wave);
    file.value(invasion.phase);
    file.value(invasion.enemiesLeft);
    file.value(invasion.score);
    if (!invasion.setup.lamp) return;
    file.number(invasion.light, 0, fullLight);
    file.flag(invasion.held);
    for (Defender& defender : invasion.defenders)
        file.number(defender.lured, 0, flight::maxShips);
    storeShown(file, invasion.marks, invasion.defenders.size());
}

} // namespace twinwake::game
