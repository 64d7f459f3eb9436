#include "online/room_screen.hpp"

#include "common/row_choice.hpp"
#include "duel/duel_rows.hpp"
#include "invasion/invasion_entry.hpp"
#include "online/room_picture.hpp"
#include "play/live_game.hpp"
#include "twinwake/storage/recent_replays.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {

RoomScreen::RoomScreen(Frame& host, Services& shared, std::unique_ptr<net::Session> session,
                       const Seats& people, const net::Party& party)
    : PageScreen{host}, services{shared}, session_{std::move(session)},
      host_{dynamic_cast<net::Host*>(session_.get())},
      usher_{host, shared, *this, *session_, people},
      meshes_{shared.resources.meshesOf(session_->content())}, party_{party},
      programme_{defaultProgramme(*session_->content())},
      menu_{host, [this] { return describe(); }} {
    if (auto own = host_ != nullptr ? shared.network->ownAddress() : std::nullopt) {
        own->port = host_->port();
        address_ = textOf(*own);
    }
}

void RoomScreen::beginFrame(float elapsedSeconds) {
    clock_ += std::chrono::duration<double>{elapsedSeconds};
    session_->receive(std::chrono::duration_cast<net::Time>(clock_));
    for (std::string& news : session_->takeNews())
        frame->notices.tell(std::move(news));
    if (const auto& ending = session_->ending()) return showEnding(*ending);
    usher_.follow(elapsedSeconds);
}

void RoomScreen::showEnding(const net::Ending& ending) {
    std::string message = sentenceFor(ending);
    if (const auto game = session_->game(); game && ending.reason == net::Parting::Astray) {
        frame->attempt([&] {
            storage::keepForGood(
                storage::keepReplay(services->resources.data(), game->confirmed().recording()),
                true);
            message += " That is a fault in Twinwake. Each machine has kept its replay for good, "
                       "and together they show where it began.";
        });
    } else if (game && session_->evening() && game->confirmed().now() >= worthKeeping) {
        message += " The game so far is among your replays.";
    }
    if (ending.reason == net::Parting::HostLost)
        message += " If it was the network that failed, join again to take your seat back.";
    frame->replace<MenuDialogue>(*this,
                                 session_->game() ? "The game has stopped" : "Not in the game",
                                 message, MenuRows{action("Back", {})});
}

void RoomScreen::onTop() {
    if (host_ != nullptr && askedAbout_) host_->decline(*askedAbout_); // Unless it was let in.
    usher_.backInRoom();
}

void RoomScreen::askAboutCaller() {
    const std::vector<net::Caller> callers = host_->callers();
    if (callers.empty() || frame->screens.changing()) return;
    const net::Caller& caller = callers.front();
    askedAbout_ = caller.id;
    frame->sound.play(audio::Cue::Docked);
    frame->open<MenuDialogue>(
        "A guest asks to join", fmt::format("At {}: {}.", textOf(caller.address), caller.names),
        MenuRows{action("Let in", [this, id = caller.id] { host_->admit(id); }),
                 action("Turn away", {})});
}

void RoomScreen::askToLeave() {
    const bool alone = host_ != nullptr ? host_->guests() == 0 : !session_->side();
    if (alone) return frame->screens.close(*this);
    frame->open<MenuDialogue>(
        "Leave this game?",
        host_ != nullptr ? "It ends for your guests too." : "The others play on.",
        MenuRows{action("Stay", {}), action("Leave", [this] { frame->screens.close(*this); })});
}

void RoomScreen::update(float /*elapsedSeconds*/) {
    menu_.update();
    session_->bring(party_);
    if (host_ != nullptr) {
        host_->setProgramme(programme_);
        host_->setComputers(computers_, computersKind_);
        askAboutCaller();
    }
    if (frame->pressed(input::MenuAction::Back) && !frame->screens.changing()) askToLeave();
}

MenuRow RoomScreen::startRow() {
    if (host_ == nullptr) {
        const char* next = session_->evening() ? "You are back in from the next round."
                                               : "The host starts the game.";
        const bool said = session_->presences()[*session_->side()].ready;
        return action(
            said ? "✓ Ready" : "Ready", [this] { usher_.ready(0); },
            said || session_->evening() ? next : "Tells the host that you have chosen your ships.");
    }
    MenuRow row = action(
        "Start", [this] { host_->begin(); }, "Nobody new can join until it is over.");
    if (const std::string late = usher_.othersWhoAre(false); !late.empty())
        row.help = "Not ready yet: " + late + ". You can start all the same.";
    if (const auto fault =
            faultIn(programme_, session_->room().places.size(), *session_->content())) {
        row.enabled = false;
        row.help = capitalised(*fault) + ": wait for a guest, or add a computer pilot.";
    }
    return row;
}

