#pragma once

// Twinwake as a library: start a duel, step it, look at it, and fly a seat with your own pilot.
//
// Seats count from 1. Later versions add members only at the end of a struct, with defaults that
// keep today's behaviour. Games share nothing, so each may have a thread of its own.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace twinwake::sim {

inline constexpr int ticksPerSecond = 120;

/// x is right, y is up and z is ahead.
struct Vector {
    double x{}, y{}, z{};
};

/// A ship, a missile, a rock or a lamp tower, in the world's frame.
struct Ship {
    std::string hull; ///< Its id, such as "coble" or "missile".
    int seat{};       ///< 0 if it has none.
    int homingOn{};   ///< For a missile, the seat that it is after; otherwise 0.
    Vector position;
    Vector side, roof, nose; ///< Unit vectors: the pilot's right, up and ahead.
    Vector velocity;         ///< Per second.
    double energy{};

    /// A place in the world as this ship's pilot sees it.
    [[nodiscard]] Vector sees(const Vector& place) const;
};

/// A seat's ship and its dials.
struct Seat {
    Ship ship;
    int team{};
    bool flying{};
    double frontShield{}, aftShield{};
    double heat{};  ///< From 0 to 1.
    double speed{}; ///< As a share of the ship's top speed.
    int missiles{};
    bool locked{}; ///< Whether a missile is armed and has a target.
    int hits{};
    double charge{}; ///< From 0 to 100. A burn needs it all.
};

/// What a pilot holds for one tick. Each axis is from -1 to 1, and anything beyond is held there.
struct Controls {
    double roll{};     ///< Positive is right.
    double pitch{};    ///< Positive is climb.
    double throttle{}; ///< Positive is faster.
    bool fire{};
    bool missile{}; ///< One press arms a missile; another, once it has locked, launches it.
    bool jammer{};
    bool rearView{}; ///< While it is held, the rear weapon fires instead of the front.
    double yaw{};    ///< Positive is right. This and the rest do nothing under the classic rules.
    bool boost{};
    bool drift{};
    bool burn{};
    bool simpleSteering{}; ///< `roll` turns the nose sideways, as `pitch` does up and down.
};

class Game;

/// Is asked once a tick, while its seat is flying and the game is not over.
using Pilot = std::function<Controls(const Game& game, int seat)>;

struct Entrant {
    Pilot pilot;                      ///< Your own. Without one, `computer` flies.
    std::string computer = "veteran"; ///< Or idle, turret, classic, rookie, expert, ace or 1 to 10.
    std::string hull;   ///< The id of one that duels offer. Empty for the default: "coble".
    std::string weapon; ///< Likewise: "bolt".
    int team = 0;       ///< From 1 to 4. With 0, it is the seat's own number.
};

struct Setup {
    std::uint64_t seed = 1;
    std::vector<Entrant> entrants = {{}, {}}; ///< Two to four, in seat order.
    std::string rules = "standard";           ///< Or "classic", or the path of a rules file.
    std::string arena;                        ///< Its id. Empty for the default: "roads".
    /// Loaded after the game's own: each a folder, or the id of a pack that is built in.
    std::vector<std::string> packs;
    std::string rulesText; ///< The text of a rules file, which changes `rules` further.
};

struct Outcome {
    int winningTeam{}; ///< 0 for a draw.
    std::string cause; ///< laser, missile, collision, boundary or time.
};

/// One round of a duel. The same set-up and controls give the same game on any machine.
class Game {
public:
    /// Throws std::invalid_argument for a set-up that cannot be played, saying why.
    explicit Game(const Setup& setup = {});
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Advances one tick, unless the game is over. If a pilot throws, no tick is taken.
    void step();
    /// Steps to the end, which a time limit ensures.
    Outcome play();

    [[nodiscard]] int tick() const;
    /// Nothing until the game is over.
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// Of the whole state, as `twinwake-sim duel` prints it.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] int seatCount() const;
    /// Throws std::out_of_range.
    [[nodiscard]] Seat seat(int number) const;
    /// Everything in flight.
    [[nodiscard]] std::vector<Ship> ships() const;
    /// The radius, about the origin, beyond which a ship's energy drains.
    [[nodiscard]] std::optional<double> boundary() const;

private:
    struct Inside;
    std::unique_ptr<Inside> inside_;
};

} // namespace twinwake::sim
