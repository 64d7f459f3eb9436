#include "cup/prize_screen.hpp"

#include "cup/briefing_screen.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::ui {

PrizeScreen::PrizeScreen(Frame& host, Services& shared, CupRun run)
    : PageScreen{host}, services{shared}, run_{std::move(run)}, standings_{standingsOf(run_.cup)},
      honours_{honoursOf(run_.cup, *run_.content)},
      meshes_{shared.resources.meshesOf(run_.content)} {
    host.sound.play(audio::Cue::Win);
}

void PrizeScreen::update(float elapsedSeconds) {
    // Several people may press to leave the standings, and only the first press is spent on that.
    constexpr float secondsOfLatePresses = 1;
    seconds_ += elapsedSeconds;
    if (frame->closeOnBack(*this) || seconds_ < secondsOfLatePresses) return;
    if (!frame->pressed(input::MenuAction::Accept) && !frame->pressed(input::MenuAction::Start))
        return;
    frame->sound.play(audio::Cue::MenuAccept);
    if (services->company != nullptr) return services->company->ready(0);
    frame->replace<BriefingScreen>(*this, services,
                                   startRun(services, run_.choices, run_.cup.handicaps));
}

Page PrizeScreen::page() const {
    std::string tally;
    for (const flight::SeatIndex seat : run_.order())
        if (const int won = run_.choices->cupsWon[seat]; won > 0)
            tally += fmt::format("{}{} {}", tally.empty() ? "" : ", ",
                                 nameAt(frame, run_.crew(), seat) + ":", won);
    return {.title = "The cup goes to " + run_.leaders(frame),
            .note = counted(static_cast<int>(run_.cup.rounds.size()), "round"),
            .help = "Cups won so far · " + tally,
            .hints = {{input::MenuAction::Accept, "Rematch"}, {input::MenuAction::Back, "Back"}}};
}

void PrizeScreen::drawStep(const Canvas& canvas, Rect area, flight::SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    const render::Colour colour = palette.seats[seat].colour;
    const game::CupStanding& standing = standings_[seat];
    const bool first = standing.place == 0;
    const render::Colour ink = first ? palette.frame : palette.dim;

    const Rect step = area.cutBottom(124 - 28 * static_cast<float>(standing.place));
    drawPlate(canvas, step, ink);
    canvas.textIn(step,
                  Label{"{} · {}", ordinalOf(standing.place), counted(standing.points, "point")},
                  {.colour = first ? palette.frame : palette.text,
                   .size = first ? 22.F : 16.F,
                   .align = Align::Centre,
                   .glows = first});

    const Rect berth = area.cutBottom(180);
    if (first) {
        canvas.halo(berth.centre(), 130, faded(palette.frame, 0.22F));
        drawCompassRose(canvas, berth.centre(), 84, dimmed(palette.frame, 0.4F));
    }
    drawShip(canvas, berth, meshes_[run_.cup.setup.entrants[seat].loadout.hull],
             render::atAnchor(frame->clockSeconds + 2.F * static_cast<float>(seat)), colour,
             frame->theme.picture);
}

void PrizeScreen::drawHonours(const Canvas& canvas, const Rect& area,
                              flight::SeatIndex seat) const {
    const render::Palette& palette = canvas.palette();
    Rect rest = drawSeatPanel(canvas, area, seat, nameAt(frame, run_.crew(), seat)).inset(4, 0);
    for (const game::Honour& honour : honours_[seat]) {
        canvas.textIn(rest.cutTop(28), run_.content->party.awards[honour.award].title,
                      {.colour = palette.frame, .size = 14});
        rest.cutTop(canvas.paragraph(rest, citationOf(honour, *run_.content),
                                     {.colour = palette.text, .size = 11.5F}) +
                    4);
    }
}

void PrizeScreen::drawBody(const Canvas& canvas, Rect body) const {
    const Seats order = run_.order();
    const auto count = static_cast<int>(order.size());
    body = body.middle(std::min(body.width, 400 * static_cast<float>(count)), body.height);
    for (int place = 0; place < count; ++place) {
        Rect column = body.column(place, count, 14);
        drawHonours(canvas, column.cutBottom(232), order[place]);
        column.cutBottom(10);
        drawStep(canvas, column, order[place]);
    }
}

} // namespace twinwake::ui
