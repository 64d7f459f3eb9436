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

void Tips::offer(GameView& view, const flight::World& world) {
    const input::Input& input = view.frame().input;
    const flight::Rules& rules = view.content().flight;
    using enum input::Action;
    for (const flight::SeatIndex seat : view.viewers) {
        if (!input.seating().deviceOf(seat) || !world.shipOf(seat).flying() ||
            world.conditions.weaponsHeld)
            continue;
        Pupil& pupil = pupils_[seat];
        const flight::Loadout& kit = world.seats[seat].loadout;
        const auto tell = [&](std::string_view before, input::Action action,
                              std::string_view after) {
            view.say(seat, fmt::format("{}{}{}", before, input.label(action, seat), after),
                     tipLength);
        };

        const bool underMissile = incomingMissile(world, seat) != nullptr;
        if (!std::exchange(pupil.underMissile, underMissile) && underMissile && kit.jammer)
            tell("Missile! ", Jammer, " sets off the jammer");
        const bool astray = isLockedAstray(world, seat);
        if (!std::exchange(pupil.lockedAstray, astray) && astray)
            tell("The lock is not on an enemy. ", DisarmMissile, " clears it");
        if (kit.flare && !std::exchange(pupil.toldOfFlare, true))
            tell("", Flare, " lights the flare");
        pupil.circling = isCircling(world, seat, rules) ? pupil.circling + oneTick : Ticks{};
        if (pupil.circling >= tooLongCircling && !std::exchange(pupil.toldToTurn, true))
            tell("Circling? Slow down to turn inside, or ", RearView, " for the stern weapon");
    }
}

} // namespace twinwake::ui
