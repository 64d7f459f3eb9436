#include "surface/surface_lobby.hpp"

#include "common/services.hpp"
#include "twinwake/base/text.hpp"

namespace twinwake::ui {
namespace {

std::string_view landerPilotCharacter(flight::PilotKind pilot) {
    if (pilot == flight::PilotKind::Rookie) return "Fires only now and then. Start here.";
    if (pilot == flight::PilotKind::Ace) return "Never lets go of the trigger. Keep moving.";
    return "Flies with no assistance, fires in bursts and goes home for fuel.";
}

Lobby::Offer surfaceOffer(game::SurfaceMode mode, const surface::ScoreRules& score) {
    using enum flight::PilotKind;
    const bool duel = mode == game::SurfaceMode::Duel;
    const std::size_t seats = seatsFor(mode);
    return {.title = duel ? "Surface duel" : score.title,
            .fewestSeats = seats,
            .usualSeats = seats,
            .mostSeats = seats,
            .pilots = duel ? std::vector{Rookie, Veteran, Ace} : std::vector{Veteran},
            .card = landerCard(),
            .characterOf = landerPilotCharacter};
}

} // namespace

SurfaceLobby::SurfaceLobby(Frame& host, Services& shared, SurfaceChoices choices)
    : Lobby{host, shared, surfaceOffer(choices.setup.mode, choices.content->surface.score)},
      choices_{std::move(choices)} {}

MenuRow SurfaceLobby::startRow() {
    const auto fly = [this] {
        choices_.crew = crew();
        frame->open<SurfaceScreen>(services, choices_);
    };
    return action("Fly", fly, "A lander travels by leaning, like a helicopter.");
}

MenuRows SurfaceLobby::modeRows() {
    MenuRows rows;
    const Seats people = peopleIn(crew());
    std::vector mouseChoices{input::MouseFlight::Off};
    for (const flight::SeatIndex seat : people) {
        surface::Handling& handling = choices_.setup.handling[seat];
        rows.push_back(option(
            crew().size() > 1 ? fmt::format("Handling {}", seat + 1) : "Handling", handling,
            handling == surface::Handling::Assisted
                ? "It keeps itself off the ground, stops when you let go, and lands itself on a "
                  "pad."
                : "Only your engines hold it up, and only leaning back slows it."));
        mouseChoices.push_back(every<input::MouseFlight>[seat + 1]);
    }
    if (people.empty()) return rows;

    input::MouseFlight& mouse = services->preferences.settings.controls.mouseFlight;
    rows.push_back({.label = "Mouse steers",
                    .value = capitalised(nameOf(mouse)),
                    .help = "The further it is from the middle, the further the lander leans. "
                            "This holds in space too.",
                    .step = [this, &mouse, mouseChoices](int by) {
                        mouse = stepped(mouseChoices, mouse, by);
                        services->preferences.apply();
                    }});
    if (people.size() < crew().size())
        rows.push_back(option("Views", choices_.showComputers ? "Every seat" : "Only mine",
                              choices_.showComputers, std::array{false, true},
                              "Whether the computer pilot gets a share of the screen."));
    return rows;
}

} // namespace twinwake::ui
