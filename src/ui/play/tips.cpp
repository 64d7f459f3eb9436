#include "play/tips.hpp"

#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::ui {
namespace {

constexpr Length circlingRange = Length::of(1'500);
constexpr Ticks tooLongCircling = seconds(12);
constexpr Ticks tooLongCrawling = seconds(3);
constexpr Ticks tipLength = seconds(5);

bool isCircling(const flight::World& world, flight::SeatIndex seat, const flight::Rules& rules) {
    const flight::Ship* enemy = nearestEnemy(world, seat);
    return enemy != nullptr && inSights(world, seat, rules) == nullptr &&
           within(enemy->pose.position - world.shipOf(seat).pose.position, circlingRange);
}

/// What would bring a close enemy into the sights, given how the seat is being flown.
std::string circlingAdvice(const input::Input& input, const flight::World& world,
                           flight::SeatIndex seat, const flight::Rules& rules) {
    const flight::Ship& ship = world.shipOf(seat);
    const flight::Controls& controls = world.seats[seat].controls;
    const flight::Speed best = rules.hulls[ship.hull].seat.topSpeed * rules.agility.bestSpeed;
    std::string advice = "Circling? Try turning the other way";
    if (controls.roll == 0 && controls.pitch == 0)
        advice = "An enemy is close. Steer towards it";
    else if (rules.wake.enabled && ship.speed > best && ship.charge >= rules.wake.toBegin)
        return fmt::format("Circling? Hold {} as you turn, to drift round",
                           input.label(input::Action::Slower, seat));
    else if (ship.speed > best)
        advice = "Circling? Slow down to turn inside";
    else if (agilityOf(ship, rules) < Ratio::of(3, 4))
        advice = "Circling? Speed up to turn faster";
    if (!world.seats[seat].loadout.weapons[flight::View::Rear] ||
        world.seats[seat].view == flight::View::Rear)
        return advice;
    return fmt::format("{}, or {} for the stern weapon", advice,
                       input.label(input::Action::RearView, seat));
}

void adviseOnMissile(GameView& view, const flight::World& world, flight::SeatIndex seat) {
    const flight::Rules& rules = view.content().flight;
    const std::string key{view.frame().input.label(input::Action::Jammer, seat)};
    if (!whyNotJammer(world, seat, rules))
        view.say(seat, "Missile! " + key + " sets off the jammer", tipLength);
    else if (canBurn(world, seat, rules))
        view.say(seat, "Missile! Put it behind you, and " + key + " burns it off", tipLength);
}

/// How long something has now been so, without a break.
Ticks spellOf(bool stillSo, Ticks before) {
    return stillSo ? before + oneTick : Ticks{};
}

/// Too slow to ride a wake, or to dodge.
bool isCrawling(const flight::Ship& ship, const flight::Rules& rules) {
    return rules.wake.enabled && ship.speed < rules.hulls[ship.hull].seat.topSpeed / 5;
}

bool isLockedAstray(const flight::World& world, flight::SeatIndex seat) {
    const flight::Ship* target = world.find(world.seats[seat].lock);
    return world.seats[seat].launcher == flight::Launcher::Locked && target != nullptr &&
           !isEnemy(world, seat, *target);
}

} // namespace

bool Tips::edgeBeginsToClose(const flight::World& world) {
    const std::optional<Length> before = std::exchange(edge_, world.conditions.boundary);
    if (before == edge_) return false;
    const bool closing = before && edge_ && *edge_ < *before;
    return !std::exchange(toldOfEdge_, closing) && closing;
}

void Tips::offer(GameView& view, const flight::World& world) {
    if (world.conditions.weaponsHeld) return;
    const input::Input& input = view.frame().input;
    const flight::Rules& rules = view.content().flight;
    using enum input::Action;
    const bool closing = edgeBeginsToClose(world);
    for (const flight::SeatIndex seat : view.viewers) {
        if (!input.seating().deviceOf(seat) || !world.shipOf(seat).flying()) continue;
        Pupil& pupil = pupils_[seat];
        const flight::Loadout& kit = world.seats[seat].loadout;
        const auto tell = [&](std::string_view before, input::Action action,
                              std::string_view after) {
            view.say(seat, fmt::format("{}{}{}", before, input.label(action, seat), after),
                     tipLength);
        };

        if (closing) view.say(seat, "The edge of the arena is closing in", tipLength);
        const bool underMissile = incomingMissile(world, seat) != nullptr;
        const bool newMissile = !std::exchange(pupil.underMissile, underMissile) && underMissile;
        if (newMissile) adviseOnMissile(view, world, seat);
        const flight::Ship& ship = world.shipOf(seat);
        if (riderOf(world, ship) != nullptr && canBurn(world, seat, rules) &&
            !std::exchange(pupil.toldToBurn, true))
            tell("", Jammer, " burns your wake, and whoever is riding it");
        pupil.crawling = spellOf(isCrawling(ship, rules), pupil.crawling);
        if (pupil.crawling == tooLongCrawling)
            tell("You have nearly stopped. Hold ", Faster, " to get under way");
        const bool astray = isLockedAstray(world, seat);
        if (!std::exchange(pupil.lockedAstray, astray) && astray)
            tell("The lock is not on an enemy. ", DisarmMissile, " clears it");
        if (kit.flare && !std::exchange(pupil.toldOfFlare, true))
            tell("", Flare, " lights the flare");
        pupil.circling = spellOf(isCircling(world, seat, rules), pupil.circling);
        if (pupil.circling >= tooLongCircling && !std::exchange(pupil.toldToTurn, true))
            view.say(seat, circlingAdvice(input, world, seat, rules), tipLength);
    }
}

} // namespace twinwake::ui
