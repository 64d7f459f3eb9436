#include "invasion/lamp.hpp"
#include "invasion/rescues.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::game {
namespace {

using flight::Purpose;
using flight::SeatIndex;
using flight::Ship;

constexpr std::size_t lampMark = 0;
constexpr Length selfDefence = Length::of(700);
constexpr Length besideTheMoth = Length::of(300);

flight::Goal meeting(const Ship& ship, Length reach) {
    return {.purpose = Purpose::Reach,
            .place = ship.pose.position,
            .reach = reach,
            .ship = ship.handle};
}

flight::Goal guarding(const DefenceRules& rules) {
    return {.purpose = Purpose::Hold, .reach = rules.reach * 2};
}

std::size_t lifeboatMark(const Invasion& invasion, std::optional<SeatIndex> seat) {
    const PlayMark* mark = std::ranges::find(invasion.marks, seat, &PlayMark::holder);
    return mark != invasion.marks.end() ? static_cast<std::size_t>(mark - invasion.marks.begin())
                                        : lampMark;
}

/// The raider that is bound for the lamp and soonest met, counting both its way and the seat's.
const Ship* worstThreat(const Invasion& invasion, const Ship& own, const Content& content) {
    const Ship* worst = nullptr;
    std::pair<Length, std::uint32_t> least;
    for (const Ship& ship : invasion.world.ships) {
        const bool raiding = ship.flying() && !ship.seat && ship.mind.thinking;
        const Raider* row = raiding ? lampRowOf(ship.hull, content) : nullptr;
        if (row == nullptr) continue;
        const Habit habit = presentHabit(invasion, ship, *row, content);
        if (habit == Habit::Hunt || isLured(ship, habit)) continue;
        const Length toGo = std::max(length(ship.pose.position), content.arena.defence.reach);
        // One that sheds the others comes before them.
        const Length cost = toGo * 2 + length(ship.pose.position - own.pose.position);
        const std::pair rank{ship.parent ? cost * 2 : cost, ship.identity};
        if (worst != nullptr && rank >= least) continue;
        worst = &ship;
        least = rank;
    }
    return worst;
}

std::optional<Orders> rescueOrders(const Invasion& invasion, SeatIndex seat,
                                   const DefenceRules& rules) {
    if (isAdrift(invasion, seat)) {
        const Ship* rescuer = nearestFriend(invasion, seat, false);
        if (rescuer == nullptr) return Orders{"The lamp pays for a new ship", {}, lampMark};
        return Orders{"Steer to a friend, or the lamp pays", meeting(*rescuer, rules.rescueReach),
                      std::nullopt};
    }
    const Ship* boat = nearestFriend(invasion, seat, true);
    if (boat == nullptr || !boat->seat ||
        nearestFriend(invasion, *boat->seat, false) != &invasion.world.shipOf(seat))
        return std::nullopt;
    return Orders{"Fly past the lifeboat to rescue it", meeting(*boat, rules.rescueReach / 2),
                  lifeboatMark(invasion, boat->seat)};
}

} // namespace

Orders ordersFor(const Invasion& invasion, SeatIndex seat, const Content& content) {
    if (!invasion.setup.lamp || invasion.marks.empty()) return {};
    const DefenceRules& rules = content.arena.defence;
    const Ship& own = invasion.world.shipOf(seat);
    if (invasion.defenders[seat].lured > 0)
        return {own.does(flight::Move::Burn) ? "Hold your course" : "They follow you: burn",
                guarding(rules), lampMark};
    if (const auto orders = rescueOrders(invasion, seat, rules)) return *orders;

    const Ship* threat = worstThreat(invasion, own, content);
    if (threat == nullptr && nearestEnemy(invasion.world, seat) != nullptr)
        return {"Fight off the raiders", {}, lampMark};
    if (threat == nullptr) return {"Keep near the lamp", guarding(rules), lampMark};

    const bool swarms = lampRowOf(threat->hull, content)->habit == Habit::Swarm;
    if (swarms && canBurn(invasion.world, seat, content.flight))
        return {"Fly past the Moths to lure them", meeting(*threat, besideTheMoth), lampMark};
    flight::Goal attack = attackOn(*threat);
    attack.fightsWithin = selfDefence;
    return {swarms ? "Shoot Moths while you charge" : "Shoot the Wreckers off the lamp", attack,
            lampMark};
}

} // namespace twinwake::game
