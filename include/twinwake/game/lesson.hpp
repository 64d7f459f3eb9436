#pragma once

#include "twinwake/game/outfit.hpp"

namespace twinwake::game {

/// What passes an exercise.
enum class Aim : std::uint8_t {
    Face,     ///< Put the nose on a marker that lies towards `place`.
    SpeedUp,  ///< To `speedPercent` of top speed.
    SlowDown, ///< Likewise.
    Shoot,    ///< Destroy a `hull` that lies at `place`, with a weapon.
    Missile,  ///< Likewise, with a missile.
    Fight,    ///< Destroy a `hull` that attacks from `place`, by any means.
    Dock,     ///< From `place`, which is reckoned from the harbour mouth.
    Boost,    ///< For `lasts` in all.
    Drift,    ///< Likewise.
    Ride,     ///< Likewise, in the wake of a `hull` that sets off from `place`.
    Burn,     ///< Scorch a `hull` that follows from `place`.
    Twin,     ///< For `lasts` in all, with such a leader, which falls in behind when it is passed.
};
constexpr auto namesOf(Aim) {
    return names("face", "speed_up", "slow_down", "shoot", "missile", "fight", "dock", "boost",
                 "drift", "ride", "burn", "twin");
}

[[nodiscard]] constexpr bool hasTarget(Aim aim) {
    return aim == Aim::Shoot || aim == Aim::Missile || aim == Aim::Fight || aim == Aim::Ride ||
           aim == Aim::Burn || aim == Aim::Twin;
}

struct Exercise {
    Aim aim{};
    std::string words;
    std::string wordsRolling; ///< In their place, for a pupil who has to roll in order to turn.
    std::string wordsAgain;   ///< After a wasted burn, or a target destroyed in the wrong way.
    Vector place;             ///< (right, up, ahead) of the pupil.
    std::optional<Ref<flight::Hull>> hull;
    std::optional<Ref<flight::Faction>> faction; ///< In place of the hull's.
    int speedPercent = 50;
    flight::Speed targetSpeed; ///< Of one that is to be shot or ridden.
    Ticks lasts = seconds(2);

    static constexpr void fields(auto& field) {
        field("aim", &Exercise::aim, required);
        field("words", &Exercise::words, {0, 200});
        field("words_rolling", &Exercise::wordsRolling, {0, 200});
        field("words_again", &Exercise::wordsAgain, {0, 200});
        field("place", &Exercise::place, between(Length::of(-5'000), Length::of(5'000)));
        field("hull", &Exercise::hull);
        field("faction", &Exercise::faction);
        field("speed_percent", &Exercise::speedPercent, {10, 100});
        field("target_speed", &Exercise::targetSpeed,
              between(flight::Speed{}, flight::Speed::of(100)));
        field("lasts_beats", &Exercise::lasts, between(beats(1), beats(300)).per(ticksPerBeat));
    }
};

/// Flight school sets every lesson in turn.
struct Lesson {
    static constexpr std::size_t mostRows = 64;

    std::string id;
    std::string title;
    std::vector<Exercise> exercises;

    static constexpr void fields(auto& field) {
        field("id", &Lesson::id);
        field("title", &Lesson::title, titleLength.required());
        field("exercises", &Lesson::exercises, required);
    }
};

} // namespace twinwake::game
