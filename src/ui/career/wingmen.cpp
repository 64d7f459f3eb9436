#include "career/wingmen.hpp"

#include "frame/context.hpp"

namespace elite::ui {
namespace {

using flight::SeatIndex;

bool isPresent(const game::Career& career, SeatIndex seat) {
    return seat < career.crew.size() && career.crew[seat].present;
}

Seats wingmenOf(const game::Career& career) {
    Seats seats = seatsTaken(career);
    seats.removeIf([](SeatIndex seat) { return seat == game::commandersSeat; });
    return seats;
}

Row invitation(Context& context, const Welcome& welcome) {
    const auto joinOnKeys = [&context, welcome] {
        context.screens.close(context.screens.top());
        welcome(input::rightKeys);
    };
    return action("A friend joins", joinOnKeys,
                  "On the right-hand keys. On a spare pad, just press fire.");
}

} // namespace

Seats seatsTaken(const game::Career& career) {
    Seats seats = allSeats(career.crew.size());
    seats.removeIf([&](SeatIndex seat) { return !isPresent(career, seat); });
    return seats;
}

void musterWingmen(Context& context, game::Career& career) {
    input::Seating& seating = context.input.seating();
    for (const SeatIndex seat : allSeats(flight::maxSeats)) {
        if (!isPresent(career, seat))
            seating.leave(seat);
        else if (!seating.deviceOf(seat) && !seating.isLost(seat))
            leave(career, seat);
    }
}

std::optional<Enlistment> admitWingman(Context& context, game::Career& career,
                                       const game::Rules& rules) {
    for (const SeatIndex seat : wingmenOf(career))
        if (!career.world.shipOf(seat).flying() && !career.crew[seat].shotDown &&
            context.input.pressed(input::Action::Fire, seat))
            return Enlistment{seat, join(career, seat, rules)};

    const std::optional<input::Device> device = context.input.wantsToJoin();
    return device ? enlist(context, career, rules, *device) : std::nullopt;
}

std::optional<Enlistment> enlist(Context& context, game::Career& career, const game::Rules& rules,
                                 input::Device device) {
    const std::optional<SeatIndex> seat = context.input.seating().join(device);
    if (!seat) return std::nullopt;
    const game::WhyNotFly refusal = join(career, *seat, rules);
    if (refusal) context.input.seating().leave(*seat);
    return Enlistment{*seat, refusal};
}

Rows wingmanRows(Context& context, game::Career& career, const Welcome& welcome) {
    const Seats wingmen = wingmenOf(career);
    if (wingmen.empty()) return {invitation(context, welcome)};

    Rows rows;
    for (const SeatIndex seat : wingmen)
        rows.push_back(action(
            fmt::format("Player {} leaves", seat + 1),
            [&context, &career, seat] {
                leave(career, seat);
                context.input.seating().leave(seat);
                context.screens.close(context.screens.top());
            },
            "Their tally is kept, and they can press fire to join again."));
    rows.push_back(settingSwitch(context, "friendly fire", context.settings.wingmanFriendlyFire,
                                 "Whether the commander and the wingmen can hurt each other."));
    return rows;
}

Row settingSwitch(Context& context, std::string_view name, bool& setting, std::string help) {
    const auto flip = [&context, &setting] {
        setting = !setting;
        context.applySettings();
    };
    return action(fmt::format("Turn {} {}", name, setting ? "off" : "on"), flip, std::move(help));
}

} // namespace elite::ui
