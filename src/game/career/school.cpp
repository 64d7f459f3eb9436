#include "career/scene.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

constexpr Vector practiceRange = vectorOf(0, 0, -160'000); ///< Well clear of the harbour.
constexpr Length markerDistance = Length::of(50'000);
constexpr Length schoolBounds = Length::of(10'000); ///< From the target, or the harbour.
constexpr Ratio onTheMark = Ratio::of(998, 1000);
constexpr Ticks timeToAdmire = seconds(2);
constexpr Ticks timeToReflect = seconds(5);
constexpr int sparringAggression = 60;

/// Sets the exercises, and marks them.
class Instructor {
public:
    Instructor(Play play, Schooling& school) : play_{play}, career_{play.career}, school_{school} {}

    /// Sets the exercise that the pupil has reached, or ends the school if there is none.
    void begin(bool afresh) {
        school_.rest = {};
        school_.wrongWay = false;
        const Exercise* exercise = exerciseOf(career_, play_.content);
        if (exercise == nullptr) {
            career_.phase = Phase::Graduated;
            return;
        }
        if (afresh || exercise->aim == Aim::Dock || career_.phase != Phase::Flying ||
            stationOf(career_.world) != nullptr)
            launchFor(*exercise);
        set(*exercise);
    }

    void nextLesson() {
        ++school_.lesson;
        school_.exercise = 0;
        begin(false);
    }

    void watch(const Exercise& exercise, std::size_t firstEvent) {
        career_.world.seats[commandersSeat].loadout.missiles = flight::maxMissiles;
        if (school_.rest > Ticks{}) {
            countDown(school_.rest);
            if (school_.rest == Ticks{} || career_.phase == Phase::Docked) nextExercise();
            return;
        }
        const std::optional<flight::Cause> fate = fateOfTarget(firstEvent);
        if (!passed(exercise, fate)) return correct(exercise, fate.has_value());
        play_.tell(ExercisePassed{});
        if (hasTarget(exercise.aim))
            school_.rest = timeToAdmire;
        else
            nextExercise();
    }

private:
    flight::Ship& pupil() { return career_.world.shipOf(commandersSeat); }

    void nextExercise() {
        const Lesson& lesson = play_.content.career.lessons.rows[school_.lesson];
        if (++school_.exercise == std::ssize(lesson.exercises)) return nextLesson();
        begin(false);
    }

    void launchFor(const Exercise& exercise) {
        putToSea(play_);
        school_.target = {};
        school_.sinceLoss = {};
        pupil().speed = flight::Speed::of(8);
        const flight::Ship* tower = stationOf(career_.world);
        if (exercise.aim == Aim::Dock && tower != nullptr) {
            const Pose mouth = mouthOf(*tower, play_.content.flight);
            pupil().pose = {placedBy(mouth, exercise.place), facing(-mouth.orientation.nose)};
        } else {
            clearSpace(career_.world);
            pupil().pose.position = practiceRange;
        }
    }

    void set(const Exercise& exercise) {
        if (flight::Ship* old = career_.world.find(std::exchange(school_.target, {}))) remove(*old);
        const Pose pose = pupil().pose;
        school_.bearing = outOfFrame(pose.orientation, directionOf(exercise.place));
        if (!hasTarget(exercise.aim) || !exercise.hull) return;

        flight::Arrival arrival{.hull = *exercise.hull, .pose = {placedBy(pose, exercise.place)}};
        if (exercise.aim == Aim::Fight) {
            arrival.pose.orientation = facing(-school_.bearing);
            arrival.thinking = true;
            arrival.aggression = sparringAggression;
            arrival.extraRoles = {flight::Role::Hostile};
        } else {
            arrival.pose.orientation = facing(pose.orientation.side);
            arrival.roll = {1, flight::Spin::forEver};
            pupil().speed = std::min(pupil().speed, flight::Speed::of(4));
        }
        if (const flight::Ship* target = addShip(career_.world, play_.content.flight, arrival))
            school_.target = target->handle;
    }

    [[nodiscard]] std::optional<flight::Cause> fateOfTarget(std::size_t firstEvent) const {
        for (std::size_t i = firstEvent; i < play_.events.space.size(); ++i) {
            const flight::Event& event = play_.events.space[i];
            if (event.kind == flight::EventKind::Destroyed && event.subject.ship == school_.target)
                return event.cause;
        }
        return std::nullopt;
    }

    bool passed(const Exercise& exercise, std::optional<flight::Cause> fate) {
        if (career_.loss) return false;
        const flight::Speed topSpeed = play_.content.flight.hulls[pupil().hull].seat.topSpeed;
        const flight::Speed wanted =
            std::max(topSpeed * exercise.speedPercent / 100, flight::slowestSeatSpeed);
        switch (exercise.aim) {
        case Aim::Face: return dot(school_.bearing, pupil().pose.orientation.nose) > onTheMark;
        case Aim::SpeedUp: return pupil().speed >= wanted;
        case Aim::SlowDown: return pupil().speed <= wanted;
        case Aim::Shoot: return fate == flight::Cause::Laser;
        case Aim::Missile: return fate == flight::Cause::Missile;
        case Aim::Fight: return fate.has_value();
        case Aim::Dock: return career_.phase == Phase::Docked;
        }
        return false;
    }

    /// Sets the exercise again if it can no longer be passed.
    void correct(const Exercise& exercise, bool targetDestroyed) {
        const auto outOfBounds = [this](const flight::Ship* ship) {
            return ship == nullptr ||
                   !within(ship->pose.position - pupil().pose.position, schoolBounds);
        };
        if (targetDestroyed && !career_.loss) school_.wrongWay = true;
        if (career_.loss) school_.sinceLoss += oneTick;
        const flight::Ship* tower = stationOf(career_.world);
        const bool cannotDock = outOfBounds(tower) || tower->is(flight::Role::Hostile);
        const bool restart = school_.sinceLoss >= timeToReflect ||
                             (exercise.aim == Aim::Dock ? cannotDock : tower != nullptr);
        if (restart) launchFor(exercise);
        if (restart || (hasTarget(exercise.aim) && outOfBounds(career_.world.find(school_.target))))
            set(exercise);
    }

    Play play_;
    Career& career_;
    Schooling& school_;
};

} // namespace

CareerSetup schoolSetup(const Content& content) {
    return {.commander = newCommander(content), .seed = 1, .school = true};
}

const Exercise* exerciseOf(const Career& career, const Content& content) {
    const std::vector<Lesson>& lessons = content.career.lessons.rows;
    if (!career.school || career.school->lesson >= std::ssize(lessons)) return nullptr;
    return &lessons[career.school->lesson].exercises[career.school->exercise];
}

std::optional<Vector> markOf(const Career& career, const Content& content) {
    const Exercise* exercise = exerciseOf(career, content);
    if (exercise == nullptr || !career.school) return std::nullopt;
    if (exercise->aim == Aim::Face)
        return commandersShip(career).pose.position + career.school->bearing * markerDistance;
    const flight::Ship* target = career.world.find(career.school->target);
    return target != nullptr ? std::optional{target->pose.position} : std::nullopt;
}

void openSchool(Play play) {
    Instructor{play, play.career.school.emplace()}.begin(true);
}

void examine(Play play, std::size_t first) {
    const Exercise* exercise = exerciseOf(play.career, play.content);
    if (exercise != nullptr && play.career.school)
        Instructor{play, *play.career.school}.watch(*exercise, first);
}

WhyNot objection(Hearing hearing, SkipLesson /*order*/) {
    if (exerciseOf(hearing.career, hearing.content) == nullptr) return Hindrance::NotInSchool;
    return std::nullopt;
}

void carryOut(Play play, SkipLesson /*order*/) {
    if (play.career.school) Instructor{play, *play.career.school}.nextLesson();
}

} // namespace twinwake::game
