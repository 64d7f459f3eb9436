#pragma once

#include "twinwake/flight/goal.hpp"

namespace twinwake::game {

// The words in which a game shows itself, so that what draws, stores or flies it need know no
// rules.

enum class MarkKind : std::uint8_t {
    Lantern,
    Gate,
    Cargo,
    Harbour,
    Lamp,
    GreatLamp, ///< One to defend. Its `progress` is the light that it has left.
    Drain,     ///< A raider that is taking that light.
    Lifeboat,  ///< Its `holder` is aboard, and its `progress` is the time left for a rescue.
    Picket,    ///< A place to keep out of. Its `progress` is that of a search.
};
constexpr auto namesOf(MarkKind) {
    return names("lantern", "gate", "cargo", "harbour", "lamp", "great_lamp", "drain", "lifeboat",
                 "picket");
}

/// Something in the world that is played for. Ships and shots pass through it.
struct PlayMark {
    MarkKind kind{};
    Vector place;
    Direction facing = forward; ///< The way through a gate, or out of a harbour.
    Length reach;
    std::optional<flight::SeatIndex> holder;   ///< Who carries, tows or owns it, for their side.
    std::optional<flight::SeatIndex> claimant; ///< Who is taking it.
    Ratio progress;                            ///< Of that claim.
    Ticks freeFrom;                            ///< Nobody can take it before this tick.

    static constexpr void fields(auto& field) {
        field("kind", &PlayMark::kind);
        field("place", &PlayMark::place);
        field("facing", &PlayMark::facing);
        field("reach", &PlayMark::reach, flight::limits::distance);
        field("holder", &PlayMark::holder, flight::seatLimits);
        field("claimant", &PlayMark::claimant, flight::seatLimits);
        field("progress", &PlayMark::progress, flight::limits::share);
        field("free_from", &PlayMark::freeFrom);
    }
};

inline constexpr std::size_t maxMarks = 12;
using Marks = FixedList<PlayMark, maxMarks>;

/// What a seat should do now.
struct Orders {
    std::string_view line; ///< For a person, in a few words.
    flight::Goal goal;
    std::optional<std::size_t> mark; ///< The one that it is about.
};

/// For a replay's track, roughly. Each mark always takes the same columns.
void storeShown(auto& file, Marks& marks, std::size_t seats) {
    const auto seat = [&](std::optional<flight::SeatIndex>& index) {
        int number = index ? *index + 1 : 0;
        file.number(number, 0, static_cast<std::int64_t>(seats));
        index.reset();
        if (number > 0) index = static_cast<flight::SeatIndex>(number - 1);
    };
    file.list(marks, 0, [&](PlayMark& mark) {
        file.choice(mark.kind);
        file.rough(mark.place, -2);
        for (Ratio* part : {&mark.facing.x, &mark.facing.y, &mark.facing.z})
            file.rough(*part, 7, unity);
        file.rough(mark.reach, 0, Length::of(100'000));
        seat(mark.holder);
        seat(mark.claimant);
        file.rough(mark.progress, 5, unity);
        file.number(mark.freeFrom.raw, 0, INT32_MAX);
    });
}

} // namespace twinwake::game