void RoomScreen::addProgrammeRows(MenuRows& rows) {
    using enum game::Billing;
    const game::ArenaRules& rules = session_->content()->arena;
    const std::size_t seats = session_->room().places.size();
    rows.push_back(option("Game", std::string{titleOf(programme_.billing)}, programme_.billing,
                          every<game::Billing>,
                          "A cup of mixed modes, one mode, or all on one side."));
    if (programme_.billing == Cup) rows.push_back(cupRoundsRow(programme_.cupRounds));
    if (programme_.billing == Match) {
        rows.push_back(modeRow(frame, rules, programme_.mode));
        rows.push_back(arenaRow(frame, rules, programme_.arena));
        rows.push_back(bestOfRow(programme_.bestOf));
        if (std::ranges::count(game::teamsAmong(seats), programme_.teams) == 0)
            programme_.teams = {};
        if (seats > 2) rows.push_back(teamsRow(programme_.teams, seats));
    }
    if (programme_.billing == Defence) {
        rows.push_back(weatherRow(programme_.weather));
        rows.push_back(option("At dawn", programme_.endless ? "Stay on" : "Go home",
                              programme_.endless, std::array{false, true},
                              "Whether a win ends the game, or the waves go on growing."));
    }
    rows.push_back(option(
        "Computers", computers_ == 0 ? "None" : fmt::format("Up to {}", computers_), computers_,
        std::array<std::size_t, 4>{0, 1, 2, 3}, "They take the seats that no person has."));
    if (computers_ > 0)
        rows.push_back(option("Their skill", capitalised(gradeOf(computersKind_)), computersKind_,
                              everyPilot(), std::string{characterInSpace(computersKind_)}));
}

void RoomScreen::addShipRows(MenuRows& rows) {
    const flight::Rules& rules = session_->content()->flight;
    const Seats own = session_->ownSeats();
    for (std::size_t place = 0; place < std::min(own.size(), party_.size()); ++place) {
        const std::string whose = own.size() == 1 ? "" : fmt::format(" {}", own[place] + 1);
        rows.push_back(choiceRow(frame, "Hull" + whose, rules.hulls,
                                 game::offeredInDuels(rules.hulls), party_[place].hull));
        rows.push_back(choiceRow(frame, "Weapon" + whose, rules.weapons,
                                 game::offeredInDuels(rules.weapons), party_[place].weapon));
    }
}

MenuRows RoomScreen::describe() {
    if (!session_->side()) return {};
    MenuRows rows{startRow()};
    if (host_ != nullptr) addProgrammeRows(rows);
    addShipRows(rows);
    for (MenuRow& row : usher_.removalRows())
        rows.push_back(std::move(row));
    return rows;
}

Page RoomScreen::page() const {
    using enum input::MenuAction;
    if (!session_->side())
        return {
            .title = "Joining",
            .help =
                "The host has to let you in. If you are returning, the game so far is sent first.",
            .hints = {{Back, "Give up"}}};
    return {.title = host_ != nullptr ? "Your game" : net::nameAt(session_->room(), 0) + "'s game",
            .note = address_.empty() ? "" : "On this network: " + address_,
            .help = menu_.help(),
            .hints = optionHints("Select", "Leave")};
}

void RoomScreen::layOutBody(Rect& body) {
    const auto rows = static_cast<float>(menu_.refresh().size());
    if (rows == 0) return;
    const Rect column = body.cutLeft(440);
    menu_.layOut(column,
                 {.rowHeight = std::clamp(column.height / rows, 36.F, 44.F), .textSize = 15});
    body.cutLeft(30);
}

void RoomScreen::drawBody(const Canvas& canvas, Rect body) const {
    if (!session_->side()) return drawWaiting(canvas, body, "Knocking…");
    menu_.draw(canvas);
    drawRoom(canvas, frame, body, *session_, meshes_);
}

} // namespace twinwake::ui
