#include "career/school/lessons.hpp"

#include "twinwake/flight/arrivals.hpp"
#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

using flight::Speed;

constexpr Vector practiceRange = vectorOf(0, 0, -160'000); ///< Well clear of the station.
constexpr Length farOff = Length::of(50'000);
constexpr Length tooFarOff = Length::of(9'000);
constexpr Length dockingGround = Length::of(6'000);
constexpr Ratio onTheMark = Ratio::of(998, 1000);
constexpr Ticks timeToAdmire = seconds(2);
constexpr Ticks timeToReflect = seconds(5);
constexpr std::array lessonOfExercise{1, 1, 1, 1, 2, 3, 4, 5, 5};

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
        // Left alone, the ship goes by on one side.
        ship().pose = {placedBy(station.pose, vectorOf(800, 300, 2'800)),
                       facing(-station.pose.orientation.nose)};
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
    if (exercise_ == Exercise::Fight) sendPirate();
}

void Syllabus::sendPirate() {
    const Vector place = placedBy(ship().pose, vectorOf(2'500, 1'200, -1'500));
    const flight::Ship* pirate =
        addShip(career_.world, rules_.flight,
                {.type = flight::ShipType::Gecko,
                 .pose = {place, facing(directionOf(ship().pose.position - place))},
                 .thinking = true,
                 .aggression = 60,
                 .extraRoles = {flight::Role::Hostile}});
    target_ = pirate != nullptr ? pirate->handle : flight::Handle{};
}

std::optional<flight::Cause> Syllabus::fateOfTarget(const game::CareerEvents& events) const {
    for (const flight::Event& event : events.flight)
        if (event.kind == flight::EventKind::Destroyed && event.subject.ship == target_)
            return event.cause;
    return std::nullopt;
}

bool Syllabus::passed(const game::CareerEvents& events) const {
    const flight::Ship& own = career_.world.shipOf(game::commandersSeat);
    switch (exercise_) {
    case Exercise::Climb:
    case Exercise::Roll: return dot(bearing_, own.pose.orientation.nose) > onTheMark;
    case Exercise::SpeedUp: return own.speed >= Speed::of(36);
    case Exercise::SlowDown: return own.speed <= Speed::of(8);
    case Exercise::Shoot: return fateOfTarget(events) == flight::Cause::Laser;
    case Exercise::Missile: return fateOfTarget(events) == flight::Cause::Missile;
    case Exercise::Fight: return fateOfTarget(events) && !career_.loss;
    case Exercise::Dock: return career_.phase == game::Phase::Docked;
    case Exercise::Graduated: break;
    }
    return false;
}

void Syllabus::advance() {
    rest_ = {};
    wrongWeapon_ = false;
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

    if (fateOfTarget(events)) wrongWeapon_ = true;
    if (career_.loss) sinceLoss_ += oneTick;
    const flight::Ship* station = stationOf(career_.world);
    const bool shutOut = station != nullptr && station->is(flight::Role::Hostile);
    const bool wandered =
        station != nullptr
            ? exercise_ != Exercise::Dock ||
                  !within(station->pose.position - ship().pose.position, dockingGround)
            : exercise_ == Exercise::Dock;
    const bool restart = sinceLoss_ >= timeToReflect || shutOut || wandered;
    if (restart) launchAfresh();
    const flight::Ship* target = career_.world.find(target_);
    const bool targetGone =
        exercise_ >= Exercise::Shoot && exercise_ <= Exercise::Fight &&
        (target == nullptr || !within(target->pose.position - ship().pose.position, tooFarOff));
    if (restart || targetGone) setExercise();
    return false;
}

} // namespace twinwake::ui
