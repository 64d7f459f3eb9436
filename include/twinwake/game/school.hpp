#pragma once

#include "twinwake/flight/ship.hpp"
#include "twinwake/game/content.hpp"

// Flight school is a career whose set-up says so. It begins in flight, sets the exercises of each
// lesson in turn, sets one again if it goes wrong, and is finished when the last is passed.

namespace twinwake::game {

struct Career;

struct Schooling {
    int lesson{}; ///< A row of lessons. It is past the last once the pupil has graduated.
    int exercise{};
    Direction bearing = forward; ///< Of the marker.
    flight::Handle target;
    Ticks sinceLoss;
    Ticks practised; ///< Spent in the move that the exercise asks for.
    Ticks rest;      ///< Spent watching a target break up, before the next exercise.
    bool wrongWay{}; ///< Since the exercise began: see `Exercise::wordsAgain`.

    static constexpr void fields(auto& field) {
        field("lesson", &Schooling::lesson, {0, Lesson::mostRows});
        field("exercise", &Schooling::exercise, {0, INT32_MAX});
        field("bearing", &Schooling::bearing);
        field("target", &Schooling::target);
        field("since_loss", &Schooling::sinceLoss);
        field("practised", &Schooling::practised);
        field("rest", &Schooling::rest);
        field("wrong_way", &Schooling::wrongWay);
    }
};

/// Null outside the school, and after it.
[[nodiscard]] const Exercise* exerciseOf(const Career& career, const Content& content);

/// Where the pupil should be looking, if anywhere.
[[nodiscard]] std::optional<Vector> markOf(const Career& career, const Content& content);

} // namespace twinwake::game
