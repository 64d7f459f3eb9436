#include "duel/result_screen.hpp"

#include "common/clock.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

constexpr float resultHeadHeight = 104;
constexpr float labelWidth = 230;
constexpr float figureHeight = 36;

struct Statistic {
    std::string_view label;
    Label (*of)(const flight::Tally&);
};

constexpr auto statistics = std::to_array<Statistic>({
    {"Hits landed",
     [](const flight::Tally& t) {
         return Label{"{}", t.hits};
     }},
    {"Accuracy",
     [](const flight::Tally& t) {
         return t.shots == 0 ? Label{"–"} : Label{"{}%", 100 * t.shotsOnTarget / t.shots};
     }},
    {"Missiles on target",
     [](const flight::Tally& t) {
         return Label{"{} of {}", t.missileHits, t.missilesFired};
     }},
    {"Damage dealt",
     [](const flight::Tally& t) {
         return Label{"{}", t.damageDealt};
     }},
    {"All damage taken",
     [](const flight::Tally& t) {
         return Label{"{}", t.damageTaken};
     }},
});

bool hasPoints(const game::Match& match) {
    return std::ranges::max(match.points) > 0;
}

} // namespace

ResultScreen::ResultScreen(Frame& host, const DuelChoices& choices, const game::Match& match,
                           std::function<void()> rematch, std::function<void()> watch,
                           std::function<void()> leave)
    : BoxScreen{host}, choices_{choices}, match_{match}, rematch_{std::move(rematch)},
      watch_{std::move(watch)}, leave_{std::move(leave)} {}

void ResultScreen::update(float elapsedSeconds) {
    guard_.sift(frame->menuEvents, elapsedSeconds);
    if (frame->pressed(input::MenuAction::Accept) || frame->pressed(input::MenuAction::Start))
        rematch_();
    else if (frame->pressed(input::MenuAction::Extra2))
        watch_();
    else if (frame->pressed(input::MenuAction::Back))
        leave_();
}

void ResultScreen::drawFigures(const Canvas& canvas, Rect area, flight::SeatIndex seat) const {
    const render::Livery& livery = canvas.palette().seats[seat];
    if (leadingTeam(match_) == choices_.teamOf(seat))
        canvas.fill(area.inset(6, 0), faded(livery.colour, 0.1F));
    Rect head = area.cutTop(resultHeadHeight);
    const Rect label = head.cutTop(40).inset(30, 0);
    const float width =
        canvas.textIn(label.moved({10, 0}), nameAt(frame, choices_.crew, seat),
                      {.colour = livery.colour, .size = 15, .align = Align::Centre});
    canvas.marker(label.centre() - Point{width / 2 + 6, 0}, 6, livery);
    canvas.textIn(head, Label{"{}", match_.roundsWon[seat]},
                  {.colour = livery.colour, .size = 38, .align = Align::Centre, .glows = true});

    render::TextStyle style{.colour = canvas.palette().text, .size = 15, .align = Align::Centre};
    if (hasPoints(match_))
        canvas.textIn(area.cutTop(figureHeight), Label{"{}", match_.points[seat]}, style);
    for (const Statistic& statistic : statistics)
        canvas.textIn(area.cutTop(figureHeight), statistic.of(match_.tallies[seat]), style);
    style.colour = canvas.palette().frame;
    canvas.textIn(area, Label{"{}", choices_.matchesWon[seat]}, style);
}

Page ResultScreen::page() const {
    const auto winner = leadingTeam(match_);
    return {.title = winner ? "Victory to " + choices_.nameOfTeam(frame, *winner) : "A drawn match",
            .help = fmt::format("{} in {}", counted(match_.roundsPlayed, "round"),
                                std::string_view{clockOf(match_.length)}),
            .hints = {{input::MenuAction::Accept, "Rematch"},
                      {input::MenuAction::Extra2, "Watch the last round"},
                      {input::MenuAction::Back, "Back"}}};
}

Point ResultScreen::measureBody() {
    return {labelWidth + 210 * static_cast<float>(choices_.crew.size()),
            resultHeadHeight + figureHeight * statistics.size() +
                (hasPoints(match_) ? figureHeight : 0) + 52};
}

void ResultScreen::drawBody(const Canvas& canvas, Rect body) const {
    const render::Palette& palette = canvas.palette();
    const auto seats = static_cast<int>(choices_.crew.size());
    canvas.line({body.left, body.bottom() - 48}, {body.right(), body.bottom() - 48},
                {palette.faint, 1, false});

    Rect labels = body.cutLeft(labelWidth).inset(12, 0);
    labels.cutTop(40);
    const render::TextStyle style{.colour = palette.dim, .size = 14};
    canvas.textIn(labels.cutTop(resultHeadHeight - 40), "Rounds won", style);
    if (hasPoints(match_)) canvas.textIn(labels.cutTop(figureHeight), "Points scored", style);
    for (const Statistic& statistic : statistics)
        canvas.textIn(labels.cutTop(figureHeight), statistic.label, style);
    canvas.textIn(labels, "Matches won so far", {.colour = palette.frame, .size = 14});
    for (const flight::SeatIndex seat : allSeats(choices_.crew.size()))
        drawFigures(canvas, body.column(seat, seats), seat);
}

} // namespace twinwake::ui
