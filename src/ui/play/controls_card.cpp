#include "play/controls_card.hpp"

#include "play/crew.hpp"
#include "settings/pane.hpp"
#include "twinwake/flight/helm.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

bool applies(When when, const input::Feel& feel, const flight::Rules& rules) {
    const bool simple = feel.steering == input::Steering::Simple;
    switch (when) {
    case When::Always: break;
    case When::UpIsUp: return simple;
    case When::PullClimbs: return !simple;
    case When::Turning: return simple && canYaw(rules);
    case When::Rolling: return !simple || !canYaw(rules);
    case When::Yawing: return !simple && canYaw(rules);
    case When::Wakes: return rules.wake.enabled;
    case When::NoWakes: return !rules.wake.enabled;
    }
    return true;
}

Card combatCard() {
    using enum input::Action;
    static constexpr auto lines = std::to_array<CardLine>({
        {.meaning = "Up, down", .action = Dive, .opposite = Climb, .when = When::UpIsUp},
        {.meaning = "Dive, climb", .action = Dive, .opposite = Climb, .when = When::PullClimbs},
        {.meaning = "Turn", .action = RollLeft, .opposite = RollRight, .when = When::Turning},
        {.meaning = "Roll", .action = RollLeft, .opposite = RollRight, .when = When::Rolling},
        {.meaning = "Yaw",
         .action = YawLeft,
         .opposite = YawRight,
         .optional = true,
         .when = When::Yawing},
        {"Faster, slower", Faster, Slower},
        {"Fire", Fire},
        {.meaning = "Boost: keep holding", .action = Faster, .when = When::Wakes, .minor = true},
        {.meaning = "Drift: hold in a turn", .action = Slower, .when = When::Wakes, .minor = true},
        {.meaning = "Burn your wake", .action = Jammer, .when = When::Wakes},
        {.meaning = "Boost", .action = Boost, .optional = true, .when = When::Wakes, .minor = true},
        {.meaning = "Drift", .action = Drift, .optional = true, .when = When::Wakes, .minor = true},
        {"Missile: arm, fire", FireMissile},
        {.meaning = "Disarm missile", .action = DisarmMissile, .optional = true, .minor = true},
        {.meaning = "Jammer", .action = Jammer, .when = When::NoWakes},
        {.meaning = "Next view", .action = NextView, .optional = true, .minor = true},
        {.meaning = "Front, rear view", .action = FrontView, .opposite = RearView, .minor = true},
    });
    return lines;
}

