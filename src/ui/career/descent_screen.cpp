#include "career/descent_screen.hpp"

#include "career/career_flight.hpp"
#include "career/career_view.hpp"
#include "career/trading_post_screen.hpp"
#include "career/wingmen.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "surface/surface_view.hpp"

namespace twinwake::ui {
namespace {

using game::commandersSeat;

constexpr Ticks crashShownFor = seconds(3);
/// The picture comes out of the dark on the way down, and goes back into it on the way up.
constexpr Ticks descentFadeIn = seconds(1);
constexpr Length descentFadeOut = surface::tiles(5);

} // namespace

void offerDescent(Frame& frame, Services& services, const std::shared_ptr<LiveGame>& career,
                  const std::function<void()>& backInOrbit) {
    const auto descendWith = [&](surface::Handling handling) {
        return [&frame, &services, career, handling, backInOrbit] {
            if (!career->apply<game::Career>(game::Descend{handling}))
                frame.open<DescentScreen>(services, career, backInOrbit);
        };
    };
    const game::Commander& commander = career->state<game::Career>().commander;
    const game::Content& content = career->content();
    const std::optional<int> job = jobOnTheGround(commander, content);
    frame.open<Interruption>(
        "Descend?",
        job ? taskOf(commander.jobs[*job], commander, content) +
                  " If you crash, there is another skiff on the pad."
            : fmt::format(
                  "You can take the skiff down to {}. Its pad has free fuel for the ship, and a "
                  "trading post. A crash loses the ship, as it would in space.",
                  content.chart[commander.system].name),
        MenuRows{action("Descend", descendWith(surface::Handling::Assisted),
                        "The skiff keeps off the ground. Let go over the pad, and it lands."),
                 action("Descend with classic handling", descendWith(surface::Handling::Classic),
                        "Only your engines hold it up. Practise under Planet surface first."),
                 action("Stay in orbit", {},
                        "While you are this near, the pause menu offers it again.")});
}

DescentScreen::DescentScreen(Frame& host, Services& shared, std::shared_ptr<LiveGame> career,
                             std::function<void()> backInOrbit)
    : PlayScreen{host, shared, std::move(career)}, backInOrbit_{std::move(backInOrbit)} {
    GameView& view = live().view;
    view.viewers = seatsTaken(this->career());
    const surface::Rules& rules = live().content().surface;
    const surface::Conditions& work = world().conditions;
    for (const flight::SeatIndex seat : view.viewers)
        view.say(seat,
                 work.rescue
                     ? rules.rescue.billing.brief
                     : (work.hazards ? rules.score.billing.brief : "Follow the arrow to the pad"),
                 seconds(8));
    frame->sound.play(audio::Cue::Launch);
}

Card DescentScreen::card() const {
    return world().conditions.weaponsHeld ? landerCard().first(4) : landerCard();
}

void DescentScreen::afterTick() {
    if (!career().descent.underWay) {
        frame->sound.play(audio::Cue::Launch);
        frame->screens.close(*this);
        return backInOrbit_();
    }
    for (const surface::Event& event : live().events().ground)
        if (event.kind == surface::EventKind::TouchedDown && event.seat == commandersSeat &&
            !career().descent.job)
            frame->open<TradingPostScreen>(live());
    for (const game::News& news : live().events().news) {
        if (const auto* work = std::get_if<game::WorkDone>(&news.story);
            work == nullptr || work->left > 0)
            continue;
        frame->sound.play(audio::Cue::Win);
        for (const flight::SeatIndex seat : live().view.viewers)
            live().view.say(
                seat, "That is the job done. Hold thrust to climb to the ship, or pause to trade",
                seconds(12));
    }
    const Ticks inPhase = world().tick - world().craft[commandersSeat].since;
    if (career().loss && inPhase >= crashShownFor) frame->screens.close(*this);
}

MenuRows DescentScreen::pauseRows() {
    MenuRow trade = action(
        "Trading post", [this] { frame->replace<TradingPostScreen>(frame->screens.top(), live()); },
        "It is open while the skipper is on the pad.");
    trade.enabled = atTradingPost(career());
    return {trade,
            giveUpFlight(frame, "Quit to the title", [this] { frame->screens.backToTitle(); })};
}

void DescentScreen::draw(const Canvas& canvas) const {
    const surface::Craft& commander = world().craft[commandersSeat];
    const std::optional<int> job = career().descent.job;
    const int left = job ? career().commander.jobs[*job].left : 0;
    const std::string planet =
        left > 0 ? fmt::format("{} to go", left) : whereIs(career(), live().content());
    const Length toOrbit = std::max(game::orbitHeight - commander.position.y, Length{});
    const Label way{"Climb {} more for orbit", toOrbit / surface::tile + 1};
    const GameView& view = live().view;
    Label friendsName;
    view.draw(canvas, view.scene(world(), blend()), [&](flight::SeatIndex seat) {
        if (seat == commandersSeat)
            return render::SurfacePanel{career().commander.name, planet, way, false};
        friendsName = Label{"Player {}", seat + 1};
        return render::SurfacePanel{friendsName, planet, "You leave when the skipper does", false};
    });
    if (isOnTop()) coach(canvas, view, world());

    const Ratio light =
        std::min(share(world().tick, descentFadeIn), share(toOrbit, descentFadeOut));
    if (light < unity) canvas.fill(canvas.bounds(), faded(render::black, as<float>(unity - light)));
}

} // namespace twinwake::ui
