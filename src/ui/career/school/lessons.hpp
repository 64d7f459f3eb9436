#pragma once

#include "twinwake/game/career.hpp"

namespace twinwake::ui {

// clang-format off
enum class Exercise : std::uint8_t {
    Climb, Roll, SpeedUp, SlowDown, Shoot, Missile, Fight, Dock, Graduated
};
// clang-format on

/// The flight school's exercises, set one after another in a career of its own.
class Syllabus {
public:
    explicit Syllabus(const game::Rules& rules);

    /// Flies one tick. Gives whether that passed the exercise. One that goes wrong is set again.
    bool step(const flight::SeatControls& controls, game::CareerEvents& events);
    /// On to the next lesson.
    void skipLesson();

    [[nodiscard]] Exercise exercise() const { return exercise_; }
    /// Watching a target break up, before the next exercise.
    [[nodiscard]] bool resting() const { return rest_ > Ticks{}; }
    /// Whether a target has been destroyed in the wrong way since the exercise began.
    [[nodiscard]] bool wrongWeapon() const { return wrongWeapon_; }
    /// From 1 to lessonCount.
    [[nodiscard]] int lesson() const;
    [[nodiscard]] const game::Career& career() const { return career_; }
    /// Where the pupil should be looking, if anywhere.
    [[nodiscard]] std::optional<Vector> mark() const;

    static constexpr int lessonCount = 5;

private:
    void advance();
    void launchAfresh();
    void setExercise();
    void sendPirate();
    [[nodiscard]] std::optional<flight::Cause> fateOfTarget(const game::CareerEvents& events) const;
    [[nodiscard]] bool passed(const game::CareerEvents& events) const;
    [[nodiscard]] flight::Ship& ship() { return career_.world.shipOf(game::commandersSeat); }

    const game::Rules& rules_;
    game::Career career_;
    Exercise exercise_{};
    Direction bearing_ = forward;
    flight::Handle target_;
    Ticks sinceLoss_;
    Ticks rest_;
    bool wrongWeapon_{};
};

} // namespace twinwake::ui
