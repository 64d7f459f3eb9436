#pragma once

#include "pilots/cockpit.hpp"

namespace twinwake::flight {

/// The tactics of traffic, flown through a seat's controls: it thinks once in eight beats, turns
/// in jerks and never leads its aim. It has no automatic hits, and its missiles need a lock.
class ClassicPilot final : public CockpitPilot {
public:
    explicit ClassicPilot(Random random) : random_{random} {}

    [[nodiscard]] std::unique_ptr<Pilot> copy() const override {
        return std::make_unique<ClassicPilot>(*this);
    }

private:
    /// A turn that has been decided on, and how much of it is still to do.
    struct Jerk {
        int way{};
        Angle left;

        /// The deflection for one beat, in which full travel turns the ship by `rate`.
        Deflection advance(Angle rate);
    };

    [[nodiscard]] Controls decide(const Cockpit& cockpit) override;
    void think(const Cockpit& cockpit, const Blip& enemy);
    void head(const Cockpit& cockpit, const Direction& way);

    Random random_;
    int untilThink_{};
    Jerk pitch_;
    Jerk roll_;
    Speed speed_;
    bool firing_{};
    bool launching_{};
};

} // namespace twinwake::flight
