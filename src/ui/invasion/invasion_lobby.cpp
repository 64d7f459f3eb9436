#include "common/row_choice.hpp"
#include "common/services.hpp"
#include "duel/mode_picture.hpp"
#include "invasion/invasion_entry.hpp"
#include "invasion/invasion_screen.hpp"
#include "invasion/score_screens.hpp"
#include "play/lobby.hpp"

namespace twinwake::ui {
namespace {

std::string_view characterAsAlly(flight::PilotKind pilot) {
    if (pilot == flight::PilotKind::Rookie)
        return "On your side, but slow to react and loose of aim.";
    if (pilot == flight::PilotKind::Expert) return "On your side, and a fine shot.";
    if (pilot == flight::PilotKind::Ace)
        return "On your side, and the best of the computer's pilots.";
    return "On your side. Minds its heat and its missiles.";
}

std::string_view forecastOf(game::Weather weather) {
    switch (weather) {
    case game::Weather::Calm: return "For new hands: the lamp loses its light slowly.";
    case game::Weather::Fresh: return "For those who can hit what they chase.";
    case game::Weather::Gale: break;
    }
    return "For old hands: the lamp loses its light quickly, and a win scores most.";
}

std::optional<game::Weather> lampIn(const game::Content& content, game::Weather weather) {
    return offersDefence(content) ? std::optional{weather} : std::nullopt;
}

std::function<void(const Canvas&, Rect)> briefFor(Frame& frame, game::SharedContent content) {
    if (!offersDefence(*content)) return {};
    return [&frame, content = std::move(content)](const Canvas& canvas, Rect area) {
        const game::ArenaRules& rules = content->arena;
        const game::PlayMode& mode = rules.modes[rules.defence.waves.mode];
        canvas.fill(area, canvas.palette().panel, 6);
        canvas.outline(area, {canvas.palette().faint, 1, false}, 6);
        canvas.paragraph(area.cutBottom(68).inset(10, 0), mode.remark,
                         {.colour = canvas.palette().text, .size = 13, .align = Align::Centre});
        drawModePicture(canvas, area, mode,
                        frame.theme.picture.reduceMotion ? 0 : frame.clockSeconds);
    };
}

class InvasionLobby final : public Lobby {
public:
    InvasionLobby(Frame& host, Services& shared)
        : Lobby{host,
                shared,
                {.title = invasionTitle(shared),
                 .usualSeats = 1,
                 .pilots = {flight::PilotKind::Rookie, flight::PilotKind::Veteran,
                            flight::PilotKind::Expert, flight::PilotKind::Ace},
                 .card = invasionCard(),
                 .characterOf = characterAsAlly,
                 .brief = briefFor(host, shared.resources.contentUnder())}},
          choices_{.content = shared.resources.contentUnder()},
          reloadsSeen_{shared.resources.reloads()} {}

private:
    MenuRow startRow() override {
        const auto launch = [this] {
            choices_.crew = crew();
            choices_.lamp = lampIn(*choices_.content, weather_);
            frame->open<InvasionScreen>(services, choices_);
        };
        return action("Launch", launch, "Hold out together against waves of Wreckers and Moths.");
    }

    MenuRows modeRows() override {
        keepUpWithPacks();
        const flight::Rules& rules = choices_.content->flight;
        const bool atLamp = offersDefence(*choices_.content);
        MenuRows rows;
        if (atLamp) rows.push_back(weatherRow(weather_));
        for (const flight::SeatIndex seat : allSeats(crew().size())) {
            auto& hull = choices_.hulls[seat];
            if (!hull) hull = rules.loadout.hull;
            rows.push_back(choiceRow(frame,
                                     crew().size() == 1 ? "Hull" : fmt::format("Hull {}", seat + 1),
                                     rules.hulls, game::offeredInDuels(rules.hulls), *hull));
        }
        rows.push_back(action(
            "Best scores",
            [this, atLamp] {
                frame->open<BestScores>(services->resources.library(), crew().size(), atLamp);
            },
            "The ten best games for each number of seats."));
        return rows;
    }

    void keepUpWithPacks() {
        Resources& resources = services->resources;
        if (std::exchange(reloadsSeen_, resources.reloads()) == resources.reloads()) return;
        const game::SharedContent before =
            std::exchange(choices_.content, resources.contentUnder());
        for (auto& hull : choices_.hulls)
            if (hull) hull = sameRow(*hull, before->flight.hulls, choices_.content->flight.hulls);
    }

    InvasionChoices choices_;
    int reloadsSeen_;
    game::Weather weather_ = game::Weather::Calm;
};

} // namespace

MenuRow weatherRow(game::Weather& weather) {
    return option("Weather", weather, std::string{forecastOf(weather)});
}

std::string invasionTitle(Services& services) {
    return offersDefence(*services.resources.content()) ? "Lamp defence" : "Invasion";
}

void openInvasion(Frame& frame, Services& services) {
    frame.open<InvasionLobby>(services);
}

void startDefenceAtOnce(Frame& frame, Services& services) {
    const game::SharedContent content = services.resources.contentUnder();
    frame.open<InvasionScreen>(services,
                               InvasionChoices{.crew = seatEveryone(frame, 1),
                                               .content = content,
                                               .lamp = lampIn(*content, game::Weather::Calm)});
}

void startInvasionAtOnce(Frame& frame, Services& services) {
    frame.open<InvasionScreen>(services,
                               InvasionChoices{.crew = seatEveryone(frame, 1),
                                               .content = services.resources.contentUnder()});
}

} // namespace twinwake::ui
