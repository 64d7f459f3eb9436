#pragma once

#include "twinwake/surface/rules.hpp"

namespace twinwake::surface {

inline constexpr std::size_t maxCraft = flight::maxSeats;

/// A bullet, or a rock, which is anything that is dropped or lobbed at a craft.
struct Projectile {
    Vector position;
    Vector velocity;
    Ticks life;
    SeatIndex owner{}; ///< Of a bullet.

    static constexpr void fields(auto& field) {
        field("position", &Projectile::position, anyPlace);
        field("velocity", &Projectile::velocity, anyVelocity);
        field("life", &Projectile::life, between(Ticks{}, seconds(60)));
        field("owner", &Projectile::owner, {0, maxCraft - 1});
    }
};

using Projectiles = FixedList<Projectile, 96>;

/// People on a raft, who can be found for as long as their lamp burns.
struct Call {
    Vector place;
    int people{};
    Ticks light;

    static constexpr void fields(auto& field) {
        field("place", &Call::place, anyPlace);
        field("people", &Call::people, {0, mostPeople});
        field("light", &Call::light, between(Ticks{}, seconds(3'600)));
    }
};

enum class EventKind : std::uint8_t {
    LiftedOff,
    TouchedDown,
    Crashed, ///< The craft's `crash` says why.
    NewLife,
    FuelLow,
    Fired,
    Hit,      ///< `seat` was, by a bullet or by its rival.
    Struck,   ///< A bullet met the land or a wreck.
    Splashed, ///< A bullet or a rock met the sea.
    Bounced,  ///< A rock did, or `seat` off another in a race.
    Wrecked,  ///< Scenery was; by `seat`, or else by a rock.
    GravityRose,
    Lobbed, ///< A lookout did, from `place`.
    Downed, ///< `seat` has been given a rival's crash.
    Rounded,
    Boosted,
    Called,
    Winched,     ///< One person was.
    BroughtHome, ///< All who were aboard.
    LampOut,     ///< On a raft that still had people on it.
};
constexpr auto namesOf(EventKind) {
    return names("lifted_off", "touched_down", "crashed", "new_life", "fuel_low", "fired", "hit",
                 "struck", "splashed", "bounced", "wrecked", "gravity_rose", "lobbed", "downed",
                 "rounded", "boosted", "called", "winched", "brought_home", "lamp_out");
}

/// Something that happened in a tick, for the game's rules, the picture and the sound to answer.
struct Event {
    EventKind kind{};
    std::optional<SeatIndex> seat;
    Vector place;

    static constexpr void fields(auto& field) {
        field("kind", &Event::kind);
        field("seat", &Event::seat, {0, maxCraft - 1});
        field("place", &Event::place, anyPlace);
    }
};

/// Room for every projectile to end in one tick, and for all that can befall the craft.
using Events = FixedList<Event, 256>;

/// What a game mode decides about its planet.
struct Conditions {
    bool hazards = false;  ///< The dangers of the score game.
    bool dogfight = false; ///< Guns are made for shooting at craft, and craft can hurt each other.
    bool weaponsHeld = false;
    bool racing = false;  ///< Craft leave wakes, boost on the trigger and jostle each other.
    bool rescue = false;  ///< Craft have winches, and lookouts throw at those that have used them.
    bool returns = false; ///< A crash costs no life.

    static constexpr void fields(auto& field) {
        field("hazards", &Conditions::hazards);
        field("dogfight", &Conditions::dogfight);
        field("weapons_held", &Conditions::weaponsHeld);
        field("racing", &Conditions::racing);
        field("rescue", &Conditions::rescue);
        field("returns", &Conditions::returns);
    }
};

/// The cells whose scenery has been destroyed. When there is no room for another, the
/// oldest has been rebuilt.
struct Wrecks {
    FixedList<Cell, 1'024> cells; ///< Oldest first.

    [[nodiscard]] constexpr bool has(Cell cell) const {
        return std::ranges::find(cells, cell) != cells.end();
    }
    constexpr void add(Cell cell) {
        if (has(cell)) return;
        if (cells.full()) cells.removeIf([oldest = cells[0]](Cell c) { return c == oldest; });
        cells.add(cell);
    }

    static constexpr void fields(auto& field) { field("cells", &Wrecks::cells); }
};

/// Everything on and over one planet. A plain value: copy it to keep it.
struct World {
    Ticks tick;
    Random random;
    Conditions conditions;
    Planet planet;
    Length gravity;                   ///< What it adds to a velocity in a tick.
    FixedList<Craft, maxCraft> craft; ///< In seat order.
    Projectiles bullets;
    Projectiles rocks;
    Wrecks wrecks;
    FixedList<Vector, mostBuoys> course; ///< A lap starts and ends at the first.
    FixedList<Call, 16> calls;

    static constexpr void fields(auto& field) {
        field("tick", &World::tick, {0, INT32_MAX});
        field("random", &World::random);
        field("conditions", &World::conditions);
        field("planet", &World::planet);
        field("gravity", &World::gravity, between(Length{}, tile));
        field("craft", &World::craft);
        field("bullets", &World::bullets);
        field("rocks", &World::rocks);
        field("wrecks", &World::wrecks);
        field("course", &World::course, anyPlace);
        field("calls", &World::calls);
    }
};

/// A planet with nobody on it yet.
[[nodiscard]] World worldOver(const Planet& planet, const Rules& rules, Random random = {},
                              Conditions conditions = {});

/// Parks a new seat's craft on a pad, `offset` from its centre.
Craft& addCraft(World& world, const Rules& rules, Handling handling, std::uint8_t pad = 0,
                const Vector& offset = {});

/// Advances one tick: takes all controls, moves everything, then finds all that has met. Adds what
/// happened to `events`.
void step(World& world, const flight::SeatControls& controls, const Rules& rules, Events& events);

/// The gap that a craft at `place` would have to close to rest on the surface beneath it.
[[nodiscard]] Length clearanceAt(const Planet& planet, const Vector& place);

/// Whether any scenery is still standing in the cell.
[[nodiscard]] bool standing(const World& world, Cell cell);
/// What wrecking that would score: nothing if there is none, and less if it should be spared.
[[nodiscard]] int pointsAt(const World& world, Cell cell, const Rules& rules);

/// In a dogfight, the nearest other craft that is whole.
[[nodiscard]] const Craft* rivalOf(const World& world, SeatIndex seat);

/// The rival that the gun has swung on to: the nearest of those that are near and roughly ahead.
[[nodiscard]] const Craft* lockOf(const World& world, SeatIndex seat, const Rules& rules);

/// The buoy that a craft must round next, or the one that is `further` on from that.
[[nodiscard]] const Vector& nextBuoy(const World& world, const Craft& craft, int further = 0);

enum class Miss : std::uint8_t { TooHigh, Passed };
/// Why a craft that is at its next buoy has not rounded it.
[[nodiscard]] std::optional<Miss> missOf(const World& world, const Craft& craft,
                                         const RaceRules& rules);

/// A boost cannot be started on less.
inline constexpr Ratio leastBoost = Ratio::of(1, 4);

/// Sets people adrift on the land or sea beneath `place`.
void addCall(World& world, const Vector& place, int people, const Rules& rules, Events& events);
/// The raft that a craft is winching from: it has room, and is low and slow over it.
[[nodiscard]] std::optional<std::size_t> callUnder(const World& world, const Craft& craft,
                                                   const Rules& rules);

/// Where a bullet fired now would end, if it met no craft.
struct Impact {
    Vector place;
    int points{}; ///< For what it would wreck.
};
[[nodiscard]] Impact impactOfShot(const World& world, SeatIndex seat, const Rules& rules);

} // namespace twinwake::surface
