#include "surface/surface_lobby.hpp"

#include "common/services.hpp"
#include "twinwake/base/text.hpp"

namespace twinwake::ui {
namespace {

using Character = std::string_view (*)(flight::PilotKind);

std::string_view gunnerCharacter(flight::PilotKind pilot) {
    if (pilot == flight::PilotKind::Rookie) return "Fires only now and then. Start here.";
    if (pilot == flight::PilotKind::Ace) return "Never lets go of the trigger. Keep moving.";
    return "Flies with no assistance, fires in bursts and goes home for fuel.";
}

std::string_view racerCharacter(flight::PilotKind pilot) {
    if (pilot == flight::PilotKind::Rookie) return "Goes wide, and boosts at random. Start here.";
    if (pilot == flight::PilotKind::Ace) return "Shaves every ring, and boosts out of the turns.";
    return "Looks for a wake to ride, and saves its boost for a straight.";
}

std::string_view rescuerCharacter(flight::PilotKind pilot) {
    if (pilot == flight::PilotKind::Rookie) return "Willing, but never looks up for tar pots.";
    if (pilot == flight::PilotKind::Ace) return "Dodges tar pots, and shoots lamps on the way.";
    return "Takes the rafts that you leave, and dodges tar pots.";
}

Lobby::Offer surfaceOffer(game::SurfaceMode mode, const surface::Rules& rules, const Crew& former) {
    using enum flight::PilotKind;
    constexpr Table<game::SurfaceMode, Character> characters{
        {gunnerCharacter, gunnerCharacter, racerCharacter, rescuerCharacter}};
    const bool alone = mostSeats(mode) == 1;
    return {.title = billingOf(mode, rules).title,
            .fewestSeats = fewestSeats(mode),
            .usualSeats = alone ? 1U : 2U,
            .mostSeats = mostSeats(mode),
            .pilots = alone ? std::vector{Veteran} : std::vector{Rookie, Veteran, Ace},
            .former = alone || former.size() < fewestSeats(mode) ? Crew{} : former,
            .card = landerCard(mode),
            .characterOf = characters[mode]};
}

} // namespace

SurfaceLobby::SurfaceLobby(Frame& host, Services& shared, SurfaceChoices choices)
    : Lobby{host, shared,
            surfaceOffer(choices.setup.mode, choices.content->surface,
                         shared.preferences.planetCrew)},
      choices_{std::move(choices)} {}

void SurfaceLobby::onClose() {
    if (mostSeats(choices_.setup.mode) > 1) services->preferences.planetCrew = crew();
    Lobby::onClose();
}

MenuRow SurfaceLobby::startRow() {
    const auto fly = [this] {
        choices_.crew = crew();
        frame->open<SurfaceScreen>(services, choices_);
    };
    return action("Fly", fly, "A skiff travels by leaning, like a helicopter.");
}

MenuRows SurfaceLobby::modeRows() {
    MenuRows rows;
    const Seats people = peopleIn(crew());
    std::vector mouseChoices{input::MouseFlight::Off};
    for (const flight::SeatIndex seat : people) {
        mouseChoices.push_back(every<input::MouseFlight>[seat + 1]);
        if (choices_.setup.mode == game::SurfaceMode::Race) continue;
        surface::Handling& handling = choices_.setup.handling[seat];
        rows.push_back(option(
            crew().size() > 1 ? fmt::format("Handling {}", seat + 1) : "Handling", handling,
            handling == surface::Handling::Assisted
                ? "It keeps itself off the ground, stops when you let go, and lands itself on a "
                  "pad."
                : "Only your engines hold it up, and only leaning back slows it."));
    }
    if (people.empty()) return rows;

    input::MouseFlight& mouse = services->preferences.settings.controls.mouseFlight;
    rows.push_back({.label = "Mouse steers",
                    .value = capitalised(nameOf(mouse)),
                    .help = "The further it is from the middle, the further the skiff leans. "
                            "This holds in space too.",
                    .step = [this, &mouse, mouseChoices](int by) {
                        mouse = stepped(mouseChoices, mouse, by);
                        services->preferences.apply();
                    }});
    const char* shown = people.size() == 1 ? "Only mine" : "People only";
    if (people.size() < crew().size())
        rows.push_back(option("Views", choices_.showComputers ? "Every seat" : shown,
                              choices_.showComputers, std::array{false, true},
                              "Whether computer pilots get a share of the screen."));
    return rows;
}

} // namespace twinwake::ui
