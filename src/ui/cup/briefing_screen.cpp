#include "cup/briefing_screen.hpp"

#include "cup/cup_round_screen.hpp"
#include "duel/mode_picture.hpp"
#include "play/handicap_rows.hpp"
#include "twinwake/toolkit/ornaments.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

/// So that one who has wandered off does not hold up the rest.
constexpr float secondsForStragglers = 10;

} // namespace

BriefingScreen::BriefingScreen(Frame& host, Services& shared, CupRun run, Admit admit)
    : PageScreen{host}, services{shared}, run_{std::move(run)},
      round_{roundFor(run_.cup, run_.fixture(), *run_.content)}, admit_{std::move(admit)} {
    for (const flight::SeatIndex seat : allSeats(run_.crew().size()))
        ready_[seat] = run_.crew()[seat].has_value();
}

void BriefingScreen::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    if (event.action != Accept && event.action != Start) return;
    const auto seat = seatWorkedBy(frame, event.device);
    const bool mayJoin = admit_ && event.device.isPad() && !peopleIn(run_.crew()).empty();
    if (!seat && mayJoin && admit_(event.device)) return frame->screens.close(*this);
    if (seat) ready_.set(*seat);
    if (!secondsLeft_) secondsLeft_ = secondsForStragglers;
    frame->sound.play(audio::Cue::MenuAccept);
}

void BriefingScreen::update(float elapsedSeconds) {
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event);
    Company* company = services->company;
    for (const flight::SeatIndex seat : peopleIn(run_.crew()))
        if (frame->afar[seat]) ready_[seat] = company->isReady(seat);
    if (run_.cup.rounds.empty() && company == nullptr)
        frame->closeOnBack(*this);
    else if (frame->pressed(input::MenuAction::Back))
        askToLeaveCup(frame, *this);
    if (!secondsLeft_ || frame->screens.changing()) return;
    *secondsLeft_ -= elapsedSeconds;
    const auto isReady = [this](flight::SeatIndex seat) -> bool { return ready_[seat]; };
    if (*secondsLeft_ > 0 && !std::ranges::all_of(peopleHere(frame, run_.crew()), isReady)) return;
    if (company != nullptr) return company->ready(0);
    frame->replace<CupRoundScreen>(*this, services, run_);
}

Page BriefingScreen::page() const {
    return {.title = run_.content->arena.modes[round_.mode].title,
            .note = run_.roundTitle(),
            .help = secondsLeft_ ? fmt::format("The round starts when all are ready, or in {}.",
                                               std::ceil(std::max(*secondsLeft_, 1.F)))
                                 : "",
            .hints = {{input::MenuAction::Accept, "Ready"},
                      {input::MenuAction::Back,
                       run_.cup.rounds.empty() && services->company == nullptr ? "Back"
                                                                               : "Leave the cup"}}};
}

void BriefingScreen::drawTerms(const Canvas& canvas, const Rect& area) const {
    const render::Palette& palette = canvas.palette();
    const game::Content& content = *run_.content;
    const game::Fixture fixture = run_.fixture();
    Rect rest = drawPanel(canvas, area, "Notice to pilots").inset(6, 2);
    const auto entry = [&](std::string_view heading, std::string_view words) {
        canvas.textIn(rest.cutTop(30), heading, {.colour = palette.text, .size = 15});
        rest.cutTop(canvas.paragraph(rest, words, {.colour = palette.dim, .size = 12}) + 8);
    };
    const game::Arena& arena = content.arena.arenas[fixture.arena];
    entry(arena.title, arena.remark);
    if (fixture.favour && fixture.chooser) {
        const game::Favour& favour = content.party.favours[*fixture.favour];
        entry(favour.title, fmt::format("{} Chosen by {}.", favour.remark,
                                        nameAt(frame, run_.crew(), *fixture.chooser)));
    }
    if (needsDecider(run_.cup))
        entry("A tie at the top",
              "Only " + run_.leaders(frame) + " score. The rest may take sides.");
    else if (const int stakes = stakesOf(run_.cup, fixture, content); stakes > 1)
        entry(fmt::format("Points × {}", stakes), {});
}

void BriefingScreen::drawSeat(const Canvas& canvas, const Rect& area,
                              flight::SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    Rect inside = drawSeatPanel(canvas, area, seat, nameAt(frame, run_.crew(), seat)).inset(6, 0);
    if (const int handicap = round_.entrants[seat].handicap; handicap != 0)
        canvas.textIn(inside, handicapTitle(handicap),
                      {.colour = palette.dim, .size = 12, .align = Align::Right});
    const auto device = frame->input.seating().deviceOf(seat);
    if (ready_[seat] || !device) {
        const char* unready = frame->afar[seat] ? "Reading…" : "No pad";
        canvas.textIn(inside, ready_[seat] ? "✓ Ready" : unready,
                      {.colour = ready_[seat] ? palette.good : palette.dim, .size = 14});
        return;
    }
    inside.cutLeft(drawKeycap(canvas, inside.at(0, 0.5F),
                              frame->input.label(input::MenuAction::Accept, *device), 12,
                              palette.seats[seat].colour) +
                   10);
    canvas.textIn(inside, "Ready?", {.colour = palette.text, .size = 14});
}

void BriefingScreen::drawBody(const Canvas& canvas, Rect body) const {
    const Rect seats = body.cutBottom(84);
    const auto count = static_cast<int>(run_.crew().size());
    for (const flight::SeatIndex seat : allSeats(run_.crew().size()))
        drawSeat(canvas, seats.column(seat, count, 14), seat);

    const game::PlayMode& mode = run_.content->arena.modes[round_.mode];
    canvas.textIn(body.cutBottom(70), mode.remark,
                  {.colour = canvas.palette().text, .size = 20, .align = Align::Centre});
    drawTerms(canvas, body.cutRight(390));
    body.cutRight(14);
    drawModePicture(canvas, drawPanel(canvas, body, {}), mode,
                    frame->theme.picture.reduceMotion ? 0 : frame->clockSeconds);
}

} // namespace twinwake::ui
