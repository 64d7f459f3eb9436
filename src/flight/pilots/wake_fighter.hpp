#pragma once

#include "pilots/errands.hpp"
#include "pilots/gunner.hpp"
#include "pilots/wakecraft.hpp"

namespace twinwake::flight {

/// How every level fights where there are wakes: it chases, rides and shoots. When it is the one
/// chased, it burns its wake or drifts round to face the hunter.
class WakeFighter {
public:
    WakeFighter(const Wakecraft& craft, Random random) : craft_{craft}, random_{random} {}

    /// Call once a beat.
    [[nodiscard]] Controls decide(const Cockpit& cockpit);

private:
    enum class Plan : std::uint8_t {
        Chase,
        Swing, ///< Drift round until the guns bear.
        Run,   ///< Show the aft shield, weave, and lay a wake for the enemy to ride.
    };

    /// Something that takes a moment to notice, and may be missed altogether.
    struct Alarm {
        std::optional<int> wait;
        int times{};

        /// Call once a beat. True from when it is noticed, for as long as it is there.
        bool heeded(bool there, int reaction, Odds noticing, Random& random);
    };

    void review(const Cockpit& cockpit, const Mark& mark);
    void weighExchange(const Tally& tally);
    [[nodiscard]] bool breaksAway(const Cockpit& cockpit, const Mark& mark);
    [[nodiscard]] bool hesitates(const Cockpit& cockpit);
    [[nodiscard]] bool shuns(const Mark& mark, Length distance) const;
    void adopt(Plan plan, int leastBeats, int mostBeats);
    [[nodiscard]] Course run(const Cockpit& cockpit, const Mark& mark);
    [[nodiscard]] Course pursue(const Cockpit& cockpit, const Mark& mark);
    [[nodiscard]] std::optional<Direction> wayToSafety(const Cockpit& cockpit);
    [[nodiscard]] Buttons defend(const Cockpit& cockpit, const Mark* mark);
    [[nodiscard]] Controls follow(const Cockpit& cockpit, Course course);

    Wakecraft craft_;
    Random random_;
    Aim aim_;
    Errands errands_;
    MissileDrill missiles_;
    Alarm fire_, mine_, rider_;
    Handle quarry_;

    Plan plan_ = Plan::Chase;
    int beatsLeft_{}; ///< Of the plan; in a chase, of patience with a turn.
    int unhunted_{};  ///< Beats for which it has run with nobody coming after it.
    bool passing_{};  ///< The quarry has been ahead, and has yet to go astern.
    int lead_{};      ///< Damage dealt less damage taken, in all.
    int exchange_{};  ///< The same of late, in sixteenths.
    bool wouldDrift_{};
    Direction escape_ = forward;
    bool hesitating_{};
    int dreaming_{};
    Controls last_;
};

} // namespace twinwake::flight
