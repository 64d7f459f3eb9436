#include "world/tick.hpp"

namespace twinwake::surface {
namespace {

void letOff(const Tick& tick, SeatIndex seat) {
    Craft& craft = tick.world.craft[seat];
    if (craft.phase != Phase::Parked || craft.aboard == 0) return;
    craft.tally += std::exchange(craft.aboard, 0);
    tick.report(EventKind::BroughtHome, seat);
}

void wind(const Tick& tick, SeatIndex seat, Call& call, bool helped) {
    Craft& craft = tick.world.craft[seat];
    const Ratio pull = share(oneTick * (helped ? 2 : 1), tick.rules.rescue.winchTime);
    if (pull < unity - craft.winch) {
        craft.winch += pull;
        return;
    }
    craft.winch = {};
    --call.people;
    ++craft.aboard;
    tick.report(EventKind::Winched, seat);
}

} // namespace

void addCall(World& world, const Vector& place, int people, const Rules& rules, Events& events) {
    const Vector afloat = onPlanet(flat(place) + upward * heightAt(world.planet, place));
    if (world.calls.add({afloat, people, rules.rescue.light}))
        events.add({EventKind::Called, std::nullopt, afloat});
}

std::optional<std::size_t> callUnder(const World& world, const Craft& craft, const Rules& rules) {
    const RescueRules& rescue = rules.rescue;
    if (craft.phase != Phase::Flying || craft.aboard >= rescue.berths ||
        !within(flat(craft.velocity), perSecond(rescue.winchSpeed)))
        return std::nullopt;
    for (std::size_t index = 0; index < world.calls.size(); ++index) {
        const Vector way = wayBetween(world.calls[index].place, craft.position);
        if (way.y < rescue.winchHeight && within(flat(way), rescue.winchReach)) return index;
    }
    return std::nullopt;
}

void tendCalls(const Tick& tick) {
    World& world = tick.world;
    std::array<std::optional<std::size_t>, maxCraft> under;
    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        under[seat] = callUnder(world, world.craft[seat], tick.rules);

    for (SeatIndex seat = 0; seat < world.craft.size(); ++seat) {
        letOff(tick, seat);
        if (const auto call = under[seat]; call && world.calls[*call].people > 0)
            wind(tick, seat, world.calls[*call], std::ranges::count(under, call) > 1);
        else
            world.craft[seat].winch = {};
    }

    for (std::size_t index = 0; index < world.calls.size(); ++index) {
        Call& call = world.calls[index];
        // Nobody is given up with a line already down to them.
        if (std::ranges::count(under, index) == 0) countDown(call.light);
        if (call.light == Ticks{}) tick.events.add({EventKind::LampOut, std::nullopt, call.place});
    }
    world.calls.removeIf(
        [](const Call& call) { return call.people == 0 || call.light == Ticks{}; });
}

} // namespace twinwake::surface
