#include "play/lobby.hpp"

#include "common/services.hpp"
#include "play/handicap_rows.hpp"
#include "profiles/players_screen.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/toolkit/page.hpp"

#include <utility>

namespace twinwake::ui {
namespace {

using flight::PilotKind;
using flight::SeatIndex;

/// Fire on the spare half of the keyboard is the Enter or Space that works this menu.
constexpr input::MenuAction joinOnSpareKeys = input::MenuAction::Extra1;
constexpr float tightestRow = 36;
constexpr float briefHeight = 240;

} // namespace

Lobby::Lobby(Frame& host, Services& shared, Offer offer)
    : PageScreen{host}, services{shared}, offer_{std::move(offer)},
      crew_{seatEveryone(host, offer_.usualSeats, offer_.usualPilot)},
      menu_{host, [this] { return describe(); }} {
    const Occupant opener = occupantOf(0);
    claimed_[0] = frame->input.lastDevice().isPad();
    if (!offer_.former.empty()) resize(offer_.former.size());
    for (const SeatIndex seat : allSeats(offer_.former.size()))
        if (const auto pilot = offer_.former[seat]) put(seat, *pilot);
    if (const Seats people = peopleIn(offer_.former); !people.empty() && people[0] != 0)
        put(people[0], opener);
    for (const SeatIndex seat : peopleIn(crew_))
        services->players.recall(seat);
}

void Lobby::onClose() {
    frame->input.seating().clear();
    for (const SeatIndex seat : allSeats(flight::maxSeats))
        services->players.leave(seat);
    services->players.keep();
}

const flight::Rules& Lobby::flightRules() const {
    return services->resources.content()->flight;
}

Lobby::Occupant Lobby::occupantOf(SeatIndex seat) const {
    if (const auto device = frame->input.seating().deviceOf(seat)) return *device;
    return crew_[seat].value_or(offer_.usualPilot);
}

void Lobby::put(SeatIndex seat, const Occupant& occupant) {
    const auto* device = std::get_if<input::Device>(&occupant);
    claimed_[seat] = device != nullptr;
    if (device != nullptr) {
        frame->input.seating().assign(seat, *device);
        if (std::exchange(crew_[seat], std::nullopt)) services->players.recall(seat);
    } else {
        frame->input.seating().leave(seat);
        services->players.leave(seat);
        crew_[seat] = std::get<PilotKind>(occupant);
    }
}

void Lobby::resize(std::size_t seats) {
    Crew resized;
    for (const SeatIndex seat : allSeats(flight::maxSeats)) {
        if (seat < seats) {
            resized.add(seat < crew_.size() ? crew_[seat] : offer_.usualPilot);
        } else {
            frame->input.seating().leave(seat);
            services->players.leave(seat);
            claimed_[seat] = false;
        }
    }
    crew_ = resized;
}

std::optional<input::Device> Lobby::spareKeys() const {
    const bool left = frame->input.seating().seatOf(input::leftKeys).has_value();
    const bool right = frame->input.seating().seatOf(input::rightKeys).has_value();
    if (left == right) return std::nullopt;
    return left ? input::rightKeys : input::leftKeys;
}

std::string Lobby::howToJoin() const {
    if (offer_.mostSeats == 1) return {};
    const auto keys = spareKeys();
    if (!keys) return "To join: fire on a pad";
    return fmt::format("To join: {}, or fire on a pad", frame->input.label(joinOnSpareKeys, *keys));
}

bool Lobby::admitNewcomers() {
    std::vector<input::Device> newcomers;
    if (const auto firing = frame->input.wantsToJoin()) newcomers.push_back(*firing);
    for (const input::MenuEvent& event : frame->input.menu()) {
        const bool byKeys = event.action == joinOnSpareKeys && event.device == spareKeys();
        const bool byPad = event.action == input::MenuAction::Accept && event.device.isPad();
        if (const auto seat = frame->input.seating().seatOf(event.device))
            claimed_[*seat] = true;
        else if (byKeys || byPad)
            newcomers.push_back(event.device);
    }
    // With no person seated, a device is only working the menu, for computers to play.
    if (peopleIn(crew_).empty()) return false;
    if (const auto keys = spareKeys(); keys && frame->pressed(input::MenuAction::Accept))
        std::erase(newcomers, *keys);

    bool admitted = false;
    for (const input::Device newcomer : newcomers)
        admitted = admit(newcomer) || admitted;
    return admitted;
}

bool Lobby::admit(input::Device newcomer) {
    const input::Seating& seating = frame->input.seating();
    if (seating.seatOf(newcomer)) return false;
    Seats free = allSeats(offer_.mostSeats);
    free.removeIf([this](SeatIndex seat) { return claimed_[seat]; });
    // Half of the keyboard never turns anyone out.
    if (!newcomer.isPad())
        free.removeIf([&](SeatIndex seat) { return seating.deviceOf(seat).has_value(); });
    if (free.empty()) return false;
    const SeatIndex* computers = std::ranges::find_if(
        free, [this](SeatIndex seat) { return seat < crew_.size() && crew_[seat]; });
    const SeatIndex seat = computers != free.end() ? *computers : free[0];
    resize(std::max<std::size_t>(crew_.size(), seat + 1));
    put(seat, newcomer);
    frame->sound.play(audio::Cue::MenuAccept);
    return true;
}

MenuRow Lobby::seatRow(SeatIndex seat) {
    std::vector<Occupant> choices;
    const auto offerIfFree = [&](input::Device device) {
        if (frame->input.seating().seatOf(device).value_or(seat) == seat)
            choices.emplace_back(device);
    };
    offerIfFree(input::leftKeys);
    offerIfFree(input::rightKeys);
    for (std::size_t pad = 0; pad < input::maxPads; ++pad)
        if (frame->input.pads()[pad]) offerIfFree(input::padDevice(pad));
    choices.insert(choices.end(), offer_.pilots.begin(), offer_.pilots.end());
    if (offer_.pilots.empty()) choices.emplace_back(offer_.usualPilot);

    const auto device = frame->input.seating().deviceOf(seat);
    const std::string computer =
        isProgram(frame, crew_, seat)
            ? "Program"
            : "Computer: " + gradeOf(crew_[seat].value_or(offer_.usualPilot));
    return {.label = fmt::format("Seat {}", seat + 1),
            .value = device ? frame->input.nameOf(*device)
                            : (offer_.pilots.empty() ? "Empty" : computer),
            .help = offer_.pilots.empty() ? "A half of the keyboard, or a pad."
                                          : "A half of the keyboard, a pad, or a computer pilot.",
            .step = [this, seat, choices](int by) {
                put(seat, stepped(choices, occupantOf(seat), by));
            }};
}

MenuRows Lobby::describe() {
    MenuRows rows{startRow()};
    if (offer_.mostSeats > offer_.fewestSeats && !offer_.pilots.empty()) {
        const auto step = [this](int by) {
            const std::size_t span = offer_.mostSeats - offer_.fewestSeats + 1;
            resize(offer_.fewestSeats + (crew_.size() - offer_.fewestSeats + span + by) % span);
        };
        rows.push_back({.label = "Seats",
                        .value = std::to_string(crew_.size()),
                        .help = "How many ships fly, people and computers together.",
                        .step = step});
    }
    for (const SeatIndex seat : allSeats(crew_.size()))
        rows.push_back(seatRow(seat));
    for (MenuRow& row : modeRows())
        rows.push_back(std::move(row));
    return rows;
}

void Lobby::openPlayers() {
    if (!frame->screens.changing()) frame->open<PlayersScreen>(services, crew_, offer_.handicaps);
}

void Lobby::answerProfileKeys() {
    using enum input::MenuAction;
    for (const input::MenuEvent& event : frame->menuEvents) {
        const auto seat = seatWorkedBy(frame, event.device);
        if (!seat || (event.action != PreviousTab && event.action != NextTab)) continue;
        services->players.stepProfile(*seat, event.action == NextTab ? 1 : -1);
        frame->sound.play(audio::Cue::MenuMove);
    }
    if (frame->pressed(Extra2)) openPlayers();
}

void Lobby::update(float /*elapsedSeconds*/) {
    // Until play begins, a seat whose pad has gone simply passes to the computer.
    for (const SeatIndex seat : peopleIn(crew_))
        if (!frame->input.seating().deviceOf(seat)) put(seat, offer_.usualPilot);
    if (admitNewcomers()) return;

    answerProfileKeys();
    menu_.update();
    if (frame->pressed(input::MenuAction::Start) && !frame->screens.changing()) startRow().choose();
    frame->closeOnBack(*this);
}

void Lobby::drawSeatCard(const Canvas& canvas, const Rect& area, SeatIndex seat) const {
    const int handicap = offer_.handicaps ? services->players.handicaps[seat] : 0;
    const bool empty = crew_[seat] && offer_.pilots.empty();
    Rect inside = drawSeatPanel(canvas, area, seat,
                                (empty ? "Empty" : captionFor(frame, crew_, seat)) +
                                    (handicap == 0 ? "" : " · " + handicapTitle(handicap)));
    // In two rows of seats, a whole card would be too small to read.
    const CardLength length = crew_.size() > 2 ? CardLength::Short : CardLength::Whole;
    if (!crew_[seat])
        return drawCard(canvas, frame, inside, seat, offer_.card, flightRules(), length);

    render::TextStyle style{.colour = canvas.palette().dim, .size = 13, .align = Align::Centre};
    canvas.textIn(inside.cutBottom(40), howToJoin(), style);
    style.colour = canvas.palette().text;
    style.size = 15;
    canvas.paragraph(inside.middle(inside.width - 40, 90),
                     isProgram(frame, crew_, seat) && !empty
                         ? printable(frame->programs[seat])
                         : offer_.characterOf(crew_[seat].value_or(offer_.usualPilot)),
                     style);
}

Page Lobby::page() const {
    Hints hints = optionHints();
    hints.insert(hints.end() - 1,
                 {input::MenuAction::Extra2, offer_.handicaps ? "Names and handicaps" : "Names"});
    if (!services->players.profiles().empty())
        hints.insert(hints.end() - 1, {input::MenuAction::NextTab, "Next name"});
    return {.title = offer_.title, .note = howToJoin(), .help = menu_.help(), .hints = hints};
}

void Lobby::layOutBody(Rect& body) {
    Rect column = body.cutLeft(440);
    const auto rows = static_cast<float>(menu_.refresh().size());
    // The brief gives way, so that no row is scrolled out of sight.
    const bool briefs = offer_.brief && rows * tightestRow + briefHeight <= column.height;
    brief_ = column.cutBottom(briefs ? briefHeight : 0);
    const float rowHeight = std::clamp(column.height / rows, tightestRow, 44.F);
    menu_.layOut(column, {.rowHeight = rowHeight, .textSize = 15});
    body.cutLeft(30);
}

void Lobby::drawBody(const Canvas& canvas, Rect body) const {
    menu_.draw(canvas);
    if (brief_.height > 0) offer_.brief(canvas, brief_);
    if (drawExplanation(canvas, body, menu_.rows()[static_cast<std::size_t>(menu_.cursor())]))
        return;

    const auto seats = static_cast<int>(crew_.size());
    for (const SeatIndex seat : allSeats(crew_.size())) {
        const Rect row = seats > 2 ? body.row(seat / 2, 2, 12) : body;
        drawSeatCard(canvas, row.column(seat % 2, std::min(seats, 2), 12), seat);
    }
}

} // namespace twinwake::ui
