#include "career/arrivals.hpp"

#include "career/scene.hpp"
#include "twinwake/flight/arrivals.hpp"

namespace twinwake::game {

Vector placeIn(Quarter quarter, Random& random) {
    const auto aside = [&random](int least, int most) {
        const int distance = random.between(least, most);
        return Length::of(distance) * random.sign();
    };
    switch (quarter) {
    case Quarter::Ahead: return {aside(600, 1'800), aside(300, 900), Length::of(10'000)};
    case Quarter::Astern: return {aside(800, 2'500), aside(400, 1'500), Length::of(-6'000)};
    case Quarter::Bow: break;
    }
    return {aside(3'500, 6'500), aside(1'000, 4'000), Length::of(8'000)};
}

flight::Ship* bringIn(Play play, const flight::Spawn& spawn, const Vector& seen) {
    Career& career = play.career;
    const Pose& viewer = commandersShip(career).pose;
    const flight::View way = seen.z > Length{} ? flight::View::Rear : flight::View::Front;
    const Pose pose{placedBy(viewer, seen), lookingOut(viewer.orientation, way)};
    const flight::Rules& rules = play.content.flight;
    return addShip(career.world, rules, arrivalOf(spawn, pose, rules, career.random));
}

Arrivals bringIn(Play play, const std::vector<ShipGroup>& groups) {
    Arrivals arrivals;
    Random& random = play.career.random;
    for (const ShipGroup& group : groups) {
        const Vector place = placeIn(group.from, random);
        const Vector spacing = place.x < Length{} ? -groupSpacing : groupSpacing;
        const int size = random.between(group.least, std::max(group.least, group.most));
        for (int member = 0; member < size; ++member)
            if (const flight::Spawn* spawn = random.pickWeighted(group.spawns))
                if (const flight::Ship* ship = bringIn(play, *spawn, place + spacing * member))
                    arrivals.add(ship->handle);
    }
    return arrivals;
}

flight::Handle bringInCharge(Play play, const flight::Spawn& spawn, const Arrivals& hunters) {
    const flight::Ship* first = hunters.empty() ? nullptr : play.career.world.find(hunters[0]);
    if (first == nullptr) return {};
    const Vector seen = seenFrom(commandersShip(play.career).pose, first->pose.position);
    const flight::Ship* charge = bringIn(play, spawn, seen / 3);
    return charge != nullptr ? charge->handle : flight::Handle{};
}

} // namespace twinwake::game
