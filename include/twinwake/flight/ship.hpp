#pragma once

#include "twinwake/flight/controls.hpp"
#include "twinwake/flight/rules.hpp"

namespace twinwake::flight {

inline constexpr std::size_t maxShips = 64;

/// Names one ship for good: when its slot passes to a newcomer, the handle finds nothing.
struct Handle {
    std::uint8_t slot{};
    std::uint16_t generation{}; ///< Zero names no ship.

    constexpr explicit operator bool() const { return generation != 0; }
    constexpr bool operator==(const Handle&) const = default;

    static constexpr void fields(auto& field) {
        field("slot", &Handle::slot, {0, maxShips - 1});
        field("generation", &Handle::generation);
    }
};

enum class Life : std::uint8_t {
    Vacant,
    Flying,
    Exploding,
    Gone, ///< A seat keeps its slot, unseen, after its ship is lost.
};
constexpr auto namesOf(Life) {
    return names("vacant", "flying", "exploding", "gone");
}

inline constexpr Ticks explosionLength = beats(60);

/// What did the damage.
enum class Cause : std::uint8_t {
    Gunfire,
    Missile,
    Collision,
    Boundary,
    Flare,
    Jammer,
    Burnout,
    Crash,
    Sun,
    Burn
};
constexpr auto namesOf(Cause) {
    return names("laser", "missile", "collision", "boundary", "flare", "jammer", "burnout", "crash",
                 "sun", "burn");
}

/// Whether it is a ship's own fire, from a weapon or a wake: what provokes, and leaves salvage.
[[nodiscard]] constexpr bool isFire(Cause cause) {
    return cause == Cause::Gunfire || cause == Cause::Burn;
}

/// A turn that an ordinary ship has decided on. They all turn at one fixed rate.
struct Spin {
    static constexpr Ticks forEver{-1};

    std::int8_t way{}; ///< 1 to climb or roll right, -1 for the reverse, 0 when not turning.
    Ticks left;

    static constexpr void fields(auto& field) {
        field("way", &Spin::way, {-1, 1});
        field("left", &Spin::left, between(forEver, Ticks{INT32_MAX}));
    }
};

/// What a ship that is not in a seat can send out.
enum class Sortie : std::uint8_t { Missile, Lifeboat, Ferry, Escort };
constexpr auto namesOf(Sortie) {
    return names("missile", "lifeboat", "ferry", "escort");
}

/// What a ship that is not in a seat knows and wants.
struct Mind {
    bool thinking{};
    bool jammer{};
    int aggression{};
    int missiles{};
    std::optional<Ref<Faction>> faction;
    Roles roles;
    Handle grudge; ///< The last ship, other than a seat's, to shoot at it.
    Spin pitch;
    Spin roll;
    std::optional<Sortie> launching; ///< Decided in this tick, and done at its end.
    int ferriesSent{};
    int escortsSent{};

    static constexpr void fields(auto& field) {
        field("thinking", &Mind::thinking);
        field("jammer", &Mind::jammer);
        field("aggression", &Mind::aggression, {0, fullAggression});
        field("missiles", &Mind::missiles, {0, 32});
        field("faction", &Mind::faction);
        field("roles", &Mind::roles);
        field("grudge", &Mind::grudge);
        field("pitch", &Mind::pitch);
        field("roll", &Mind::roll);
        field("launching", &Mind::launching);
        field("ferries_sent", &Mind::ferriesSent, limits::count);
        field("escorts_sent", &Mind::escortsSent, limits::count);
    }
};

/// Distance per beat, in a quarter of a Vector's room.
using Velocity = Triple<Speed>;

[[nodiscard]] constexpr Vector travelPerBeat(const Velocity& velocity) {
    return {{velocity.x.raw}, {velocity.y.raw}, {velocity.z.raw}};
}

[[nodiscard]] constexpr Velocity operator*(const Direction& way, Speed speed) {
    return {speed * way.x, speed * way.y, speed * way.z};
}

struct Ship {
    Pose pose;
    Speed speed;
    Velocity slide; ///< What a drift adds to its speed along its nose. It dies away afterwards.
    Energy energy;
    Charge charge;
    Moves moves; ///< Those that it is making now.
    Ref<Hull> hull;
    Family family{}; ///< Its hull's, kept here because every tick asks it of every ship.
    Life life = Life::Vacant;
    std::optional<SeatIndex> seat;
    Handle handle;

    /// Breaks ties and staggers work, so that slot order decides nothing.
    std::uint32_t identity{};
    Random random;

    Mind mind;
    Handle target;
    Handle parent; ///< Whoever launched it.

    Handle riding;      ///< Whose wake it is in. Nobody's, in a lane.
    Handle partner;     ///< The last ally whose wake it rode.
    Ticks partnerUntil; ///< When that ride stops counting towards a twin.

    Ticks since; ///< The tick on which it appeared, or began to explode.
    Cause fate{};
    std::optional<SeatIndex> killer;

    [[nodiscard]] constexpr bool flying() const { return life == Life::Flying; }
    [[nodiscard]] constexpr bool is(Role role) const { return mind.roles.has(role); }
    [[nodiscard]] constexpr bool does(Move move) const { return moves.has(move); }

    static constexpr void fields(auto& field) {
        field("pose", &Ship::pose);
        field("speed", &Ship::speed, limits::speed);
        field("slide", &Ship::slide);
        field("energy", &Ship::energy);
        field("charge", &Ship::charge, limits::charge);
        field("moves", &Ship::moves);
        field("hull", &Ship::hull);
        field("family", &Ship::family);
        field("life", &Ship::life);
        field("seat", &Ship::seat, seatLimits);
        field("handle", &Ship::handle);
        field("identity", &Ship::identity);
        field("random", &Ship::random);
        field("mind", &Ship::mind);
        field("target", &Ship::target);
        field("parent", &Ship::parent);
        field("riding", &Ship::riding);
        field("partner", &Ship::partner);
        field("partner_until", &Ship::partnerUntil);
        field("since", &Ship::since);
        field("fate", &Ship::fate);
        field("killer", &Ship::killer, seatLimits);
    }
};

[[nodiscard]] constexpr Length travelPerBeat(const Ship& ship) {
    return {ship.speed.raw};
}

} // namespace twinwake::flight
