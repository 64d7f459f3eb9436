#pragma once

#include "twinwake/render/space.hpp"

namespace twinwake::render {

/// A word in the bottom right corner, for as long as it is true.
struct Lamp {
    std::string_view label;
    bool alarming{};
};
using Lamps = FixedList<Lamp, 5>;

/// A place to fly to, marked with a ring when it is in view and an arrow when it is not.
struct Waypoint {
    Vector place;
    std::string_view label;
    /// The nose must be right on it, so the ring shows where to aim and not where it is seen.
    bool exact{};
};

/// A number beside a seat's marker, in its colour.
struct SeatFigure {
    flight::SeatIndex seat{};
    int figure{};
};
using SeatFigures = FixedList<SeatFigure, flight::maxSeats>;

/// What a game mode adds to a seat's cockpit.
struct Cockpit {
    std::string_view name;      ///< Top left, beside the seat's marker.
    std::string_view score;     ///< Top right.
    SeatFigures figures;        ///< After the score.
    std::optional<Vector> goal; ///< It has an amber mark on the bearing ring.
    std::optional<Waypoint> waypoint;
    Length ringRange = Length::of(8192); ///< Within which a ship has a bearing. A seat always has.
    Lamps lamps;
    bool sidePanel{}; ///< The mode draws in `sidePanelOf`, so a waypoint there gets an arrow.
    bool decided{};   ///< A banner gives the result, so warnings and messages are left out.
    bool chase{};     ///< Watch the ship as an onlooker, with no instruments.
};

/// One seat's part of the screen: space from its ship, under its sights, arcs and warnings. Once
/// its ship is lost it watches the wreck, and then whoever is still flying.
void drawSeat(const Canvas& whole, const Rect& viewport, const Scene& scene, flight::SeatIndex seat,
              const Cockpit& cockpit = {});

/// The canvas that a seat's instruments are drawn on, for a mode to add its own to. It is clipped
/// to the viewport, which is at least 600 of its units wide and 300 tall.
[[nodiscard]] Canvas glassOf(const Canvas& canvas, const Rect& viewport, const Options& options);

/// Room on the glass for five readings, under the score.
[[nodiscard]] Rect sidePanelOf(const Rect& glass);

/// Every seat, in its share of the canvas, with nothing added to the cockpits.
void drawSeats(const Canvas& canvas, const Scene& scene, Split split = Split::Stacked);

} // namespace twinwake::render
