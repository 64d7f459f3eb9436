#include "career/scene.hpp"
#include "career/stages.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::game {
namespace {

constexpr Vector practiceRange = vectorOf(0, 0, -160'000); ///< Well clear of the harbour.
constexpr Length markerDistance = Length::of(50'000);
constexpr Length schoolBounds = Length::of(10'000); ///< From the target, or the harbour.
constexpr Length twinsGap = Length::of(400);
constexpr Vector passingPlace = vectorOf(380, 0, 600); ///< From a ship that is to be passed.
constexpr Ratio onTheMark = Ratio::of(998, 1000);
constexpr Ticks timeToAdmire = seconds(2);
constexpr Ticks timeToReflect = seconds(5);
constexpr int sparringAggression = 60;

std::optional<flight::Move> movePractised(Aim aim) {
    switch (aim) {
    case Aim::Boost: return flight::Move::Boost;
    case Aim::Drift: return flight::Move::Drift;
    case Aim::Ride: return flight::Move::Ride;
    case Aim::Twin: return flight::Move::Twin;
    default: return std::nullopt;
    }
}

/// The ship that an exercise needs, placed from the pupil's pose.
flight::Arrival targetFor(const Exercise& exercise, Ref<flight::Hull> hull, const Pose& pupil) {
    flight::Arrival arrival{.hull = hull,
                            .pose = {placedBy(pupil, exercise.place), pupil.orientation},
                            .speed = exercise.targetSpeed,
                            .thinking = exercise.aim == Aim::Twin,
                            .faction = exercise.faction};
    if (exercise.aim == Aim::Ride || exercise.aim == Aim::Burn || exercise.aim == Aim::Twin)
        return arrival;
    const bool fights = exercise.aim == Aim::Fight;
    arrival.pose.orientation = facing(fights ? directionOf(pupil.position - arrival.pose.position)
                                             : pupil.orientation.side);
    if (fights || exercise.targetSpeed > flight::Speed{}) {
        // Only an enemy is given a lead marker.
        arrival.thinking = true;
        arrival.aggression = sparringAggression;
        arrival.extraRoles = {flight::Role::Hostile};
    } else {
        arrival.roll = {1, flight::Spin::forEver};
    }
    return arrival;
}

/// Keeps a ship `gap` behind the pupil, as if on a line.
void tow(flight::Ship& follower, const flight::Ship& pupil, Length gap) {
    constexpr int beatsToClose = 16;
    const Vector offset = pupil.pose.position - follower.pose.position;
    const auto slack = static_cast<int>((length(offset) - gap).whole()) / beatsToClose;
    follower.mind.pitch = follower.mind.roll = {};
    follower.pose.orientation = facing(directionOf(offset));
    follower.speed =
        std::max(pupil.speed + flight::Speed::of(std::min(slack, 20)), flight::Speed{});
}

bool hasPassed(const flight::Ship& pupil, const flight::Ship& leader) {
    return seenFrom(leader.pose, pupil.pose.position).z > twinsGap / 2;
}

/// Sets the exercises, and marks them.
class Instructor {
public:
    Instructor(Play play, Schooling& school) : play_{play}, career_{play.career}, school_{school} {}

    /// Sets the exercise that the pupil has reached, or ends the school if there is none.
    void begin(bool afresh) {
        school_.rest = school_.practised = {};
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
        assist(exercise);
        if (school_.rest > Ticks{}) {
            countDown(school_.rest);
            if (school_.rest == Ticks{} || career_.phase == Phase::Docked) nextExercise();
            return;
        }
        const std::optional<flight::Cause> fate = fateOfTarget(firstEvent);
        if (const auto move = movePractised(exercise.aim); move && pupil().does(*move))
            school_.practised += oneTick;
        if (exercise.aim == Aim::Burn && burntOut(firstEvent)) school_.wrongWay = true;
        if (!passed(exercise, fate, firstEvent)) return correct(exercise, fate.has_value());
        play_.tell(ExercisePassed{});
        if (hasTarget(exercise.aim) || movePractised(exercise.aim))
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
        pupil().speed = speedToBegin(exercise);
        pupil().slide = {};
        pupil().charge = exercise.aim == Aim::Ride ? flight::Charge{} : flight::fullCharge;
        if (!hasTarget(exercise.aim) || !exercise.hull) return;
        const flight::Arrival arrival = targetFor(exercise, *exercise.hull, pose);
        if (const flight::Ship* target = addShip(career_.world, play_.content.flight, arrival))
            school_.target = target->handle;
    }

    flight::Speed speedToBegin(const Exercise& exercise) {
        switch (exercise.aim) {
        case Aim::Shoot:
        case Aim::Missile:
        case Aim::Twin:
        case Aim::Ride: return std::max(exercise.targetSpeed, flight::Speed::of(4));
        case Aim::Drift:
        case Aim::Burn: return play_.content.flight.hulls[pupil().hull].seat.topSpeed;
        default: return pupil().speed;
        }
    }

    /// Flies the target, and gives back the charge that a try has spent.
    void assist(const Exercise& exercise) {
        const bool spends =
            exercise.aim == Aim::Boost || exercise.aim == Aim::Drift || exercise.aim == Aim::Burn;
        if (spends && !pupil().moves.any() && school_.rest == Ticks{})
            pupil().charge = flight::fullCharge;
        flight::Ship* target = career_.world.find(school_.target);
        if (target == nullptr || !target->flying()) return;
        if (exercise.aim == Aim::Burn) {
            tow(*target, pupil(), length(exercise.place));
        } else if (exercise.aim == Aim::Twin && hasPassed(pupil(), *target)) {
            tow(*target, pupil(), twinsGap);
        } else if (exercise.aim != Aim::Fight && exercise.targetSpeed > flight::Speed{}) {
            target->speed = exercise.targetSpeed;
            target->mind.pitch = target->mind.roll = {};
            target->mind.missiles = 0;
            target->charge = {};
        }
    }

    [[nodiscard]] std::optional<flight::Cause> fateOfTarget(std::size_t firstEvent) const {
        for (std::size_t i = firstEvent; i < play_.events.space.size(); ++i) {
            const flight::Event& event = play_.events.space[i];
            if (event.kind == flight::EventKind::Destroyed && event.subject.ship == school_.target)
                return event.cause;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool scorchedTarget(std::size_t firstEvent) const {
        return std::any_of(play_.events.space.begin() + firstEvent, play_.events.space.end(),
                           [this](const flight::Event& event) {
                               return event.kind == flight::EventKind::Hit &&
                                      event.cause == flight::Cause::Burn &&
                                      event.subject.ship == school_.target;
                           });
    }

    [[nodiscard]] bool burntOut(std::size_t firstEvent) const {
        return std::any_of(play_.events.space.begin() + firstEvent, play_.events.space.end(),
                           [](const flight::Event& event) {
                               return event.kind == flight::EventKind::MoveEnded &&
                                      event.move == flight::Move::Burn && event.subject.seat;
                           });
    }

    bool passed(const Exercise& exercise, std::optional<flight::Cause> fate,
                std::size_t firstEvent) {
        if (career_.loss) return false;
        const flight::Speed topSpeed = play_.content.flight.hulls[pupil().hull].seat.topSpeed;
        const flight::Speed wanted =
            std::max(topSpeed * exercise.speedPercent / 100, flight::slowestSeatSpeed);
        switch (exercise.aim) {
        case Aim::Face: return dot(school_.bearing, pupil().pose.orientation.nose) > onTheMark;
        case Aim::SpeedUp: return pupil().speed >= wanted;
        case Aim::SlowDown: return pupil().speed <= wanted;
        case Aim::Shoot: return fate == flight::Cause::Gunfire;
        case Aim::Missile: return fate == flight::Cause::Missile;
        case Aim::Fight: return fate && fate != flight::Cause::Collision;
        case Aim::Dock: return career_.phase == Phase::Docked;
        case Aim::Boost:
        case Aim::Drift:
        case Aim::Twin:
        case Aim::Ride: return school_.practised >= exercise.lasts;
        case Aim::Burn: return fate == flight::Cause::Burn || scorchedTarget(firstEvent);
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
        const flight::Ship* target = career_.world.find(school_.target);
        const bool passedTooLate = exercise.aim == Aim::Twin && target != nullptr &&
                                   hasPassed(pupil(), *target) &&
                                   pupil().partnerUntil < career_.world.tick;
        if (restart || passedTooLate || (hasTarget(exercise.aim) && outOfBounds(target)))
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
    if (target == nullptr) return std::nullopt;
    if (exercise->aim != Aim::Twin) return target->pose.position;
    if (hasPassed(commandersShip(career), *target)) return std::nullopt;
    return placedBy(target->pose, passingPlace);
}

void openSchool(Play play) {
    Instructor{play, play.career.school.emplace()}.begin(true);
}

void examine(Play play, std::size_t first) {
    const Exercise* exercise = exerciseOf(play.career, play.content);
    if (exercise != nullptr && play.career.school)
        Instructor{play, *play.career.school}.watch(*exercise, first);
}

WhyNot objection(CareerView view, SkipLesson /*order*/) {
    if (exerciseOf(view.career, view.content) == nullptr) return Hindrance::NotInSchool;
    return std::nullopt;
}

void carryOut(Play play, SkipLesson /*order*/) {
    if (play.career.school) Instructor{play, *play.career.school}.nextLesson();
}

} // namespace twinwake::game
