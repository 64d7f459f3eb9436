#include "invasion/refit_screen.hpp"

#include "invasion/lamp_board.hpp"
#include "play/controls_card.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr float refitFootHeight = 30;
constexpr float refitHelpHeight = 76;

std::vector<Fact> fittingsOf(const flight::Loadout& kit, const flight::Rules& rules) {
    const auto weapon = kit.weapons[flight::View::Front];
    const flight::Heat cooling = rules.common.cooling + kit.extraCooling;
    return {{"Weapon", {weapon ? rules.weapons[*weapon].title : "None"}},
            {"Shields", {std::to_string(fullShield(kit, rules).whole())}},
            {"Recharge", {Label{"{:.2g}×", as<double>(kit.recharge)}}},
            {"Cooling", {Label{"{:.3g}", as<double>(cooling)}}},
            {"Missiles", {Label{"{} of {}", kit.missiles, flight::maxMissiles}}},
            {"Flare", {kit.flare ? "Yes" : "No"}}};
}

/// In smaller print where a narrow column would cut it short.
void drawUpgradeRemark(const Canvas& canvas, const Rect& box, std::string_view remark) {
    render::TextStyle style{.colour = canvas.palette().text, .size = 13, .align = Align::Centre};
    while (style.size > 9 && paragraphHeight(remark, box.width, style) > box.height)
        style.size -= 1;
    canvas.paragraph(box, remark, style);
}

} // namespace

RefitScreen::RefitScreen(Frame& host, const LiveGame& live, const Crew& crew,
                         std::function<void()> pause, std::function<void(const Picks&)> done)
    : PageScreen{host}, meshes_{live.view.meshes()}, live_{live.state<game::Invasion>()},
      invasion_{live_}, online_{live.session() != nullptr}, crew_{crew}, content_{live.content()},
      pause_{std::move(pause)}, done_{std::move(done)} {
    for (const SeatIndex seat : allSeats(crew.size())) {
        columns_.emplace_back(host, [this, seat] { return describe(seat); });
        if (!crew[seat] && !invasion_.defenders[seat].offers.empty()) continue;
        picks_[seat] = invasion_.defenders[seat].advice;
        columns_.back().moveTo(static_cast<int>(picks_[seat].value_or(0)));
    }
}

MenuRows RefitScreen::describe(SeatIndex seat) {
    MenuRows rows;
    for (const Ref<game::Upgrade> offer : invasion_.defenders[seat].offers) {
        const game::Upgrade& upgrade = content_.arena.upgrades[offer];
        const std::size_t place = rows.size();
        rows.push_back(action(
            upgrade.title, [this, seat, place] { picks_[seat] = place; }, upgrade.remark));
    }
    return rows;
}

void RefitScreen::update(float elapsedSeconds) {
    if (live_.phase != game::InvasionPhase::Refit || live_.wave != invasion_.wave)
        return frame->screens.close(*this);
    if (frame->pressed(input::MenuAction::Back) || frame->input.seating().firstLost())
        return pause_();
    guard_.sift(frame->menuEvents, elapsedSeconds);

    const Seats people = peopleHere(frame, crew_);
    for (const input::MenuEvent& event : frame->menuEvents) {
        const SeatIndex seat = seatWorkedBy(frame, event.device).value_or(people[0]);
        // Moving the cursor takes a choice back, while the others are still deciding.
        if (event.action == input::MenuAction::Up || event.action == input::MenuAction::Down)
            picks_[seat].reset();
        columns_[seat].handle(event);
    }
    for (const SeatIndex seat : people)
        if (!picks_[seat]) columns_[seat].handlePointer();

    if (std::ranges::all_of(people, [this](SeatIndex seat) { return picks_[seat].has_value(); })) {
        frame->screens.close(*this);
        done_(picks_);
    }
}

void RefitScreen::drawColumn(const Canvas& canvas, const Rect& area, SeatIndex seat) const {
    constexpr float factHeight = 27;
    const render::Palette& palette = canvas.palette();
    const render::Colour colour = palette.seats[seat].colour;
    const game::Defender& defender = invasion_.defenders[seat];
    Rect inside = drawSeatPanel(canvas, area, seat, captionFor(frame, crew_, seat));

    const bool ready = picks_[seat] || live_.defenders[seat].offers.empty();
    const Rect foot = inside.cutBottom(refitFootHeight);
    if (ready)
        canvas.textIn(foot, "READY", {.colour = palette.good, .size = 14, .align = Align::Centre});
    else if (!frame->afar[seat])
        drawMenuKeys(canvas, frame, foot.inset(10, 0), seat);
    drawUpgradeRemark(canvas, inside.cutBottom(refitHelpHeight).inset(4, 2), columns_[seat].help());
    columns_[seat].draw(canvas);
    inside.cutBottom(columns_[seat].area().height);

    const std::vector<Fact> fittings = fittingsOf(defender.loadout, content_.flight);
    const float factsHeight = factHeight * static_cast<float>(fittings.size()) + 12;
    const bool wide = inside.width > 450;
    Rect facts =
        wide ? inside.cutRight(280).middle(260, factsHeight) : inside.cutBottom(factsHeight);
    drawFacts(canvas, frame, facts, fittings, factHeight);
    drawShip(canvas, inside, meshes_[defender.loadout.hull],
             render::atAnchor(frame->clockSeconds + 2.F * static_cast<float>(seat)), colour,
             frame->theme.picture);
}

Page RefitScreen::page() const {
    const Ticks left = std::max(longestRefitOnline - live_.inPhase(), Ticks{});
    const std::string within = online_ ? fmt::format(" within {} s", left / seconds(1)) : "";
    return {.title = fmt::format("Refit for wave {}", invasion_.wave + 1),
            .note = invasion_.setup.lamp ? fmt::format("Lamp {}%  ·  Score {}",
                                                       percentOfLight(invasion_), invasion_.score)
                                         : fmt::format("Score {}", invasion_.score),
            .help = "Choose one upgrade" + within +
                    ". Every ship has been repaired, and given one more missile.",
            .hints = {{input::MenuAction::Back, "Pause"}}};
}

void RefitScreen::layOutBody(Rect& body) {
    constexpr float widestColumn = 640;
    constexpr float rowHeight = 38;
    const render::Palette& palette = frame->palette();
    const auto seats = static_cast<int>(crew_.size());
    body = body.middle(std::min(body.width, widestColumn * static_cast<float>(seats)), body.height);
    for (const SeatIndex seat : allSeats(crew_.size())) {
        Rect inside = insidePanel(body.column(seat, seats, 14));
        inside.cutBottom(refitFootHeight + refitHelpHeight);
        columns_[seat].layOut(inside.cutBottom(rowHeight * game::offerButtons.size() + 8),
                              {.rowHeight = rowHeight,
                               .align = Align::Centre,
                               .cursor = picks_[seat] ? palette.good : palette.seats[seat].colour,
                               .focused = !frame->afar[seat]});
    }
}

void RefitScreen::drawBody(const Canvas& canvas, Rect body) const {
    const auto seats = static_cast<int>(crew_.size());
    for (const SeatIndex seat : allSeats(crew_.size()))
        drawColumn(canvas, body.column(seat, seats, 14), seat);
}

} // namespace twinwake::ui
