#include "career/school/lessons.hpp"

#include "elite/flight/arrivals.hpp"
#include "elite/flight/senses.hpp"

namespace elite::ui {
namespace {

using flight::Speed;

constexpr Vector practiceRange = vectorOf(0, 0, -160'000); ///< Well clear of the station.
constexpr Length farOff = Length::of(50'000);
constexpr Length tooFarOff = Length::of(9'000);
constexpr Ratio onTheMark = Ratio::of(998, 1000);
constexpr Ticks timeToAdmire = seconds(2);
constexpr Ticks timeToReflect = seconds(5);
constexpr std::array lessonOfExercise{1, 1, 1, 1, 2, 3, 4, 4};

Exercise after(Exercise exercise) {
    return static_cast<Exercise>(static_cast<int>(exercise) + 1);
}

} // namespace

Syllabus::Syllabus(const game::Rules& rules) : rules_{rules} {
    launchAfresh();
    setExercise();
}

int Syllabus::lesson() const {
    return lessonOfExercise[static_cast<std::size_t>(exercise_)];
}

std::optional<Vector> Syllabus::mark() const {
    if (exercise_ <= Exercise::Roll)
        return career_.world.shipOf(game::commandersSeat).pose.position + bearing_ * farOff;
    const flight::Ship* target = career_.world.find(target_);
    return target != nullptr ? std::optional{target->pose.position} : std::nullopt;
}

void Syllabus::launchAfresh() {
    career_ = game::beginCareer({.name = "CADET"}, 1, rules_);
    launch(career_, rules_);
    target_ = {};
    sinceLoss_ = {};
    ship().speed = Speed::of(8);
    flight::Ship& station = *career_.world.find(stationOf(career_.world)->handle);
    if (exercise_ == Exercise::Dock) {
        const Vector start = placedBy(station.pose, vectorOf(900, 300, 2'600));
        ship().pose = {start, facing(directionOf(station.pose.position - start))};
    } else {
        remove(station);
        ship().pose.position = practiceRange;
    }
}

void Syllabus::setExercise() {
    const Pose pose = ship().pose;
    const auto setTarget = [&](flight::ShipType type, const Vector& seen) {
        const flight::Ship* target =
            addShip(career_.world, rules_.flight,
                    {.type = type,
                     .pose = {placedBy(pose, seen), facing(pose.orientation.side)},
                     .roll = {1, flight::Spin::forEver}});
        target_ = target != nullptr ? target->handle : flight::Handle{};
        ship().speed = std::min(ship().speed, Speed::of(4));
    };
    if (flight::Ship* old = career_.world.find(target_)) remove(*old);
    if (exercise_ == Exercise::Climb)
        bearing_ = outOfFrame(pose.orientation, directionOf(vectorOf(0, 1, 3)));
    if (exercise_ == Exercise::Roll)
        bearing_ = outOfFrame(pose.orientation, directionOf(vectorOf(1, 0, 2)));
    if (exercise_ == Exercise::Shoot)
        setTarget(flight::ShipType::Asteroid, vectorOf(-300, 250, 1'800));
    if (exercise_ == Exercise::Missile)
        setTarget(flight::ShipType::Python, vectorOf(500, -300, 2'400));
}

bool Syllabus::passed(const game::CareerEvents& events) const {
    const flight::Ship& own = career_.world.shipOf(game::commandersSeat);
    const auto destroyedBy = [&](flight::Cause cause) {
        return std::ranges::any_of(events.flight, [&](const flight::Event& event) {
            return event.kind == flight::EventKind::Destroyed && event.subject.ship == target_ &&
                   event.cause == cause;
        });
    };
    switch (exercise_) {
    case Exercise::Climb:
    case Exercise::Roll: return dot(bearing_, own.pose.orientation.nose) > onTheMark;
    case Exercise::SpeedUp: return own.speed >= Speed::of(36);
    case Exercise::SlowDown: return own.speed <= Speed::of(8);
    case Exercise::Shoot: return destroyedBy(flight::Cause::Laser);
    case Exercise::Missile: return destroyedBy(flight::Cause::Missile);
    case Exercise::Dock: return career_.phase == game::Phase::Docked;
    case Exercise::Graduated: break;
    }
    return false;
}

void Syllabus::advance() {
    rest_ = {};
    exercise_ = after(exercise_);
    if (exercise_ == Exercise::Graduated) return;
    if (exercise_ == Exercise::Dock || career_.loss) launchAfresh();
    setExercise();
}

void Syllabus::skipLesson() {
    for (const int skipped = lesson(); lesson() == skipped && exercise_ != Exercise::Graduated;)
        advance();
}

bool Syllabus::step(const flight::SeatControls& controls, game::CareerEvents& events) {
    career_.encounters.untilCheck = beats(1); // The school's airspace is closed to traffic.
    career_.world.seats[game::commandersSeat].loadout.missiles = 3;
    game::step(career_, controls, rules_, events);
    if (resting()) {
        countDown(rest_);
        if (!resting()) advance();
        return false;
    }
    if (passed(events)) {
        if (target_)
            rest_ = timeToAdmire;
        else
            advance();
        return true;
    }

    if (career_.loss) sinceLoss_ += oneTick;
    const flight::Ship* station = stationOf(career_.world);
    const bool shutOut = station != nullptr && station->is(flight::Role::Hostile);
    const bool wandered = (station != nullptr) != (exercise_ == Exercise::Dock);
    const bool restart = sinceLoss_ >= timeToReflect || shutOut || wandered;
    if (restart) launchAfresh();
    const flight::Ship* target = career_.world.find(target_);
    const bool targetGone =
        (exercise_ == Exercise::Shoot || exercise_ == Exercise::Missile) &&
        (target == nullptr || !within(target->pose.position - ship().pose.position, tooFarOff));
    if (restart || targetGone) setExercise();
    return false;
}

} // namespace elite::ui
