#include "cup/standings_screen.hpp"

#include "cup/briefing_screen.hpp"
#include "cup/cup_table.hpp"
#include "cup/prize_screen.hpp"
#include "duel/mode_picture.hpp"
#include "twinwake/toolkit/ornaments.hpp"

namespace twinwake::ui {

StandingsScreen::StandingsScreen(Frame& host, Services& shared, CupRun run)
    : PageScreen{host}, services{shared}, run_{std::move(run)} {
    if (computerChooses()) offer_ = computersChoice(run_.cup, *run_.content).offer;
}

std::optional<flight::SeatIndex> StandingsScreen::chooser() const {
    return run_.cup.offers.empty() ? std::nullopt : run_.cup.offers[0].chooser;
}

std::optional<input::Device> StandingsScreen::choosersDevice() const {
    const auto seat = chooser();
    return seat ? frame->input.seating().deviceOf(*seat) : std::nullopt;
}

bool StandingsScreen::computerChooses() const {
    const auto seat = chooser();
    return seat && run_.crew()[*seat];
}

bool StandingsScreen::isChosenHere() const {
    return chooser() && !computerChooses() && !frame->afar[*chooser()];
}

void StandingsScreen::goOn() {
    frame->sound.play(audio::Cue::MenuAccept);
    if (run_.cup.isOver()) return frame->replace<PrizeScreen>(*this, services, run_);
    if (services->company != nullptr) return services->company->ready(offer_);
    CupRun next = run_;
    if (const auto seat = chooser())
        game::obey(next.cup, game::ChooseRound{*seat, offer_}, *next.content);
    frame->replace<BriefingScreen>(*this, services, std::move(next));
}

void StandingsScreen::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    if (frame->screens.changing()) return;
    if (event.action == Back) return askToLeaveCup(frame, *this);
    if (choosersDevice() && seatWorkedBy(frame, event.device) != chooser()) return;
    if (event.action == Accept || event.action == Start) return goOn();
    if (!isChosenHere() || (event.action != Left && event.action != Right)) return;
    const auto count = static_cast<int>(run_.cup.offers.size());
    offer_ = (offer_ + count + (event.action == Left ? -1 : 1)) % count;
    frame->sound.play(audio::Cue::MenuMove);
}

void StandingsScreen::handlePointer() {
    if (!isChosenHere()) return;
    for (int offer = 0; offer < std::ssize(run_.cup.offers); ++offer) {
        const bool clicked = frame->pointer.clicked(boxOfOffer(offer));
        if (clicked || frame->pointer.movedOver(boxOfOffer(offer))) offer_ = offer;
        if (clicked && !frame->screens.changing()) goOn();
    }
}

void StandingsScreen::update(float elapsedSeconds) {
    seconds_ += elapsedSeconds;
    guard_.sift(frame->menuEvents, elapsedSeconds);
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event);
    handlePointer();
}

Page StandingsScreen::page() const {
    using enum input::MenuAction;
    const game::Cup& cup = run_.cup;
    Page shown{
        .title = cup.isOver() ? "Final standings" : "Standings",
        .note = cup.isOver() ? "" : "Next: " + run_.roundTitle(),
        .hints = {{Accept, cup.isOver() ? "The prize-giving" : "Go on"}, {Back, "Leave the cup"}}};
    if (needsDecider(cup)) shown.help = run_.leaders(frame) + " are level, so there is a decider.";
    const auto seat = chooser();
    if (!seat) return shown;
    shown.helpColour = frame->palette().seats[*seat].colour;
    shown.help =
        fmt::format("{} is last, and {} the next round.", nameAt(frame, run_.crew(), *seat),
                    computerChooses() ? "has chosen" : "chooses");
    if (const auto device = choosersDevice())
        shown.hints = {
            {"←→", "Choose"}, {frame->input.label(Accept, *device), "Take it"}, shown.hints.back()};
    return shown;
}

void StandingsScreen::layOutBody(Rect& body) {
    if (run_.cup.offers.empty()) return;
    offers_ = body.cutBottom(body.height * 0.54F);
    body.cutBottom(16);
}

Rect StandingsScreen::boxOfOffer(int offer) const {
    return offers_.column(offer, static_cast<int>(run_.cup.offers.size()), 16);
}

void StandingsScreen::drawOffer(const Canvas& canvas, int offer) const {
    const render::Palette& palette = canvas.palette();
    const game::Content& content = *run_.content;
    const game::Fixture& fixture = run_.cup.offers[offer];
    const game::PlayMode& mode = content.arena.modes[fixture.mode];
    const bool picked = offer == offer_ && (isChosenHere() || computerChooses());
    const render::Colour own = palette.seats[fixture.chooser.value_or(0)].colour;
    const Rect box = boxOfOffer(offer);

    Rect inside =
        drawPanel(canvas, box, mode.title + " · " + content.arena.arenas[fixture.arena].title,
                  picked ? own : palette.dim);
    if (picked) {
        canvas.outline(box.inset(-3), {own, 2});
        drawLozenge(canvas, box.at(0.5F, 1) + Point{0, 3}, 8, own);
    }
    if (fixture.favour) {
        const game::Favour& favour = content.party.favours[*fixture.favour];
        Rect terms = inside.cutBottom(80).inset(6, 0);
        canvas.textIn(terms.cutTop(30), favour.title,
                      {.colour = picked ? palette.frame : palette.text, .size = 15});
        canvas.paragraph(terms, favour.remark,
                         {.colour = picked ? palette.text : palette.dim, .size = 12});
    }
    drawModePicture(canvas, inside.inset(0, 4), mode,
                    frame->theme.picture.reduceMotion ? 0 : frame->clockSeconds);
}

void StandingsScreen::drawBody(const Canvas& canvas, Rect body) const {
    constexpr float secondsToCount = 1.2F;
    const bool still = frame->theme.picture.reduceMotion;
    drawCupTable(canvas, frame, body, run_, still ? 1 : std::min(seconds_ / secondsToCount, 1.F));
    for (int offer = 0; offer < std::ssize(run_.cup.offers); ++offer)
        drawOffer(canvas, offer);
}

} // namespace twinwake::ui
