#include "play/controls_card.hpp"

#include "play/crew.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

Card combatCard() {
    using enum input::Action;
    static constexpr auto lines = std::to_array<CardLine>({
        {"Dive, climb", Dive, Climb},
        {"Roll", RollLeft, RollRight},
        {"Faster, slower", Faster, Slower},
        {"Fire", Fire},
        {"Missile: arm, fire", FireMissile},
        {.meaning = "Disarm missile", .action = DisarmMissile, .optional = true},
        {"Jammer", Jammer},
        {.meaning = "Next view", .action = NextView, .optional = true},
        {"Front, rear view", FrontView, RearView},
    });
    return lines;
}

void drawCard(const Canvas& canvas, const Frame& frame, Rect area, flight::SeatIndex seat,
              Card card) {
    constexpr std::string_view unbound = "No key";
    const auto keysFor = [&](input::Action action) {
        const std::string keys = frame.input.label(action, seat);
        return keys.empty() ? std::string{unbound} : keys;
    };
    const auto bound = [&](const CardLine& line) {
        return line.onlyFor.value_or(seat) == seat &&
               (!line.optional || keysFor(line.action) != unbound);
    };
    const auto count = static_cast<float>(std::ranges::count_if(card, bound));
    const float rowHeight = std::min(area.height / std::max(count, 1.F), 40.F);
    const float size = std::min(13 * frame.textScale(), rowHeight * 0.42F);
    const auto colourOf = [&](std::string_view keys) {
        return keys == unbound ? canvas.palette().danger : canvas.palette().seats[seat].colour;
    };

    for (const CardLine& line : card) {
        if (!bound(line)) continue;
        Rect row = area.cutTop(rowHeight).inset(4, 0);
        const std::string first = keysFor(line.action);
        const std::string second = line.opposite ? keysFor(*line.opposite) : "";
        const float units =
            keycapWidth(first, 1) + (second.empty() ? 0 : keycapWidth(second, 1) + 0.4F);
        const float keySize = std::min(size, row.width * 0.62F / units);
        Point at = row.cutRight(units * keySize).at(0, 0.5F);
        at.x += drawKeycap(canvas, at, first, keySize, colourOf(first)) + 0.4F * keySize;
        if (!second.empty()) drawKeycap(canvas, at, second, keySize, colourOf(second));
        row.cutRight(8);
        canvas.textIn(row, line.meaning, {.colour = canvas.palette().text, .size = size});
    }
}

void drawMenuKeys(const Canvas& canvas, const Frame& frame, const Rect& area,
                  flight::SeatIndex seat) {
    using enum input::MenuAction;
    const auto device = frame.input.seating().deviceOf(seat);
    if (!device) return;
    drawHints(canvas, frame, area,
              {{frame.input.menuSteeringLabel(*device), "Move"},
               {frame.input.label(Accept, *device), "Select"}});
}

void drawKeyReminder(const Canvas& canvas, const Frame& frame, const Rect& viewport,
                     flight::SeatIndex seat) {
    using enum input::Action;
    const auto device = frame.input.seating().deviceOf(seat);
    if (!device) return;
    const auto keys = [&](input::Action action) { return frame.input.label(action, seat); };
    // Under the heading: the enemy can be anywhere lower.
    const Rect strip = Rect::about(viewport.at(0.5F, 0) + Point{0, viewport.height < 480 ? 46 : 62},
                                   {std::min(viewport.width * 0.95F, 780.F), 30});
    canvas.fill(strip, canvas.palette().panel, 6);
    drawHints(canvas, frame, strip.inset(10, 2),
              {{frame.input.steeringLabel(*device), "Steer"},
               {keys(Faster), "Faster"},
               {keys(Slower), "Slower"},
               {keys(Fire), "Fire"},
               {keys(FireMissile), "Missile"},
               {keys(Jammer), "Jammer"}});
}

void ControlsReminder::update(float /*elapsedSeconds*/) {
    if (frame->pressed(input::MenuAction::Accept)) frame->screens.close(*this);
    frame->closeOnBack(*this);
}

Page ControlsReminder::page() const {
    return {.title = "CONTROLS",
            .help = "Change them in Settings.",
            .hints = {{input::MenuAction::Back, "Back"}}};
}

void ControlsReminder::drawBody(const Canvas& canvas, Rect body) const {
    Seats people = allSeats(flight::maxSeats);
    people.removeIf(
        [this](flight::SeatIndex seat) { return !frame->input.seating().deviceOf(seat); });
    const auto count = static_cast<int>(people.size());

    const Rect cards =
        body.middle(std::min(body.width, 480.F * static_cast<float>(count)), body.height);
    for (int i = 0; i < count; ++i) {
        const flight::SeatIndex seat = people[i];
        const Label caption{"Player {} · {}", seat + 1,
                            frame->input.nameOf(*frame->input.seating().deviceOf(seat))};
        drawCard(canvas, frame, drawSeatPanel(canvas, cards.column(i, count, 14), seat, caption),
                 seat, card_);
    }
}

} // namespace twinwake::ui