void drawCard(const Canvas& canvas, const Frame& frame, Rect area, flight::SeatIndex seat,
              Card card, const flight::Rules& rules, CardLength length) {
    constexpr std::string_view unbound = "No key";
    const auto keysFor = [&](input::Action action) {
        const std::string keys = frame.input.label(action, seat);
        return keys.empty() ? std::string{unbound} : keys;
    };
    const auto bound = [&](const CardLine& line) {
        return line.onlyFor.value_or(seat) == seat &&
               (length == CardLength::Whole || !line.minor) &&
               applies(line.when, frame.input.options().seats[seat], rules) &&
               (!line.optional || keysFor(line.action) != unbound);
    };
    const int columns = area.width > 700 ? 2 : 1;
    const int rows =
        std::max(1, (static_cast<int>(std::ranges::count_if(card, bound)) + columns - 1) / columns);
    const float rowHeight = std::min(area.height / static_cast<float>(rows), 40.F);
    area.height = rowHeight * static_cast<float>(rows);
    const float size = std::min(13 * frame.textScale(), rowHeight * 0.42F);
    const auto colourOf = [&](std::string_view keys) {
        return keys == unbound ? canvas.palette().danger : canvas.palette().seats[seat].colour;
    };

    int place = 0;
    for (const CardLine& line : card) {
        if (!bound(line)) continue;
        Rect row = area.column(place / rows, columns, 24).row(place % rows, rows).inset(4, 0);
        ++place;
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
                  flight::SeatIndex seat, const char* accepting) {
    using enum input::MenuAction;
    const auto device = frame.input.seating().deviceOf(seat);
    if (!device) return;
    drawHints(canvas, frame, area,
              {{frame.input.menuSteeringLabel(*device), "Move"},
               {frame.input.label(Accept, *device), accepting}});
}

void drawKeyReminder(const Canvas& canvas, const Frame& frame, const Rect& viewport,
                     flight::SeatIndex seat, const flight::Rules& rules) {
    using enum input::Action;
    const auto device = frame.input.seating().deviceOf(seat);
    if (!device) return;
    const auto keys = [&](input::Action action) { return frame.input.label(action, seat); };
    const bool wakes = rules.wake.enabled;
    // Under the heading: the enemy can be anywhere lower.
    const Rect strip = Rect::about(viewport.at(0.5F, 0) + Point{0, viewport.height < 480 ? 46 : 62},
                                   {std::min(viewport.width * 0.95F, wakes ? 900.F : 780.F), 30});
    canvas.fill(strip, canvas.palette().panel, 6);
    drawHints(canvas, frame, strip.inset(10, 2),
              {{frame.input.steeringLabel(*device), "Steer"},
               {keys(Faster), wakes ? "Faster, boost" : "Faster"},
               {keys(Slower), wakes ? "Slower, drift" : "Slower"},
               {keys(Fire), "Fire"},
               {keys(FireMissile), "Missile"},
               {keys(Jammer), wakes ? "Burn" : "Jammer"}});
}

ControlsReminder::ControlsReminder(Frame& host, Services& shared, Card card,
                                   game::SharedContent content)
    : PageScreen{host}, services{shared}, card_{card}, content_{std::move(content)},
      people_{allSeats(flight::maxSeats)} {
    people_.removeIf(
        [this](flight::SeatIndex seat) { return !frame->input.seating().deviceOf(seat); });
    if (std::ranges::count(card, When::UpIsUp, &CardLine::when) == 0) return;
    for (const flight::SeatIndex seat : people_)
        menus_.emplace_back(host, [this, seat] { return describe(seat); });
}

MenuRows ControlsReminder::describe(flight::SeatIndex seat) {
    constexpr std::size_t firstOfFeel = 4;
    MenuRows rows = settingRows(services->preferences.settings, fmt::format("seat_{}", seat + 1));
    rows.resize(firstOfFeel);
    return rows;
}

void ControlsReminder::update(float /*elapsedSeconds*/) {
    const storage::Settings before = services->preferences.settings;
    for (std::size_t place = 0; place < menus_.size(); ++place) {
        if (menus_[place].handlePointer()) latest_ = place;
        for (const input::MenuEvent& event : frame->menuEvents) {
            if (seatWorkedBy(frame, event.device).value_or(people_[0]) != people_[place]) continue;
            menus_[place].handle(event);
            latest_ = place;
        }
    }
    if (services->preferences.settings != before) services->preferences.apply();
    if (menus_.empty() && frame->pressed(input::MenuAction::Accept)) frame->screens.close(*this);
    frame->closeOnBack(*this);
}

Page ControlsReminder::page() const {
    Page shown{.title = "Controls",
               .note = "Settings has the bindings",
               .hints = {{input::MenuAction::Back, "Back"}}};
    if (menus_.empty()) return shown;
    shown.help = menus_[latest_].help();
    shown.hints.insert(shown.hints.begin(), {{"↑↓", "Move"}, {"←→", "Change"}});
    return shown;
}

Rect ControlsReminder::columnOf(const Rect& body, std::size_t place) const {
    const auto count = static_cast<int>(people_.size());
    const float widest = card_.size() > combatCard().size() + 2 ? 900 : 480;
    return body.middle(std::min(body.width, widest * static_cast<float>(count)), body.height)
        .column(static_cast<int>(place), count, 14);
}

void ControlsReminder::layOutBody(Rect& body) {
    constexpr float rowHeight = 30;
    for (std::size_t place = 0; place < menus_.size(); ++place) {
        const auto rows = static_cast<float>(menus_[place].refresh().size());
        menus_[place].layOut(insidePanel(columnOf(body, place)).cutBottom(rowHeight * rows),
                             {.rowHeight = rowHeight,
                              .textSize = 14,
                              .cursor = frame->palette().seats[people_[place]].colour});
    }
}

void ControlsReminder::drawBody(const Canvas& canvas, Rect body) const {
    for (std::size_t place = 0; place < people_.size(); ++place) {
        const flight::SeatIndex seat = people_[place];
        const auto device = frame->input.seating().deviceOf(seat);
        const std::string& name = frame->seatNames[seat];
        const Label caption{"{} · {}", name.empty() ? fmt::format("Player {}", seat + 1) : name,
                            device ? frame->input.nameOf(*device) : "pad unplugged"};
        Rect inside = drawSeatPanel(canvas, columnOf(body, place), seat, caption);
        if (!menus_.empty()) {
            menus_[place].draw(canvas);
            inside.height = menus_[place].area().top - inside.top - 6;
        }
        drawCard(canvas, frame, inside, seat, card_, content_->flight);
    }
}

} // namespace twinwake::ui
