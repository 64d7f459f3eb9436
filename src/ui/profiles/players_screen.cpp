#include "profiles/players_screen.hpp"

#include "play/controls_card.hpp"
#include "play/handicap_rows.hpp"
#include "settings/pane.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/sheet.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

/// The first of a seat's settings: steering, camera, aim help and inverted pitch.
constexpr std::size_t assistRows = 4;
constexpr float playerRowHeight = 33;

std::string unusedName(const storage::Profiles& profiles) {
    constexpr auto crewNames = std::to_array<std::string_view>(
        {"Bosun", "Cox", "Purser", "Lookout", "Stoker", "Cook", "Deckhand", "Stowaway"});
    for (const std::string_view name : crewNames)
        if (!storage::faultInName(name, profiles)) return std::string{name};
    return fmt::format("Hand {}", profiles.size() + 1);
}

} // namespace

PlayersScreen::PlayersScreen(Frame& host, Services& shared, const Crew& crew, bool handicaps)
    : PageScreen{host}, services{shared}, crew_{crew}, handicaps_{handicaps},
      hands_{peopleIn(crew)} {
    if (hands_.empty()) hands_.add(0);
    latestColumn_ = hands_[0];
    for (const SeatIndex seat : allSeats(crew_.size()))
        columns_.emplace_back(host, [this, seat] { return describe(seat); });
}

void PlayersScreen::askName(SeatIndex seat, bool renaming) {
    Players& players = services->players;
    storage::Profiles others = players.profiles();
    const std::string suggestion = renaming ? frame->seatNames[seat] : unusedName(others);
    std::erase_if(others, [&](const storage::Profile& other) { return other.name == suggestion; });
    const auto judge = [others = renaming ? others : players.profiles()](const std::string& name) {
        const std::optional<std::string> fault = storage::faultInName(name, others);
        return Question::Verdict{!fault, fault ? capitalised(*fault) + "." : ""};
    };
    const auto answer = [&players, seat, renaming](const std::string& name) {
        if (renaming)
            players.rename(seat, name);
        else
            players.add(seat, name);
    };
    frame->open<TextEntry>(Question{.title = "Your name",
                                    .suggestion = suggestion,
                                    .longest = storage::longestProfileName,
                                    .judge = judge,
                                    .answer = answer});
}

void PlayersScreen::askToRemove(SeatIndex seat) {
    frame->open<MenuDialogue>(
        "Remove " + frame->seatNames[seat] + "?", "Their controls and record go too, for good.",
        MenuRows{action("Keep", {}),
                 action("Remove", [this, seat] { services->players.remove(seat); })});
}

MenuRows PlayersScreen::profileRows(SeatIndex seat) {
    Players& players = services->players;
    const bool named = players.at(seat) != nullptr;
    const bool room = players.profiles().size() < storage::mostProfiles;
    MenuRows rows{
        stepper(
            "Name", named ? frame->seatNames[seat] : "Guest",
            [&players, seat](int by) { players.stepProfile(seat, by); },
            "A profile keeps your name, colour, controls, handicap and record, in any seat."),
        action(
            "New profile", [this, seat] { askName(seat, false); },
            room ? "It starts with this seat's controls."
                 : fmt::format("There is room for {}.", storage::mostProfiles)),
        stepper(
            "Colour", capitalised(nameOf(players.colourOf(seat))),
            [&players, seat](int by) { players.stepColour(seat, by); },
            named ? "Of your ship and your wake." : "Make a profile to choose a colour.")};
    if (!named && room) rows[0].choose = rows[1].choose;
    rows[1].enabled = room;
    rows[2].enabled = named;
    return rows;
}

MenuRows PlayersScreen::describe(SeatIndex seat) {
    Players& players = services->players;
    MenuRows rows = crew_[seat] ? MenuRows{} : profileRows(seat);
    if (handicaps_)
        rows.push_back(
            handicapRow(players.handicaps[seat], services->resources.content()->party.handicap));
    if (crew_[seat]) return rows;

    const MenuRows assists =
        settingRows(services->preferences.settings, fmt::format("seat_{}", seat + 1));
    rows.insert(rows.end(), assists.begin(), assists.begin() + assistRows);
    if (players.at(seat) == nullptr) return rows;
    rows.push_back(action("Rename", [this, seat] { askName(seat, true); }));
    rows.push_back(action("Remove", [this, seat] { askToRemove(seat); }));
    return rows;
}

