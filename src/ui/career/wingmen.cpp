#include "career/wingmen.hpp"

#include "common/services.hpp"
#include "play/pause_menu.hpp"

namespace twinwake::ui {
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

/// A commander who is left with the whole keyboard holds it by the left half, so that the right
/// can join again.
void release(input::Seating& seating, SeatIndex seat) {
    seating.leave(seat);
    if (seating.deviceOf(game::commandersSeat) == input::rightKeys &&
        !seating.seatOf(input::leftKeys))
        seating.assign(game::commandersSeat, input::leftKeys);
}

/// The commander keeps the half of the keyboard that they steer with, and the friend has the other.
MenuRow invitation(Frame& frame, const Welcome& welcome) {
    input::Seating& seating = frame.input.seating();
    const bool sharing = seating.seatOf(input::leftKeys) || seating.seatOf(input::rightKeys);
    const input::Device kept = frame.input.steeringHalf();
    const bool onRight = sharing && kept == input::leftKeys;
    const auto joinOnKeys = [&frame, &seating, welcome, sharing, kept, onRight] {
        frame.screens.close(frame.screens.top());
        if (sharing) seating.assign(game::commandersSeat, kept);
        welcome(onRight ? input::rightKeys : input::leftKeys);
    };
    return action("A friend joins", joinOnKeys,
                  fmt::format("On the {}-hand keys. On a spare pad, just press fire.",
                              onRight ? "right" : "left"));
}

} // namespace

Seats seatsTaken(const game::Career& career) {
    Seats seats = allSeats(career.crew.size());
    seats.removeIf([&](SeatIndex seat) { return !isPresent(career, seat); });
    return seats;
}

void musterWingmen(Frame& frame, LiveGame& live) {
    input::Seating& seating = frame.input.seating();
    for (const SeatIndex seat : allSeats(flight::maxSeats)) {
        if (!isPresent(live.state<game::Career>(), seat))
            seating.leave(seat);
        else if (!seating.deviceOf(seat) && !seating.isLost(seat))
            live.apply<game::Career>(game::Leave{seat});
    }
}

std::optional<Enlistment> admitWingman(Frame& frame, LiveGame& live) {
    const auto& career = live.state<game::Career>();
    for (const SeatIndex seat : wingmenOf(career))
        if (!career.world.shipOf(seat).flying() && !career.crew[seat].shotDown &&
            frame.input.pressed(input::Action::Fire, seat))
            return Enlistment{seat, live.apply<game::Career>(game::Join{seat})};

    const std::optional<input::Device> device = frame.input.wantsToJoin();
    return device ? enlist(frame, live, *device) : std::nullopt;
}

std::optional<Enlistment> enlist(Frame& frame, LiveGame& live, input::Device device) {
    const std::optional<SeatIndex> seat = frame.input.seating().join(device);
    if (!seat) return std::nullopt;
    const game::WhyNot refusal = live.apply<game::Career>(game::Join{*seat});
    if (refusal) frame.input.seating().leave(*seat);
    return Enlistment{*seat, refusal};
}

MenuRows wingmanRows(Frame& frame, Services& services, LiveGame& live, const Welcome& welcome) {
    const Seats wingmen = wingmenOf(live.state<game::Career>());
    if (wingmen.empty()) return {invitation(frame, welcome)};

    MenuRows rows;
    for (const SeatIndex seat : wingmen)
        rows.push_back(action(
            fmt::format("Player {} leaves", seat + 1),
            [&frame, &live, seat] {
                live.apply<game::Career>(game::Leave{seat});
                release(frame.input.seating(), seat);
                frame.screens.close(frame.screens.top());
            },
            "Their boat and purse are kept, and they can press fire to join again."));
    rows.push_back(settingSwitch(services.preferences, "friendly fire",
                                 services.preferences.settings.wingmanFriendlyFire,
                                 "Whether the skipper and the wingmen can hurt each other."));
    return rows;
}

} // namespace twinwake::ui
