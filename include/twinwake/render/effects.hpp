#pragma once

#include "twinwake/flight/world.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/render/flashing.hpp"
#include "twinwake/render/particles.hpp"
#include "twinwake/render/trail.hpp"

namespace twinwake::render {

/// What the picture remembers of one ship.
struct ShipEffects {
    flight::Handle handle;
    Pose latest;
    glm::vec3 moved{};   ///< In the latest tick.
    glm::mat3 axes{1};   ///< Of `latest`.
    glm::mat3 turned{0}; ///< What the latest tick added to them.
    glm::mat3 chase{1};  ///< Axes that trail the ship's, for a camera that follows it.
    glm::mat3 chaseTurned{0};
    /// From where it is to where it was thought to be, before a correction. Both die away.
    glm::vec3 misplaced{};
    glm::mat3 misturned{0};
    bool corrected{}; ///< Whether either is worth adding.

    Fade beam;
    glm::vec3 beamEnd{}; ///< In the ship's own frame.
    flight::WeaponStyle style{};

    Fade struck;
    glm::vec3 struckFrom{}; ///< A unit vector in the world's frame.
    bool shielded{};

    float boost{}; ///< Eases to 1 during a boost, and back.
    float ride{};  ///< The same while it rides a wake.
    float shake{}; ///< Up to 1, from a blow, a blast nearby or its own burn. It dies away.
};

/// How far a seat's ship leans into its turn, which is only for show.
[[nodiscard]] glm::mat3 bankOf(const flight::Seat& seat);

/// What the picture remembers of one seat.
struct SeatEffects {
    Label message;
    Fade messageTime;
    Fade hitMarker;
    Fade killMarker;
    Fade flare;
    Fade damage;
    glm::vec3 damageFrom{}; ///< A unit vector in the world's frame.
    flight::Shield damagedShield{};
    bool hullDamaged{};
};

/// What the picture adds to the state: motion between ticks, beams, flashes, messages and
/// particles. It watches the world and never touches it.
class Effects {
public:
    Effects();

    /// Call after every tick, with that tick's events. Wrecks break up into pieces of `meshes`.
    void observe(const flight::World& world, std::span<const flight::Event> events,
                 const flight::Rules& rules, const model::Library& meshes);
    /// Online: the next tick to be observed follows from a past that has been corrected. Ships are
    /// eased to where they really are.
    void expectCorrection() { correcting_ = true; }
    /// Replaces a seat's message line. Refusals, locks and low energy say themselves.
    void say(flight::SeatIndex seat, std::string_view text, Ticks length = seconds(2));
    /// Forgets everything: for a new round, a jump, or a seek in a replay.
    void reset();

    /// Ticks observed since the last reset.
    [[nodiscard]] Ticks clock() const { return clock_; }
    /// Null unless the ship was last observed just where it is now.
    [[nodiscard]] const ShipEffects* of(const flight::Ship& ship) const {
        const ShipEffects& shown = ships_[ship.handle.slot];
        const bool current =
            shown.handle == ship.handle && shown.latest.position == ship.pose.position;
        return current ? &shown : nullptr;
    }
    [[nodiscard]] const SeatEffects& of(flight::SeatIndex seat) const { return seats_[seat]; }
    /// It outlasts its ship, until the slot is taken again.
    [[nodiscard]] const Trail* trailOf(flight::Handle ship) const {
        return ships_[ship.slot].handle == ship ? &trails_[ship.slot] : nullptr;
    }
    [[nodiscard]] const Particles& particles() const { return particles_; }

private:
    void track(const flight::Ship& ship, const flight::World& world, const model::Library& meshes);
    void note(const flight::Event& event, const flight::World& world, const flight::Rules& rules,
              const model::Library& meshes);
    void noteShot(const flight::Event& event, const flight::World& world,
                  const flight::Rules& rules);
    void notePrize(const flight::Event& event);
    void noteHit(const flight::Event& event);
    void noteKill(const flight::Event& event, const model::Library& meshes);

    Ticks clock_;
    bool correcting_{};
    std::vector<ShipEffects> ships_; ///< By slot.
    std::vector<Trail> trails_;      ///< The same.
    Ticks untilFireball_;            ///< Wrecks that come thick and fast do not each flash.
    std::array<SeatEffects, flight::maxSeats> seats_;
    Particles particles_;
};

} // namespace twinwake::render
