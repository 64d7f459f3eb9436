#pragma once

#include "support/range.hpp"
#include "twinwake/flight/pilot.hpp"

namespace twinwake::test {

/// A firing range with a computer pilot in the first seat, at the origin.
struct Flown : Range {
    std::unique_ptr<flight::Pilot> pilot;

    Flown(flight::PilotKind kind, const game::Content& content, std::uint64_t seed = 1)
        : Range{content}, pilot{makePilot(kind, Random::stream(seed))} {
        seat();
    }

    [[nodiscard]] flight::Ship& own() { return world.shipOf(0); }

    /// Flies until `done` says so, and says whether it did.
    template <class Done>
    bool flyUntil(Ticks limit, Done done) {
        for (Ticks flown; flown < limit; flown += oneTick) {
            controls[0] = pilot->fly(world, 0, rules);
            run(oneTick);
            if (done()) return true;
        }
        return false;
    }

    void fly(Ticks length) {
        flyUntil(length, [] { return false; });
    }

    /// A missile on its way to the pilot.
    void incoming(const Vector& from) {
        flight::Ship& missile = ship("missile", from, directionOf(-from));
        missile.target = own().handle;
    }
};

} // namespace twinwake::test
