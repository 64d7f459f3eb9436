#include "support/careers.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/game/equipment.hpp"

#include <memory>

namespace twinwake::test {

game::Commander skipper(std::initializer_list<std::string_view> outfits,
                        const game::Content& content) {
    game::Commander commander = newCommander(content);
    for (const std::string_view id : outfits)
        fit(commander.boat, ref<game::Outfit>(id, content), flight::View::Front, content);
    return commander;
}

Mooring::Mooring(const game::Commander& commander, std::uint64_t seed,
                 const game::Content& playedWith)
    : content{playedWith}, career{start(game::CareerSetup{commander, seed}, playedWith)} {}

game::WhyNot Mooring::order(const game::CareerCommand& command) {
    const auto events = std::make_unique<game::TickEvents>();
    const game::WhyNot refusal = apply(career, command, content, *events);
    for (const game::News& item : events->news)
        news.push_back(item);
    return refusal;
}

std::string Mooring::reply(const game::CareerCommand& command) {
    const game::WhyNot refusal = order(command);
    return refusal ? sentenceFor(*refusal, content) : "done";
}

Sortie::Sortie(const game::Commander& commander, std::uint64_t seed,
               const game::Content& playedWith)
    : Mooring{commander, seed, playedWith} {
    order(game::Launch{});
}

flight::Ship& Sortie::tower() {
    return *career.world.find(stationOf(career.world)->handle);
}

void Sortie::run(Ticks length) {
    runUntil([] { return false; }, length);
}

Ticks Sortie::runUntil(const std::function<bool()>& done, Ticks limit) {
    const auto events = std::make_unique<game::TickEvents>();
    Ticks taken;
    for (; taken < limit && !done(); taken += oneTick) {
        if (quiet) career.encounters.untilCheck = beats(1);
        events->clear();
        step(career, controls, content, *events);
        for (const game::News& item : events->news)
            news.push_back(item);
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
    } while (career.astray);
}

void Sortie::dock() {
    if (stationOf(career.world) == nullptr) {
        career.world.conditions.slotLimit = flight::maxShips;
        addShip(career.world, content.flight, {.hull = content.career.figures.harbour.tower});
    }
    lineUp(vectorOf(0, 0, 150), {}, 5);
    run(oneTick);
}

flight::Ship& Sortie::place(std::string_view hull, const Vector& seen) {
    return *addShip(
        career.world, content.flight,
        {.hull = ref<flight::Hull>(hull, content), .pose = {placedBy(own().pose, seen)}});
}

void Sortie::lineUp(const Vector& seen, Angle heading, int speed, flight::SeatIndex seat) {
    const Pose mouth = mouthOf(tower(), content.flight);
    Orientation frame = facing(-mouth.orientation.nose);
    pitch(frame, turnOf(heading));
    own(seat).pose = {placedBy(mouth, seen), frame};
    own(seat).speed = flight::Speed::of(speed);
}

void Sortie::shootDown(const flight::Ship& ship) {
    const flight::Handle victim = ship.handle;
    controls[0].buttons = {flight::Button::Fire};
    runUntil(
        [&] {
            flight::Ship* held = career.world.find(victim);
            if (held == nullptr) return true;
            held->pose.position = placedBy(own().pose, vectorOf(0, 0, 900));
            held->energy = flight::Energy::of(1);
            return false;
        },
        seconds(5));
    controls = {};
}

galaxy::Jump firstJump(const game::Content& content) {
    return jumpsFrom(content.chart, content.chart.start).front();
}

} // namespace twinwake::test
