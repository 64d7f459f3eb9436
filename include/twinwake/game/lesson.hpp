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
};
constexpr auto namesOf(Aim) {
    return names("face", "speed_up", "slow_down", "shoot", "missile", "fight", "dock");
}

[[nodiscard]] constexpr bool hasTarget(Aim aim) {
    return aim == Aim::Shoot || aim == Aim::Missile || aim == Aim::Fight;
}

struct Exercise {
    Aim aim{};
    std::string words;
    std::string wordsAgain; ///< After the target was destroyed in the wrong way.
    Vector place;           ///< (right, up, ahead) of the pupil.
    std::optional<Ref<flight::Hull>> hull;
    int speedPercent = 50;

    static constexpr void fields(auto& field) {
        field("aim", &Exercise::aim, required);
        field("words", &Exercise::words, {0, 200});
        field("words_again", &Exercise::wordsAgain, {0, 200});
        field("place", &Exercise::place, between(Length::of(-5'000), Length::of(5'000)));
        field("hull", &Exercise::hull);
        field("speed_percent", &Exercise::speedPercent, {10, 100});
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
