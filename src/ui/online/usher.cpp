#include "online/usher.hpp"

#include "cup/briefing_screen.hpp"
#include "cup/cup_round_screen.hpp"
#include "invasion/invasion_screen.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {

Usher::Usher(Frame& frame, Services& services, const Screen& room, net::Session& session,
             const Seats& people)
    : frame_{frame}, services_{services}, room_{room}, session_{session},
      host_{dynamic_cast<net::Host*>(&session)}, home_{people}, seats_{people} {
    services.company = this;
}

void Usher::goHome() {
    services_->company = nullptr;
    services_->players.move(seats_, home_);
    frame_->afar = {};
    frame_->notices.hold({});
}

void Usher::takeSeats() {
    const Seats own = session_.ownSeats();
    if (own != seats_) services_->players.move(std::exchange(seats_, own), own);
    const net::Room& room = session_.room();
    Crew crew;
    frame_->afar = {};
    for (const flight::SeatIndex seat : allSeats(room.places.size())) {
        const net::Place& place = room.places[seat];
        crew.add(place.computer);
        if (!place.computer && place.side != session_.side())
            frame_->afar[seat] = net::nameAt(room, seat);
    }
    if (crew == cups_->crew) return;
    // The screens of the last evening may still be open, so they keep the tallies that they have.
    cups_ = std::make_shared<CupChoices>(CupChoices{crew});
    const game::SharedContent& content = session_.content();
    matches_ = std::make_shared<DuelChoices>(storage::defaultDuelOptions(*content), content);
    matches_->crew = crew;
}

CupRun Usher::cupRun() const {
    return {cups_, session_.content(), session_.evening()->cup};
}

void Usher::openGame(const game::Evening& evening) {
    if (evening.act == game::Act::Briefing)
        return frame_->open<BriefingScreen>(services_, cupRun());
    const auto live = std::make_shared<LiveGame>(frame_, services_->resources, session_);
    switch (evening.programme.billing) {
    case game::Billing::Cup: return frame_->open<CupRoundScreen>(services_, cupRun(), live);
    case game::Billing::Match:
        matches_->teams = evening.programme.teams;
        return frame_->open<DuelScreen>(services_, matches_, live, evening.match);
    case game::Billing::Defence:
        return frame_->open<InvasionScreen>(
            services_, InvasionChoices{cups_->crew, session_.content(), evening.programme.weather},
            live);
    }
}

void Usher::closeGame() {
    inGame_ = false;
    frame_->screens.closeAbove(room_);
}

void Usher::showTurn() {
    const std::optional<game::Evening>& evening = session_.evening();
    if (!evening) {
        // Those who are looking at the results can go on doing so.
        if (!inGame_ || wasOver_) return;
        frame_->notices.tell("The host has ended the game.");
        return closeGame();
    }
    closeGame();
    if (evening->act == game::Act::Between) ready(0);
    inGame_ = evening->act == game::Act::Briefing || evening->act == game::Act::Playing;
    if (inGame_) openGame(*evening);
}

void Usher::follow(float elapsedSeconds) {
    const bool stalling = std::exchange(stalled_, session_.stalled()) < session_.stalled();
    secondsStalled_ =
        std::clamp(secondsStalled_ + (stalling ? 2.F : -2.F) * elapsedSeconds, 0.F, 1.F);
    frame_->notices.hold(reasonToWait());
    if (!session_.side() || session_.ownSeats().size() != home_.size()) {
        readyAt_.reset();
        return shownTurn_.reset();
    }

    takeSeats();
    if (std::exchange(shownTurn_, session_.turn()) != session_.turn()) showTurn();
    const std::optional<game::Evening>& evening = session_.evening();
    if (!evening) return;
    wasOver_ = evening->act == game::Act::Over;
    if (inGame_ && wasOver_ && session_.settled() && !session_.game()->confirmed().finished()) {
        frame_->notices.tell("The game has lasted as long as it may.");
        closeGame();
    }
}

void Usher::backInRoom() {
    const bool left = std::exchange(inGame_, false);
    if (host_ != nullptr) return host_->gather();
    if (left && !wasOver_) frame_->screens.close(room_);
}

void Usher::ready(int offer) {
    const std::pair now{session_.turn(), offer};
    if (std::exchange(readyAt_, now) != now) session_.ready(offer);
}

bool Usher::isReady(flight::SeatIndex seat) const {
    const auto& places = session_.room().places;
    if (seat >= places.size()) return false;
    const net::Presence& presence = session_.presences()[places[seat].side];
    return presence.ready || presence.away;
}

std::string Usher::reasonToWait() const {
    if (!inGame_) return {};
    if (!session_.side()) return "Lost touch with the host. Trying again…";
    if (secondsStalled_ > 0.5F) return "Waiting for the network…";
    const bool said = readyAt_ && readyAt_->first == session_.turn();
    if (!session_.evening()) return said ? "The host is choosing another game." : "";
    const std::string others = othersWhoAre(!said);
    if (others.empty()) return {};
    const std::optional<int> left = session_.secondsToGo();
    const std::string clock = left ? fmt::format(" · {} s", *left) : "";
    if (said) return "Waiting for " + others + clock;
    if (wasOver_) return "For playing again: " + others + clock;
    // A notice covers the page's help, so whoever is still choosing is left in peace at first.
    constexpr int warning = 15;
    return left && *left <= warning ? "Going on, ready or not" + clock : "";
}

std::string Usher::othersWhoAre(bool ready) const {
    std::vector<std::string> names;
    const auto& places = session_.room().places;
    for (const flight::SeatIndex seat : allSeats(places.size())) {
        const net::Presence& presence = session_.presences()[places[seat].side];
        if (frame_->afar[seat] && !presence.away && presence.ready == ready)
            names.push_back(*frame_->afar[seat]);
    }
    return commaList(names, std::identity{});
}

MenuRows Usher::removalRows() {
    MenuRows rows;
    for (net::Side side = 1; host_ != nullptr && side < flight::maxSeats; ++side) {
        const std::string names = namesAt(session_.room(), side);
        if (names.empty() || session_.presences()[side].away) continue;
        rows.push_back(action(
            "Remove " + names, [this, side] { host_->remove(side); },
            session_.evening() ? "A computer pilot takes over, and they cannot return."
                               : "They can ask to join again."));
    }
    return rows;
}

MenuRows Usher::pauseRows() {
    MenuRows rows = removalRows();
    const auto leave = [this] { frame_->screens.closeAbove(room_); };
    const auto ask = [this, leave] {
        frame_->open<MenuDialogue>("End the game?", "It ends for your guests too, with no result.",
                                   MenuRows{action("Play on", {}), action("End it", leave)});
    };
    rows.push_back(host_ != nullptr
                       ? action("End the game", ask, "Everyone goes back to the lobby.")
                       : action("Leave the game", leave,
                                "A computer pilot takes over. You can join again while it lasts."));
    return rows;
}

} // namespace twinwake::ui