void PlayersScreen::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    SeatIndex& column = columnOf_[seatWorkedBy(frame, event.device).value_or(hands_[0])];
    if (event.action == PreviousTab || event.action == NextTab) {
        column = stepped(allSeats(columns_.size()), column, event.action == NextTab ? 1 : -1);
        frame->sound.play(audio::Cue::MenuMove);
    } else {
        columns_[column].handle(event);
    }
    latestColumn_ = column;
}

void PlayersScreen::update(float /*elapsedSeconds*/) {
    const storage::Settings before = services->preferences.settings;
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event);
    for (const SeatIndex seat : allSeats(columns_.size()))
        if (columns_[seat].handlePointer())
            latestColumn_ = columnOf_[crew_[seat] ? hands_[0] : seat] = seat;
    if (services->preferences.settings != before) services->preferences.apply();
    frame->closeOnBack(*this);
}

Page PlayersScreen::page() const {
    using enum input::MenuAction;
    return {.title = handicaps_ ? "Names and handicaps" : "Names",
            .note = hands_.size() > 1 ? "Each player steers their own cursor" : "",
            .help = columns_[latestColumn_].help(),
            .hints = {{"↑↓", "Move"},
                      {"←→", "Change"},
                      {Accept, "Select"},
                      {NextTab, "Next seat"},
                      {Back, "Done"}}};
}

Rect PlayersScreen::columnIn(const Rect& body, SeatIndex seat) const {
    const auto count = static_cast<int>(columns_.size());
    return body.middle(std::min(body.width, 420 * static_cast<float>(count)), body.height)
        .column(seat, count, 14);
}

void PlayersScreen::layOutBody(Rect& body) {
    for (const SeatIndex seat : allSeats(columns_.size())) {
        const SeatIndex* hand =
            std::ranges::find(hands_, seat, [this](SeatIndex own) { return columnOf_[own]; });
        const bool focused = hand != hands_.end();
        const auto rows = static_cast<float>(columns_[seat].refresh().size());
        columns_[seat].layOut(insidePanel(columnIn(body, seat)).cutTop(playerRowHeight * rows),
                              {.rowHeight = playerRowHeight,
                               .textSize = 12,
                               .cursor = frame->palette().seats[focused ? *hand : seat].colour,
                               .focused = focused});
    }
}

void PlayersScreen::drawRecord(const Canvas& canvas, Rect area, SeatIndex seat) const {
    const storage::Profile* profile = services->players.at(seat);
    if (profile == nullptr) {
        canvas.paragraph(area.inset(0, 30),
                         crew_[seat] ? "A computer pilot keeps no record."
                                     : "A guest keeps no record.",
                         {.colour = canvas.palette().dim, .size = 12, .align = Align::Centre});
        return;
    }
    const storage::PlayerRecord& record = profile->record;
    drawFacts(canvas, frame, area,
              {{"Cups won", {fmt::format("{} of {}", record.cupsWon, record.cups)}},
               {"Rounds won", {fmt::format("{} of {}", record.roundsWon, record.rounds)}},
               {"Ships sunk", {std::to_string(record.kills)}},
               {"Ships lost", {std::to_string(record.losses)}}},
              27);
}

void PlayersScreen::drawBody(const Canvas& canvas, Rect body) const {
    for (const SeatIndex seat : allSeats(columns_.size())) {
        Rect inside =
            drawSeatPanel(canvas, columnIn(body, seat), seat, captionFor(frame, crew_, seat));
        columns_[seat].draw(canvas);
        if (hands_.size() > 1) drawMenuKeys(canvas, frame, inside.cutBottom(32).inset(10, 0), seat);
        drawRecord(canvas, inside.cutBottom(116).inset(14, 0), seat);
    }
}

} // namespace twinwake::ui
