#pragma once

// Twinwake as a library: start a game of any mode, step it, look at it, copy it, record it, and fly
// a seat with your own pilot.
//
// Seats count from 1. Later versions add members only at the end of a struct, with defaults that
// keep today's behaviour. Games share nothing, so each may have a thread of its own.

#include <cstdint>
#include <functional>
#include <map>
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
    /// Between waves: which of `Sight::offers` to take, from 1. With 0, it is chosen for you.
    int offer{};
    double leanRight{}; ///< This and the rest are for a lander, over a planet.
    double leanAhead{};
    bool thrust{};
    bool hover{};
};

// What a seat's pilot can see in space. Every place, velocity and direction below is in the frame
// of that pilot's own ship, and every share is from 0 to 1.

/// Rises only if a member of a sight changes its meaning. New members may come without that.
inline constexpr int sightVersion = 1;

/// Another ship, a missile, a rock or a lamp tower.
struct Contact {
    int id{}; ///< The same for as long as it flies.
    std::string hull;
    std::string kind; ///< fighter, freighter, shuttle, swarm, missile, station, cargo or rock.
    int seat{};       ///< 0 if it has none.
    bool enemy{};
    Vector position;
    Vector velocity; ///< Its own, per second: yours is not taken off.
    Vector nose;
    Vector lead; ///< Where to aim to hit it, as the sights' marker shows.
    double radius{};
    double condition{}; ///< The share of its energy and weaker shield that is left.
    bool afterYou{};    ///< A missile that is homing on you, or a ship that is riding your wake.
};

struct Shot {
    Vector position;
    Vector velocity;
    bool mine{}; ///< It lies still, and bursts when a ship comes near.
};

/// The part of another's wake, or of a lane, that is nearest to you.
struct Wake {
    int seat{};
    Vector position;
    Vector along;   ///< The way that it was laid.
    bool burning{}; ///< Alight, or giving its warning.
};

/// Something that is played for.
struct Mark {
    std::string kind; ///< lantern, gate, cargo, harbour, lamp, great_lamp, drain or lifeboat.
    Vector position;
    Vector facing;
    double reach{};
    int holder{}; ///< A seat, or 0.
    double progress{};
};

/// A pilot's own ship and dials.
struct Dials {
    std::string hull, weapon;
    bool flying{};
    Vector velocity;
    double speed{}; ///< As a share of the top speed. A boost takes it above 1.
    double frontShield{}, aftShield{}, energy{}, heat{}, charge{};
    int missiles{};
    bool locked{}, riding{}, boosting{}, drifting{};
    double range{}; ///< Of the weapon. 0 if it has no limit.
};

struct Sight {
    int tick{};
    std::string mode;
    int seat{};
    int team{};
    bool weaponsFree{};
    std::optional<double> secondsLeft; ///< If it is played to a clock.
    std::vector<int> scores;           ///< By seat: its side's.
    std::string orders;                ///< The line that a person is shown.
    std::optional<Vector> goal;        ///< The place that those are about.
    Vector centre;                     ///< Of the arena.
    std::optional<double> boundary;    ///< Its radius.
    Dials own;
    std::vector<Contact> ships; ///< Nearest first. Beyond 8,192, only seats and enemies.
    std::vector<Shot> shots;    ///< Other seats'.
    std::vector<Wake> wakes;    ///< Within 4,000.
    std::vector<Mark> marks;
    std::vector<std::string> offers; ///< The ids of the upgrades that you can choose from now.
};

/// A seat's craft over a planet, in the planet's frame: y is the height above the sea.
struct Lander {
    std::string phase;
    Vector position;
    Vector velocity;          ///< Per second.
    double heading{}, tilt{}; ///< In radians.
    double fuel{};
    int lives{};
    int score{};
    int tally{}; ///< Rivals downed, buoys rounded or people brought home.
};

/// Money is in tenths of a credit, and fuel in tenths of a league.
struct Career {
    struct Goods {
        std::string id;
        std::int64_t price{};
        int stock{};
        int held{};
    };
    struct Job {
        std::string id;
        std::string to; ///< A system's name, if it has one.
        std::int64_t pay{};
    };

