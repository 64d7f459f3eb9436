#include "replays/replay_screen.hpp"

#include "common/clock.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cmath>

namespace twinwake::ui {
namespace {

using input::MenuAction;

constexpr float beforeTimeline = 162;
constexpr float afterTimeline = 130;
constexpr int mostDoublings = 3;
constexpr Ticks skipWhilePlaying = seconds(5);
constexpr int mostSkips = 60; ///< From end to end, however long a career has been.
constexpr Ticks skipWhilePaused = seconds(1) / 4;
/// A seek plays this much unseen, so that beams and wreckage are in the picture it lands on.
constexpr Ticks runUp = seconds(2);

} // namespace

ReplayScreen::ReplayScreen(Frame& host, Resources& resources, const std::filesystem::path& file)
    : ReplayScreen{host, resources,
                   storage::Playback{storage::readReplay(resources.library(), file)}} {}

ReplayScreen::ReplayScreen(Frame& host, Resources& resources, storage::Playback playback)
    : Screen{host}, playback_{std::move(playback)}, names_{shownNames(playback_.recording().names)},
      view_{host, playback_.recording().content, resources.meshesOf(playback_.recording().content),
            seatsIn(playback_.game())} {
    view_.restart(playback_.game());
    if (playback_.fromTrack())
        frame->notices.tell("The game or its packs have changed since this was recorded, so it is "
                            "played from its stored track.");
}

void ReplayScreen::stepOn(bool heard) {
    playback_.step();
    view_.observe(playback_.game(), playback_.events(), heard);
}

void ReplayScreen::seek(Ticks tick) {
    tick = std::clamp(tick, Ticks{}, playback_.length());
    playback_.seek(tick - runUp);
    view_.restart(playback_.game());
    while (playback_.now() < tick)
        stepOn(false);
}

void ReplayScreen::playOrPause() {
    paused_ = !paused_ && !playback_.atEnd();
    if (playback_.atEnd()) seek({});
}

void ReplayScreen::changeSeat(int by) {
    std::vector<std::optional<flight::SeatIndex>> places{std::nullopt};
    for (const flight::SeatIndex seat : seatsIn(playback_.game()))
        places.emplace_back(seat);
    vantage_.seat = stepped(places, vantage_.seat, by);
}

void ReplayScreen::handle(MenuAction action) {
    const Ticks skip =
        paused_ ? skipWhilePaused : std::max(skipWhilePlaying, playback_.length() / mostSkips);
    switch (action) {
    case MenuAction::Accept:
    case MenuAction::Start: return playOrPause();
    case MenuAction::Left: return seek(playback_.now() - skip);
    case MenuAction::Right: return seek(playback_.now() + skip);
    case MenuAction::Up: doublings_ = std::min(doublings_ + 1, mostDoublings); break;
    case MenuAction::Down: doublings_ = std::max(doublings_ - 1, -mostDoublings); break;
    case MenuAction::PreviousTab: return changeSeat(-1);
    case MenuAction::NextTab: return changeSeat(1);
    case MenuAction::Extra1: vantage_.chase = !vantage_.chase; break;
    default: break;
    }
}

void ReplayScreen::update(float elapsedSeconds) {
    if (frame->closeOnBack(*this)) return;
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event.action);
    if (const auto pointer = frame->pointer.position(); frame->pointer.clicked(timeline_)) {
        const float share = (pointer->x - timeline_.left) / std::max(timeline_.width, 1.F);
        seek(Ticks::of(std::lround(share * as<float>(playback_.length()))));
    }

    if (paused_ || playback_.atEnd()) return;
    clock_.add(elapsedSeconds, std::ldexp(1.F, doublings_));
    while (!playback_.atEnd() && clock_.take())
        stepOn(doublings_ <= 0);
    clock_.dropDebt();
}

void ReplayScreen::drawTimeline(const Canvas& canvas) const {
    Rect area = timeline_;
    area.left -= beforeTimeline;
    area.width += beforeTimeline + afterTimeline;
    const render::Palette& palette = canvas.palette();
    const Label speed{"{}{}×", doublings_ < 0 ? "1/" : "", 1 << std::abs(doublings_)};
    const std::string_view state = playback_.atEnd() ? "END" : paused_ ? "PAUSED" : "REPLAY";
    canvas.textIn(area.cutLeft(beforeTimeline - 58), state,
                  {.colour = palette.frame, .size = 13, .tracking = 0.1F});
    canvas.textIn(area.cutLeft(58), speed, {.colour = palette.text, .size = 13});
    canvas.textIn(area.cutRight(afterTimeline),
                  Label{"{} / {}", std::string_view{clockOf(playback_.now())},
                        std::string_view{clockOf(playback_.length())}},
                  {.colour = palette.text, .size = 13, .align = Align::Right});

    const float share = as<float>(playback_.now()) / std::max(as<float>(playback_.length()), 1.F);
    canvas.line(area.at(0, 0.5F), area.at(1, 0.5F), {palette.faint, 3, false});
    canvas.line(area.at(0, 0.5F), area.at(share, 0.5F), {palette.frame, 3});
    canvas.disc(area.at(share, 0.5F), 6, palette.frame, true);
}

void ReplayScreen::draw(const Canvas& canvas) const {
    canvas.fill(canvas.bounds(), canvas.palette().paper);
    drawWatchedGame(canvas.clipped(picture_), view_, playback_.game(),
                    {names_, clock_.blend(), vantage_.chase});
    drawTimeline(canvas);
    hints_.draw(canvas, frame);
}

void ReplayScreen::layOut() {
    picture_ = frame->bounds();
    Rect bar = picture_.cutBottom(70).inset(20, 3);
    view_.viewers = vantage_.viewersOf(playback_.game());
    view_.layOut(picture_);
    timeline_ = bar.cutTop(30);
    timeline_.cutLeft(beforeTimeline);
    timeline_.cutRight(afterTimeline);

    const char* accept = playback_.atEnd() ? "Again" : paused_ ? "Play" : "Pause";
    Hints hints{{MenuAction::Accept, accept}, {"←→", paused_ ? "Step" : "Skip"}, {"↑↓", "Speed"}};
    if (seatsIn(playback_.game()).size() > 1) hints.emplace_back(MenuAction::NextTab, "Seat");
    // A lander is always seen from behind.
    if (game::spaceOf(playback_.game()) != nullptr)
        hints.emplace_back(MenuAction::Extra1, vantage().chase ? "As flown" : "Look on");
    hints.emplace_back(MenuAction::Back, "Back");
    hints_.layOut(frame, bar, hints);
}

} // namespace twinwake::ui
