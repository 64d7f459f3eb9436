#pragma once

#include "support/content.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/navigation.hpp"

#include <functional>

namespace twinwake::test {

/// A new commander, with these outfits as well.
[[nodiscard]] game::Commander skipper(std::initializer_list<std::string_view> outfits = {},
                                      const game::Content& content = standard());

/// A career in harbour.
struct Mooring {
    const game::Content& content;
    game::Career career;
    std::vector<game::News> news;

    explicit Mooring(const game::Commander& commander = skipper(), std::uint64_t seed = 1,
                     const game::Content& playedWith = standard());

    [[nodiscard]] game::Commander& commander() { return career.commander; }

    game::WhyNot order(const game::CareerCommand& command);
    /// The sentence with which it is refused, or "done".
    std::string reply(const game::CareerCommand& command);

    template <class Story>
    [[nodiscard]] std::vector<Story> heard() const {
        std::vector<Story> stories;
        for (const game::News& item : news)
            if (const auto* story = std::get_if<Story>(&item.story)) stories.push_back(*story);
        return stories;
    }
};

/// A career just after its launch, with controls held and all its news kept.
struct Sortie : Mooring {
    flight::SeatControls controls{};
    bool quiet = true; ///< Nobody turns up.

    explicit Sortie(const game::Commander& commander = skipper(), std::uint64_t seed = 1,
                    const game::Content& playedWith = standard());

    [[nodiscard]] flight::Ship& own(flight::SeatIndex seat = 0) {
        return career.world.shipOf(seat);
    }
    [[nodiscard]] flight::Ship& tower();

    void run(Ticks length);
    /// Gives how long it took; `limit` if it never came about.
    Ticks runUntil(const std::function<bool()>& done, Ticks limit = seconds(900));
    Ticks runUntilDown();

    /// Jumps to a system wherever it is, for nothing, and goes on past any false lamp.
    void arriveAt(galaxy::SystemId system);
    /// Docks at once, wherever the ship is.
    void dock();
    /// A motionless ship at (right, up, ahead) of the commander.
    flight::Ship& place(std::string_view hull, const Vector& seen);
    /// Puts a seat at `seen` from the harbour's mouth, its nose so far off the way in.
    void lineUp(const Vector& seen, Angle heading, int speed, flight::SeatIndex seat = 0);
    /// Has the commander's weapon destroy a ship.
    void shootDown(const flight::Ship& ship);
};

/// Whether a command was refused, and for this reason.
template <class Reason>
[[nodiscard]] bool refusedAs(const game::WhyNot& refusal) {
    return refusal && std::holds_alternative<Reason>(*refusal);
}

/// The jump from a chart's start to the nearest other system.
[[nodiscard]] galaxy::Jump firstJump(const game::Content& content = standard());

} // namespace twinwake::test
