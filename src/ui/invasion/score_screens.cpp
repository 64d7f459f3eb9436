#include "invasion/score_screens.hpp"

#include "common/clock.hpp"
#include "common/services.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

/// A name on the left, and figures in columns on the right.
void drawLine(const Canvas& canvas, Rect row, std::string_view name,
              std::initializer_list<Label> figures, render::Colour colour, float size) {
    const float figureWidth = figures.size() > 3 ? 100 : 116;
    Rect columns = row.cutRight(figureWidth * static_cast<float>(figures.size()));
    canvas.textIn(row, name, {.colour = colour, .size = size});
    for (const Label& figure : figures)
        canvas.textIn(columns.cutLeft(figureWidth), figure,
                      {.colour = colour, .size = size, .align = Align::Right});
}

void drawScoreTable(const Canvas& canvas, const Rect& area, const storage::ScoreTable& table,
                    std::size_t seats, std::optional<std::size_t> highlighted) {
    const render::Palette& palette = canvas.palette();
    const Rect inside = drawPanel(canvas, area, Label{"Best scores · {}", counted(seats, "seat")});
    const auto lineAt = [&](std::size_t line) {
        return inside.row(static_cast<int>(line), storage::scoresInATable + 1);
    };
    constexpr float placeWidth = 44;
    Rect heading = lineAt(0).inset(12, 0);
    heading.cutLeft(placeWidth);
    drawLine(canvas, heading, "Name", {Label{"Wave"}, Label{"Score"}}, palette.dim, 13);

    for (std::size_t place = 0; place < storage::scoresInATable; ++place) {
        if (place == highlighted) canvas.fill(lineAt(place + 1), faded(palette.frame, 0.14F));
        const render::Colour colour = place == highlighted ? palette.frame : palette.text;
        Rect row = lineAt(place + 1).inset(12, 0);
        canvas.textIn(row.cutLeft(placeWidth), Label{"{}", place + 1},
                      {.colour = palette.dim, .size = 15});
        if (place >= table.size()) continue;
        const storage::Score& score = table[place];
        drawLine(canvas, row, score.name, {Label{"{}", score.wave}, Label{"{}", score.points}},
                 colour, 16);
    }
}

std::string_view verdictOn(const game::Invasion& invasion) {
    if (invasion.held) return "The lamp was held";
    if (!finished(invasion)) return "Retired";
    return invasion.setup.lamp ? "The lamp is out" : "Overrun";
}

} // namespace

std::string scoreTableFor(std::size_t seats, bool atLamp) {
    return fmt::format("{}_{}", atLamp ? "defence" : "invasion", seats);
}

storage::ScoreTable loadScores(Notices& notices, const storage::Library& library, std::size_t seats,
                               bool atLamp) {
    storage::ScoreTable table;
    notices.attempt([&] { table = storage::scoreTable(library, scoreTableFor(seats, atLamp)); });
    return table;
}

BestScores::BestScores(Frame& host, const storage::Library& library, std::size_t seats, bool atLamp)
    : PageScreen{host}, library_{library}, seats_{seats}, atLamp_{atLamp},
      table_{loadScores(host.notices, library, seats, atLamp)} {}

void BestScores::update(float /*elapsedSeconds*/) {
    using enum input::MenuAction;
    const bool sideways = frame->pressed(Left) != frame->pressed(Right);
    const bool otherGame = frame->pressed(Up) != frame->pressed(Down);
    if (sideways)
        seats_ = stepped(std::array<std::size_t, flight::maxSeats>{1, 2, 3, 4}, seats_,
                         frame->pressed(Right) ? 1 : -1);
    if (otherGame) atLamp_ = !atLamp_;
    if (sideways || otherGame) {
        table_ = loadScores(frame->notices, library_, seats_, atLamp_);
        frame->sound.play(audio::Cue::MenuMove);
    }
    frame->closeOnBack(*this);
}

Page BestScores::page() const {
    return {.title = atLamp_ ? "Lamp defence" : "Open invasion",
            .help = "A game counts if at least one person flew in it.",
            .hints = {{"←→", "Number of seats"},
                      {"↑↓", atLamp_ ? "Open invasion" : "Lamp defence"},
                      {input::MenuAction::Back, "Back"}}};
}

