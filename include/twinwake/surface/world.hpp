#pragma once

#include "twinwake/surface/craft.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {

inline constexpr std::size_t maxCraft = 2;

/// A bullet or a falling rock.
struct Projectile {
    Vector position;
    Vector velocity;
    Ticks life;
    SeatIndex owner{}; ///< Of a bullet.
};

enum class EventKind : std::uint8_t {
    LiftedOff,
    TouchedDown,
    Crashed, ///< The craft's `crash` says why.
    NewLife,
    FuelLow,
    Fired,
    Hit,      ///< `seat` was, by a bullet.
    Struck,   ///< A bullet met the land or a wreck.
    Splashed, ///< A bullet or a rock met the sea.
    Bounced,  ///< A rock did.
    Wrecked,  ///< A tree or a building was; by `seat`, or else by a rock.
    GravityRose,
};

/// Something that happened in a tick, for the game's rules, the picture and the sound to answer.
struct Event {
    EventKind kind{};
    std::optional<SeatIndex> seat;
    Vector place;
};

/// Room for every projectile to end in one tick, and for all that can befall the craft.
using Events = FixedList<Event, 128>;

/// What a game mode decides about its planet.
struct Conditions {
    bool hazards = false;  ///< A high score brings down rocks and strengthens gravity.
    bool dogfight = false; ///< Guns are made for shooting at craft, and craft can hurt each other.
    bool weaponsHeld = false;
};

/// The cells whose tree or building has been destroyed.
class Wrecks {
public:
    [[nodiscard]] constexpr bool has(Cell cell) const {
        return ((words_[cell.index() / 64] >> (cell.index() % 64)) & 1) != 0;
    }
    constexpr void add(Cell cell) {
        if (has(cell)) return;
        words_[cell.index() / 64] |= std::uint64_t{1} << (cell.index() % 64);
        digest_ = scrambled(digest_ + cell.index() + 1);
        if (latest_.full()) latest_.removeIf([oldest = latest_[0]](Cell c) { return c == oldest; });
        latest_.add(cell);
    }

    using Latest = FixedList<Cell, 12>;
    /// Oldest first.
    [[nodiscard]] constexpr const Latest& latest() const { return latest_; }

    friend constexpr void hashInto(Hasher& hasher, const Wrecks& wrecks) {
        hasher.add(wrecks.digest_);
    }

private:
    std::array<std::uint64_t, tilesRound * tilesRound / 64> words_{};
    std::uint64_t digest_{}; ///< Spares a recording from hashing the whole map every tick.
    Latest latest_;
};

inline constexpr Length usualGravity = perFrameSquared(tiles(3, 256));

/// Everything on and over one planet. A plain value: copy it to keep it.
struct World {
    Ticks tick;
    Random random;
    Conditions conditions;
    Planet planet;
    Length gravity = usualGravity;
    FixedList<Craft, maxCraft> craft; ///< In seat order.
    FixedList<Projectile, 48> bullets;
    FixedList<Projectile, 48> rocks;
    Wrecks wrecks;
};

/// Parks a new seat's craft on a pad, `aside` to the right of its centre.
Craft& addCraft(World& world, Handling handling, std::uint8_t pad = 0, Length aside = {});

/// Advances one tick: takes all controls, moves everything, then finds all that has met. Adds what
/// happened to `events`.
void step(World& world, const flight::SeatControls& controls, Events& events);

/// The gap that a craft at `place` would have to close to rest on the surface beneath it.
[[nodiscard]] Length clearanceAt(const Planet& planet, const Vector& place);

/// Whether a tree or a building is still standing in the cell.
[[nodiscard]] bool standing(const World& world, Cell cell);

/// In a dogfight, the other craft, while it is whole.
[[nodiscard]] const Craft* rivalOf(const World& world, SeatIndex seat);

/// Whether the gun has swung on to the rival, which it does when that is near and roughly ahead.
[[nodiscard]] bool lockedOn(const World& world, SeatIndex seat);

/// Where a bullet fired now would end, if it met no craft.
struct Impact {
    Vector place;
    bool wrecks{};
};
[[nodiscard]] Impact impactOfShot(const World& world, SeatIndex seat);

void hashInto(Hasher& hasher, const World& world);

} // namespace twinwake::surface
