#pragma once

#include "twinwake/flight/pilot.hpp"

#include <span>

namespace twinwake::flight {

enum class Standing : std::uint8_t {
    Enemy,
    Incoming,  ///< A missile that is homing on this seat.
    Bystander, ///< Not to be shot: a team-mate, a trader, a station.
    Debris,
};

/// Something in view or on the bearing ring.
struct Blip {
    Handle handle;
    Length radius; ///< Of a body, that of its nearest part, which is what `offset` is to.
    bool solid{};
    std::optional<Direction> upright; ///< The axis of a body too tall to climb over.
    Standing standing{};
    bool seated{};
    bool slight{};  ///< A pest, or a ship in shelter: not worth a fight while there is another.
    bool sitting{}; ///< A seat that is hardly under way.
    std::uint32_t identity{}; ///< Only to settle ties, so that slot order decides nothing.
    Vector offset;            ///< From the pilot's own ship.
    Length distance;
    Vector velocity; ///< Per beat, judged from how far it has moved since the last look.
};
using Blips = FixedList<Blip, maxShips>;

/// All that a computer pilot decides from: its own dials, and what it can see. Of other ships it
/// learns only what and where they are, never their attitude, shields, controls or intentions.
struct Cockpit {
    const Ship& ship;
    const Seat& seat;
    const Rules& rules;
    const Blips& blips;
    std::optional<Length> boundary;
    bool weaponsHeld{};
    bool jammerRunning{}; ///< Anyone's.
    bool jammerReady{};
    bool jammed{};
    bool ridden{}; ///< An enemy is in its wake.
    bool burnReady{};
    /// The way to the middle of a wake that is about to burn, or burning, if that is close by.
    std::optional<Vector> fire;
    std::span<const Shot> shots;
    const Goal& goal;

    [[nodiscard]] const Handling& handling() const { return rules.hulls[ship.hull].seat; }
    [[nodiscard]] const Orientation& frame() const { return ship.pose.orientation; }
    [[nodiscard]] const Weapon& mainWeapon() const;
    /// The speed at which the ship turns best.
    [[nodiscard]] Speed corneringSpeed() const {
        return handling().topSpeed * rules.agility.bestSpeed;
    }
    /// Whether it turns nearly as well at a standstill.
    [[nodiscard]] bool canPivot() const { return rules.agility.atRest > Ratio::of(3, 4); }
    [[nodiscard]] const Blip* find(Handle handle) const;
    /// The nearest of a kind, though `favourite` and one that is sitting count as nearer.
    [[nodiscard]] const Blip* nearest(Standing standing, Handle favourite = {}) const;
    /// The enemy that its goal names, or else the nearest.
    [[nodiscard]] const Blip* quarry(Handle favourite) const;
};

/// A pilot that looks round and decides once a beat, and holds its controls in between.
class CockpitPilot : public Pilot {
public:
    [[nodiscard]] Controls fly(const World& world, SeatIndex seat, const Rules& rules) final;

private:
    struct Sighting {
        Handle handle;
        Vector position;
    };

    [[nodiscard]] virtual Controls decide(const Cockpit& cockpit) = 0;
    void scan(const World& world, SeatIndex seat, const Rules& rules);

    std::array<Sighting, maxShips> lastSeen_{};
    Blips blips_;
    Controls held_;
    Ticks untilNextLook_;
};

} // namespace twinwake::flight
