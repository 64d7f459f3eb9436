#include "twinwake/render/cockpit.hpp"

#include "cockpit/overlay.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"

namespace twinwake::render {
namespace {

constexpr Table<flight::View, std::string_view> viewNames{
    {"", "ASTERN", "TO PORT", "TO STARBOARD"}};
constexpr TextStyle warningStyle{
    .size = 11.5F, .align = Align::Centre, .tracking = 0.08F, .weight = 1.15F};

/// A larger view gets a somewhat larger overlay, and the player can ask for more, but it must fit.
float overlayScale(const Rect& viewport, const Options& options) {
    const float natural =
        std::clamp(std::min(viewport.width / 900, viewport.height / 480), 1.F, 1.3F);
    const float wanted = natural * static_cast<float>(options.textPercent) / 100;
    return std::max(std::min({wanted, viewport.width / 600, viewport.height / 300}), 0.01F);
}

/// Its own ship while any of that is left, then a team-mate, then its killer, then anyone.
const flight::Ship& watchedBy(const flight::World& world, flight::SeatIndex seat) {
    const flight::Ship& own = world.shipOf(seat);
    if (own.life != flight::Life::Gone) return own;
    for (const flight::Seat& other : world.seats)
        if (other.team == world.seats[seat].team && world.shipOf(other).flying())
            return world.shipOf(other);
    if (own.killer && world.shipOf(*own.killer).flying()) return world.shipOf(*own.killer);
    for (const flight::Seat& other : world.seats)
        if (world.shipOf(other).flying()) return world.shipOf(other);
    return own;
}

/// The dark plate keeps the words legible against a sun or a hull.
void drawOnPlate(const Overlay& overlay, const Rect& row, std::string_view text,
                 const TextStyle& style) {
    if (text.empty()) return;
    Rect plate = row.middle(std::min(textWidth(text, style), row.width), row.height);
    if (style.align == Align::Left) plate.left = row.left;
    if (style.align == Align::Right) plate.left = row.right() - plate.width;
    overlay.canvas.fill(plate.inset(-8, 0), faded(overlay.palette().panel, 0.75F), 4);
    overlay.canvas.textIn(row, text, style);
}

void drawNotice(const Overlay& overlay, const Rect& row, std::string_view text, TextStyle style) {
    style.align = Align::Centre;
    drawOnPlate(overlay, row, text, style);
}

void drawScore(const Overlay& overlay, Rect row) {
    constexpr float figureWidth = 34;
    const SeatFigures& figures = overlay.cockpit.figures;
    if (!figures.empty()) {
        Rect strip = row.cutRight(figureWidth * static_cast<float>(figures.size()));
        overlay.canvas.fill(strip.inset(-4, 0), faded(overlay.palette().panel, 0.75F), 4);
        row.cutRight(12);
        for (const auto& [seat, figure] : figures) {
            Rect cell = strip.cutLeft(figureWidth);
            const Livery& livery = overlay.palette().seats[seat];
            overlay.canvas.marker(cell.cutLeft(17).centre(), 4, livery);
            overlay.canvas.textIn(cell, Label{"{}", figure}, {livery.colour, 12});
        }
    }
    drawOnPlate(overlay, row, overlay.cockpit.score, {overlay.palette().text, 12, Align::Right});
}

void drawHeading(const Overlay& overlay, std::string_view viewName) {
    const Canvas& canvas = overlay.canvas;
    const Rect row = overlay.area.inset(14, 8).cutTop(22);
    const Colour colour = overlay.livery().colour;
    Rect name = row.column(0, 3);
    const Point marker = name.cutLeft(20).at(0.3F, 0.5F);
    const Label number{"PLAYER {}", overlay.index + 1};
    drawOnPlate(overlay, name, overlay.cockpit.name.empty() ? number : overlay.cockpit.name,
                {colour, 12});
    canvas.marker(marker, 5, overlay.livery());
    drawNotice(overlay, row.column(1, 3), viewName,
               {.colour = overlay.palette().dim, .size = 10.5F, .tracking = 0.2F});
    drawScore(overlay, row.column(2, 3));
}

std::string_view warningFor(const Overlay& overlay) {
    const flight::World& world = overlay.scene.world;
    if (!overlay.ship().flying()) return {};
    const flight::Rules& rules = overlay.scene.rules;
    if (burnThreatening(world, overlay.index, rules) != nullptr)
        return "FIRE IN THE WAKE: BREAK AWAY";
    if (flight::incomingMissile(world, overlay.index) != nullptr) return "MISSILE ON YOUR TAIL";
    if (overlay.seat().turnedBack) return "THE EDGE TURNS YOU BACK";
    if (overlay.outsideArena()) return "OUTSIDE THE ARENA: TURN BACK";
    if (overlay.outsideArena(true)) return "EDGE OF THE ARENA AHEAD";
    if (riderOf(world, overlay.ship()) != nullptr)
        return canBurn(world, overlay.index, rules) ? "RIDER IN YOUR WAKE: BURN"
                                                    : "RIDER IN YOUR WAKE";
    if (overlay.seat().heat + flight::Heat::of(8) >= overlay.scene.rules.common.cutOut)
        return "TOO HOT TO FIRE";
    return {};
}

/// Danger has a shape as well as a colour: a plate with barbed ends.
void drawWarning(const Overlay& overlay, const Rect& row, std::string_view text) {
    const Rect words =
        row.middle(std::min(textWidth(text, warningStyle), row.width), row.height - 2);
    const Rect plate = words.inset(-6, 0);
    const Point barb{10, 0};
    const std::array corners{plate.at(0, 0), plate.at(1, 0), plate.at(1, 0.5F) + barb,
                             plate.at(1, 1), plate.at(0, 1), plate.at(0, 0.5F) - barb};
    overlay.canvas.fill(corners, dimmed(overlay.palette().danger, 0.3F));
    overlay.canvas.outline(corners, {overlay.urgent(overlay.palette().danger), 1.5F, false});
    overlay.canvas.textIn(words, text, warningStyle);
}

void drawNotices(const Overlay& overlay) {
    Rect rest = overlay.area.inset(
        24, overlay.seat().view == flight::View::Front && !overlay.cockpit.chase ? 8 : 32);
    // Only the middle third of the top row is free.
    const auto rowFor = [&](float width) {
        if (rest.top < overlay.area.top + 24 && width > rest.width / 3) rest.cutTop(24);
        return rest.cutTop(23);
    };
    if (const std::string_view warning = warningFor(overlay); !warning.empty())
        drawWarning(overlay, rowFor(textWidth(warning, warningStyle) + 32), warning);
    const SeatEffects& shown = overlay.shown();
    if (!shown.messageTime.running()) return;
    const TextStyle style{faded(overlay.palette().frame, shown.messageTime.strength() * 6), 13};
    drawNotice(overlay, rowFor(textWidth(shown.message, style)), shown.message, style);
}

void drawInstruments(const Overlay& overlay, LabelRoom& room) {
    drawLamps(overlay);
    drawGauges(overlay, room);
    drawBearings(overlay);
    drawMarkSigns(overlay, room);
}

} // namespace

Canvas glassOf(const Canvas& canvas, const Rect& viewport, const Options& options) {
    return canvas.clipped(viewport).scaled(overlayScale(viewport, options));
}

Rect sidePanelOf(const Rect& glass) {
    constexpr Point size{172, 93};
    return {std::min(glass.right() - 8, glass.centre().x + 500) - size.x, glass.top + 36, size.x,
            size.y};
}

void drawSeat(const Canvas& whole, const Rect& viewport, const Scene& scene, flight::SeatIndex seat,
              const Cockpit& cockpit) {
    const Palette adapted = scene.adapt(whole.palette());
    const Canvas canvas = whole.withPalette(adapted);
    const flight::Ship& watched = watchedBy(scene.world, seat);
    const bool flying = scene.world.shipOf(seat).flying();
    const bool inside = flying && !cockpit.chase;
    const Camera camera = inside ? pilotCamera(scene, seat) : chaseCamera(scene, watched);
    drawSpace(canvas, viewport, scene, camera);

    const Canvas glass = glassOf(canvas, viewport, scene.options);
    const Projector projector = projectorFor(glass, glass.bounds(), scene, camera);
    const Overlay overlay{glass, glass.bounds(), scene, cockpit, seat, camera, projector};
    LabelRoom room{overlay.area.inset(8, 31)};
    if (inside) drawInstruments(overlay, room);
    if (flying) drawTargets(overlay, inside, room);
    if (inside) drawSights(overlay);
    if (inside)
        drawHeading(overlay, viewNames[overlay.seat().view]);
    else if (watched.seat != seat)
        drawHeading(overlay, Label{"WATCHING SEAT {}", *watched.seat + 1});
    else
        drawHeading(overlay, flying ? "LOOKING ON" : "SHIP LOST");
    if (!cockpit.decided) drawNotices(overlay);
    glass.outline(overlay.area.inset(2.5F), {dimmed(overlay.livery().colour, 0.6F), 1.5F, false},
                  8);
}

void drawSeats(const Canvas& canvas, const Scene& scene, Split split) {
    flight::SeatIndex seat = 0;
    for (const Rect& viewport : splitScreen(canvas.bounds(), scene.world.seats.size(), split))
        drawSeat(canvas, viewport, scene, seat++);
}

} // namespace twinwake::render
