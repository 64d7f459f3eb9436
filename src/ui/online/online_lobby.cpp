#include "online/online_entry.hpp"
#include "online/ways_screen.hpp"
#include "play/lobby.hpp"

namespace twinwake::ui {
namespace {

std::string_view roomOnTheCouch(flight::PilotKind /*nobody*/) {
    return "A friend beside you can come too, in split screen.";
}

/// Seats the people at this machine. Computer pilots are added later, by whoever hosts.
class OnlineLobby final : public Lobby {
public:
    OnlineLobby(Frame& host, Services& shared)
        : Lobby{host,
                shared,
                {.title = "Online: who is here?",
                 .usualSeats = 1,
                 .mostSeats = flight::maxSeats - 1,
                 .former = {std::nullopt, flight::PilotKind::Veteran},
                 .handicaps = true,
                 .characterOf = roomOnTheCouch}} {}

private:
    MenuRow startRow() override {
        const auto goOn = [this] {
            if (!peopleIn(crew()).empty()) frame->open<WaysScreen>(services, peopleIn(crew()));
        };
        MenuRow row = action("Host or join", goOn, "Once everyone at this machine has a seat.");
        row.enabled = !peopleIn(crew()).empty();
        return row;
    }

    MenuRows modeRows() override {
        return {action(
            "Names and handicaps", [this] { openPlayers(); },
            "A name lets friends know who is asking to join.")};
    }
};

} // namespace

void openOnline(Frame& frame, Services& services) {
    if (!services.network) return frame.notices.tell("There is no network.");
    frame.open<OnlineLobby>(services);
}

} // namespace twinwake::ui