void BestScores::drawBody(const Canvas& canvas, Rect body) const {
    drawScoreTable(canvas, body.middle(720, body.height), table_, seats_, std::nullopt);
}

InvasionResult::InvasionResult(Frame& host, Services& shared, InvasionChoices choices,
                               const game::Invasion& invasion, std::optional<std::size_t> place)
    : PageScreen{host}, services{shared}, choices_{std::move(choices)}, invasion_{invasion},
      place_{place},
      table_{loadScores(host.notices, shared.resources.library(), invasion.defenders.size(),
                        invasion.setup.lamp.has_value())} {}

void InvasionResult::update(float elapsedSeconds) {
    guard_.sift(frame->menuEvents, elapsedSeconds);
    if (frame->closeOnBack(*this)) return;
    if (!frame->pressed(input::MenuAction::Accept) && !frame->pressed(input::MenuAction::Start))
        return;
    if (services->company != nullptr) return services->company->ready(0);
    frame->replace<InvasionScreen>(*this, services, choices_);
}

void InvasionResult::drawFigures(const Canvas& canvas, Rect area) const {
    const render::Palette& palette = canvas.palette();
    constexpr float lineHeight = 42;
    Rect lines = area.cutBottom(lineHeight * (flight::maxSeats + 1)).inset(12, 0);
    canvas.text(area.at(0.5F, 0.42F), Label{"{}", invasion_.score},
                {.colour = palette.frame, .size = 64, .align = Align::Centre, .glows = true});
    canvas.text(area.at(0.5F, 0.42F) + Point{0, 68},
                Label{"Wave {}  ·  lasted {}", invasion_.wave,
                      std::string_view{clockOf(invasion_.world.tick)}},
                {.colour = palette.text, .size = 16, .align = Align::Centre});

    const bool atLamp = invasion_.setup.lamp.has_value();
    if (atLamp)
        drawLine(canvas, lines.cutTop(lineHeight), {},
                 {Label{"Kills"}, Label{"Burnt"}, Label{"Rescues"}, Label{"Points"}}, palette.dim,
                 13);
    else
        drawLine(canvas, lines.cutTop(lineHeight), {},
                 {Label{"Kills"}, Label{"Accuracy"}, Label{"Points"}}, palette.dim, 13);
    for (const flight::SeatIndex seat : allSeats(invasion_.defenders.size())) {
        const game::Defender& defender = invasion_.defenders[seat];
        const flight::Tally& tally = invasion_.world.seats[seat].tally;
        const Label accuracy =
            tally.shots == 0 ? Label{"–"} : Label{"{}%", 100 * tally.shotsOnTarget / tally.shots};
        Rect row = lines.cutTop(lineHeight);
        canvas.marker(row.cutLeft(26).at(0.3F, 0.5F), 6, palette.seats[seat]);
        if (atLamp)
            drawLine(canvas, row, nameAt(frame, choices_.crew, seat),
                     {Label{"{}", defender.kills}, Label{"{}", defender.burnt},
                      Label{"{}", defender.rescues}, Label{"{}", defender.points}},
                     palette.seats[seat].colour, 16);
        else
            drawLine(canvas, row, nameAt(frame, choices_.crew, seat),
                     {Label{"{}", defender.kills}, accuracy, Label{"{}", defender.points}},
                     palette.seats[seat].colour, 16);
    }
}

Page InvasionResult::page() const {
    return {
        .title = std::string{verdictOn(invasion_)},
        .note = place_ == 0U ? "A new best score" : "",
        .help = "The score is everyone's points, and a bonus for each wave cleared.",
        .hints = {{input::MenuAction::Accept, "Play again"}, {input::MenuAction::Back, "Back"}}};
}

void InvasionResult::drawBody(const Canvas& canvas, Rect body) const {
    drawFigures(canvas, drawPanel(canvas, body.column(0, 2, 14), "This game"));
    drawScoreTable(canvas, body.column(1, 2, 14), table_, invasion_.defenders.size(), place_);
}

} // namespace twinwake::ui
