#include "play/tips.hpp"

#include "twinwake/flight/senses.hpp"

namespace twinwake::ui {
namespace {

constexpr Length circlingRange = Length::of(1'500);
constexpr Ticks tooLongCircling = seconds(12);
constexpr Ticks tipLength = seconds(5);

bool isCircling(const flight::World& world, flight::SeatIndex seat, const flight::Rules& rules) {
    const flight::Ship* enemy = nearestEnemy(world, seat);
    return enemy != nullptr && inSights(world, seat, rules) == nullptr &&
           within(enemy->pose.position - world.shipOf(seat).pose.position, circlingRange);
}

bool isLockedAstray(const flight::World& world, flight::SeatIndex seat) {
    const flight::Ship* target = world.find(world.seats[seat].lock);
    return world.seats[seat].launcher == flight::Launcher::Locked && target != nullptr &&
           !isEnemy(world, seat, *target);
}

} // namespace

void Tips::offer(const Frame& frame, SpaceView& views, const flight::World& world,
                 const flight::Rules& rules) {
    using enum input::Action;
    for (const flight::SeatIndex seat : views.viewers) {
        if (!frame.input.seating().deviceOf(seat) || !world.shipOf(seat).flying() ||
            world.conditions.weaponsHeld)
            continue;
        Pupil& pupil = pupils_[seat];
        const flight::Loadout& kit = world.seats[seat].loadout;
        const auto tell = [&](std::string_view before, input::Action action,
                              std::string_view after) {
            views.effects.say(seat,
                              fmt::format("{}{}{}", before, frame.input.label(action, seat), after),
                              tipLength);
        };

        const bool underMissile = incomingMissile(world, seat) != nullptr;
        if (!std::exchange(pupil.underMissile, underMissile) && underMissile && kit.ecm)
            tell("Missile! ", Jammer, " sets off the E.C.M.");
        const bool astray = isLockedAstray(world, seat);
        if (!std::exchange(pupil.lockedAstray, astray) && astray)
            tell("The lock is not on an enemy. ", DisarmMissile, " clears it");
        if (kit.energyBomb && !std::exchange(pupil.toldOfBomb, true))
            tell("", Flare, " sets off the energy bomb");
        pupil.circling = isCircling(world, seat, rules) ? pupil.circling + oneTick : Ticks{};
        if (pupil.circling >= tooLongCircling && !std::exchange(pupil.toldToTurn, true))
            tell("Circling? Slow down to turn inside, or ", RearView, " for the rear laser");
    }
}

} // namespace twinwake::ui