    std::string phase; ///< docked, flying, descended, escaping or lost.
    std::string system;
    std::string hull;
    std::int64_t credits{};
    int fuel{};
    std::vector<Goods> market; ///< Of the latest harbour.
    std::vector<Job> board;
    std::vector<Job> jobs;
    std::vector<std::string> neighbours; ///< Within reach of the fuel aboard, nearest first.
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
    int handicap = 0;   ///< From -8, ballast, to 8, a fair wind.
};

struct Setup {
    std::uint64_t seed = 1;
    std::vector<Entrant> entrants = {{}, {}}; ///< Up to four, in seat order. A duel needs two.
    std::string rules = "standard";           ///< Or "classic", or the path of a rules file.
    std::string arena;                        ///< Its id. Empty for the default: "roads".
    /// Loaded after the game's own: each a folder, or the id of a pack that is built in.
    std::vector<std::string> packs;
    std::string rulesText; ///< The text of a rules file, which changes `rules` further.
    /// A versus mode's id, or empty for "last_ship". Or defence, invasion, career, planet_score,
    /// planet_duel, planet_race or planet_rescue. A career has only the first entrant.
    std::string mode;
    std::string weather = "fresh"; ///< For a lamp defence: calm, fresh or gale.
    bool record = false;           ///< Whether `saveReplay` can be called.
};

struct Outcome {
    int winningTeam{}; ///< 0 for a draw.
    /// In a duel: laser, missile, burn, collision, boundary, score or time. Otherwise won or over.
    std::string cause;
    int score{}; ///< Of a game that is played for one.
};

/// One game. The same set-up and controls give the same game on any machine.
class Game {
public:
    /// Throws std::invalid_argument for a set-up that cannot be played, saying why.
    explicit Game(const Setup& setup = {});
    /// A copy goes on exactly as the game would, built-in pilots included. To restore a game,
    /// assign a copy to it.
    Game(const Game& other);
    Game& operator=(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Advances one tick, unless the game is over. If a pilot throws, no tick is taken.
    void step();
    /// Steps to the end, or for 65 minutes of play. Throws std::logic_error for a career.
    Outcome play();

    [[nodiscard]] int tick() const;
    /// Nothing until the game is over.
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// Of the whole state, as `twinwake-sim duel` prints it.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] int seatCount() const;
    /// Throws std::out_of_range. This and the next three throw std::logic_error over a planet.
    [[nodiscard]] Seat seat(int number) const;
    [[nodiscard]] Sight sight(int seat) const;
    /// Everything in flight.
    [[nodiscard]] std::vector<Ship> ships() const;
    /// The radius, about the origin, beyond which a ship's energy drains.
    [[nodiscard]] std::optional<double> boundary() const;

    [[nodiscard]] bool overPlanet() const;
    /// Throws std::logic_error in space, and std::out_of_range.
    [[nodiscard]] Lander lander(int seat) const;

    // These three throw std::logic_error unless the game is a career.

    [[nodiscard]] Career career() const;
    /// Such as `order("buy", {{"goods", "kelp"}, {"amount", "5"}})`. Gives the game's reason if it
    /// refuses. Throws std::invalid_argument for a name or a value that means nothing.
    std::optional<std::string> order(const std::string& command,
                                     const std::map<std::string, std::string>& details = {});
    /// The computer flies to a neighbouring system and docks. Gives the reason if it did not.
    std::optional<std::string> travel(const std::string& system);

    /// The game so far, for `twinwake --replay`. It needs `Setup::record`, and a program that calls
    /// it needs zlib. Throws std::logic_error, or std::runtime_error if it cannot be written.
    void saveReplay(const std::string& path) const;

private:
    friend class Cup;
    struct Inside;

    explicit Game(std::unique_ptr<Inside> inside);

    std::unique_ptr<Inside> inside_;
};

/// Short rounds in mixed modes, for points. Whoever is last chooses as a computer pilot would.
class Cup {
public:
    /// It takes no mode, arena or teams from `setup`. Throws std::invalid_argument.
    Cup(const Setup& setup, int rounds);
    Cup(Cup&& other) noexcept;
    Cup& operator=(Cup&& other) noexcept;
    ~Cup();

    /// The next round, at its start. Nothing once the cup is over.
    [[nodiscard]] std::optional<Game> nextRound() const;
    /// Throws std::logic_error unless `round` is that one, and has its outcome.
    void score(const Game& round);
    /// By seat.
    [[nodiscard]] std::vector<int> points() const;

private:
    struct Inside;
    std::unique_ptr<Inside> inside_;
};

} // namespace twinwake::sim
