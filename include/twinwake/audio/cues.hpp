#pragma once

#include "twinwake/audio/stereo.hpp"
#include "twinwake/base/names.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace twinwake::audio {

// clang-format off
enum class Cue : std::uint8_t {
    LightShot, SteadyShot, HeavyShot, CuttingShot, DistantShot,
    Strike, ///< One's own shot lands.
    ShieldHit, HullHit, Bump, Explosion, Flare,
    MissileArmed, MissileLocked, MissileDisarmed, MissileLaunch, MissileWarning, Jammer, Alarm,
    Launch, Jump, Docked, Scoop,
    Countdown, Go, Win, Lose,
    MenuMove, MenuAccept, MenuBack, Refuse, Cash, Message,
    SeekingShot, WindUp, MineLaid, MineBurst,
    Ride, ChargeFull, Boost, Boosting, Drift, Twin, BurnBreath, BurnRoar,
    RiderWarning, ///< An enemy is in one's wake.
    BurnWarning,  ///< One is in a wake that is about to burn.
    Took, Robbed, Scored, RivalScored, Trickle, Returned,
    Thrust, Splash, Touchdown,
};
constexpr auto namesOf(Cue) {
    return names(
        "light_shot", "steady_shot", "heavy_shot", "cutting_shot", "distant_shot", "strike",
        "shield_hit", "hull_hit", "bump", "explosion", "flare",
        "missile_armed", "missile_locked", "missile_disarmed", "missile_launch", "missile_warning",
        "jammer", "alarm", "launch", "jump", "docked", "scoop",
        "countdown", "go", "win", "lose",
        "menu_move", "menu_accept", "menu_back", "refuse", "cash", "message",
        "seeking_shot", "wind_up", "mine_laid", "mine_burst",
        "ride", "charge_full", "boost", "boosting", "drift", "twin", "burn_breath", "burn_roar",
        "rider_warning", "burn_warning",
        "took", "robbed", "scored", "rival_scored", "trickle", "returned",
        "thrust", "splash", "touchdown");
}
// clang-format on
static_assert(every<Cue>.back() == Cue::Touchdown);

/// One channel. It starts and ends in silence, and leaves room for others to play over it.
[[nodiscard]] std::vector<std::int16_t> synthesise(Cue cue);

/// The least time between two starts of a cue for one listener. A cue that stands for something
/// continuous, such as thrust, joins up when asked for at least this often.
[[nodiscard]] float spacingSeconds(Cue cue);

/// Whether it must last just as long as what it announces, and so is never played at another pitch.
[[nodiscard]] bool keepsTime(Cue cue);

/// In samples. From `end` on, for a block at any pitch, a cue is the same as `length` earlier.
struct Loop {
    std::size_t end{};
    std::size_t length{};
};

/// A cue with a loop is one unbroken note, for as long as it is asked for.
[[nodiscard]] std::optional<Loop> loopOf(Cue cue);

} // namespace twinwake::audio
