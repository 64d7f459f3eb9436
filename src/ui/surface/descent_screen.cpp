#include "surface/descent_screen.hpp"

#include "career/career_flight.hpp"
#include "common/services.hpp"
#include "play/interruption.hpp"
#include "surface/trading_post_screen.hpp"

namespace twinwake::ui {
namespace {

using game::commandersSeat;

constexpr Ticks crashShownFor = seconds(3);
/// The picture comes out of the dark on the way down, and goes back into it on the way up.
constexpr Ticks descentFadeIn = seconds(1);
constexpr Length descentFadeOut = surface::tiles(5);

} // namespace

void offerDescent(Frame& frame, Services& services, game::Career& career, const game::Rules& rules,
                  const std::function<void()>& backInOrbit) {
    const auto descendWith = [&](surface::Handling handling) {
        return [&frame, &services, &career, &rules, handling, backInOrbit] {
            frame.open<DescentScreen>(services, career, rules, handling, backInOrbit);
        };
    };
    frame.open<Interruption>(
        "DESCEND?",
        fmt::format("You can take the lander down to {}. Its pad has free fuel for the ship, and a "
                    "trading post. A crash is the end of you, as it is in space.",
                    planetName(career.commander.system)),
        MenuRows{action("Descend", descendWith(surface::Handling::Assisted),
                        "The lander keeps off the ground. Let go over the pad, and it lands."),
                 action("Descend with classic handling", descendWith(surface::Handling::Classic),
                        "Only your engines hold it up. Practise under Planet surface first."),
                 action("Stay in orbit", {},
                        "While you are this near, the pause menu offers it again.")});
}

DescentScreen::DescentScreen(Frame& host, Services& shared, game::Career& career,
                             const game::Rules& rules, surface::Handling handling,
                             std::function<void()> backInOrbit)
    : PlayScreen{host, shared}, career_{career}, rules_{rules},
      backInOrbit_{std::move(backInOrbit)}, descent_{descend(career, handling)},
      view_{host, descent_.world, allSeats(descent_.world.craft.size())} {
    for (const flight::SeatIndex seat : view_.viewers)
        view_.effects.say(seat, "Follow the arrow to the pad", seconds(7));
    frame->sound.play(audio::Cue::Launch);
}

void DescentScreen::tick(const flight::SeatControls& people) {
    surface::Events events;
    step(descent_, career_, people, rules_, events);
    view_.observe(world(), events);
    for (const surface::Event& event : events)
        if (event.kind == surface::EventKind::TouchedDown && event.seat == commandersSeat)
            frame->open<TradingPostScreen>(career_.commander);

    const Ticks inPhase = world().tick - world().craft[commandersSeat].since;
    if (descent_.stage == game::Descent::Stage::BackInOrbit) {
        frame->sound.play(audio::Cue::Launch);
        frame->screens.close(*this);
        backInOrbit_();
    } else if (descent_.stage == game::Descent::Stage::Lost && inPhase >= crashShownFor) {
        frame->screens.close(*this);
    }
}

MenuRows DescentScreen::pauseRows() {
    MenuRow trade = action(
        "Trading post", [this] { frame->open<TradingPostScreen>(career_.commander); },
        "It is open while the commander is on the pad.");
    trade.enabled = world().craft[commandersSeat].phase == surface::Phase::Parked;
    return {trade,
            giveUpFlight(frame, "Quit to the title", [this] { frame->screens.backToTitle(); })};
}

void DescentScreen::draw(const Canvas& canvas) const {
    const surface::Craft& commander = world().craft[commandersSeat];
    const std::string planet = planetName(career_.commander.system);
    const Length toOrbit = std::max(game::orbitHeight - commander.position.y, Length{});
    const Label way{"Climb {} more for orbit", toOrbit / surface::tile + 1};
    const Viewports viewports = view_.draw(canvas, world(), blend(), [&](flight::SeatIndex seat) {
        if (seat == commandersSeat)
            return render::SurfacePanel{career_.commander.name, planet, way, false};
        return render::SurfacePanel{"Wingman", planet, "You leave when the commander does", false};
    });
    if (isOnTop()) view_.coach(canvas, viewports, world());

    const Ratio light =
        std::min(share(world().tick, descentFadeIn), share(toOrbit, descentFadeOut));
    if (light < unity) canvas.fill(canvas.bounds(), faded(render::black, as<float>(unity - light)));
}

} // namespace twinwake::ui
