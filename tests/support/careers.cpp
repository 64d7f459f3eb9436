#include "support/careers.hpp"

#include "twinwake/flight/senses.hpp"

#include <memory>

namespace twinwake::test {

Sortie::Sortie(const game::Commander& commander, std::uint64_t seed)
    : career{beginCareer(commander, seed, rules)} {
    launch(career, rules);
}

flight::Ship& Sortie::station() {
    return *career.world.find(stationOf(career.world)->handle);
}

void Sortie::run(Ticks length) {
    runUntil([] { return false; }, length);
}

Ticks Sortie::runUntil(const std::function<bool()>& done, Ticks limit) {
    const auto events = std::make_unique<game::CareerEvents>();
    Ticks taken;
    for (; taken < limit && !done(); taken += oneTick) {
        if (quiet) career.encounters.untilCheck = beats(1);
        events->clear();
        step(career, controls, rules, *events);
        if (!events->news.empty())
            news.insert(news.end(), events->news.begin(), events->news.end());
    }
    return taken;
}

Ticks Sortie::runUntilDown() {
    return runUntil([this] { return career.phase == game::Phase::Docked || career.loss; });
}

void Sortie::arriveAt(galaxy::SystemId system) {
    do {
        career.countdown = {.jump = {system, {}}, .left = oneTick};
        run(oneTick);
    } while (inWitchspace(career));
}

flight::Ship& Sortie::place(flight::ShipType type, const Vector& seen) {
    return *addShip(career.world, rules.flight,
                    {.type = type, .pose = {placedBy(own().pose, seen)}});
}

void Sortie::lineUp(Angle heading, Angle roll, int speed, flight::SeatIndex seat) {
    const Pose& slot = station().pose;
    Orientation frame = facing(-slot.orientation.nose, slot.orientation.side);
    pitch(frame, turnOf(heading));
    twinwake::roll(frame, turnOf(roll));
    own(seat).pose = {placedBy(slot, vectorOf(0, 0, 150)), frame};
    own(seat).speed = flight::Speed::of(speed);
}

galaxy::SystemId systemCalled(std::string_view name, int galaxy) {
    return galaxy::systemNamed(galaxy, name).value();
}

} // namespace twinwake::test
