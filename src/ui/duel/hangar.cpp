#include "duel/hangar.hpp"

#include "common/services.hpp"
#include "duel/duel_screen.hpp"
#include "duel/strengths.hpp"
#include "play/controls_card.hpp"
#include "twinwake/render/hull.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

constexpr auto missileChoices = std::array{0, 1, 2, 3, 4};
constexpr auto hitChoices = std::array{0, 10, 20, 50, 100, 200, 500, game::mostHitsToWin};
constexpr auto energyTitles = names("Standard", "Unit +1", "Naval +2");

/// How many values each of the rows that are randomised has, from the top.
constexpr auto reelSizes =
    std::to_array<std::size_t>({game::duelShips.size(), countOf<flight::Laser>,
                                countOf<flight::EnergyUnit>, missileChoices.size(), 2});
constexpr float menuKeysHeight = 32;
constexpr float secondsPerReelStep = 0.035F;

MenuRows loadoutRows(flight::Loadout& kit, const flight::Rules& rules) {
    const flight::Laser laser = *kit.lasers[flight::View::Front];
    const auto stepLaser = [&kit, laser](int by) {
        kit.lasers = frontAndRear(stepped(every<flight::Laser>, laser, by));
    };
    return {
        option("Ship", std::string{titleOf(kit.ship)}, kit.ship, game::duelShips,
               "Agility is how fast it turns, and Tight turn is how little room that takes."),
        {.label = "Lasers",
         .value = capitalised(nameOf(laser)),
         .help = "Front and rear: " + describeLaser(laser, rules),
         .step = stepLaser},
        option("Energy", std::string{energyTitles[static_cast<std::size_t>(kit.energyUnit)]},
               kit.energyUnit, every<flight::EnergyUnit>, "How fast the energy banks refill."),
        option("Missiles", std::to_string(kit.missiles), kit.missiles, missileChoices,
               "Arm one, put the enemy in your sights to lock, then fire."),
        toggle("E.C.M.", kit.ecm,
               "Bursts every missile in flight, yours too, at a cost in energy."),
    };
}

} // namespace

Hangar::Hangar(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices)
    : PageScreen{host}, services{shared}, choices_{std::move(choices)},
      hands_{peopleIn(choices_->crew)}, random_{Random::stream(shared.nextSeed())} {
    if (hands_.empty()) hands_.add(0);
    latestColumn_ = hands_[0];
    for (const SeatIndex seat : allSeats(choices_->crew.size())) {
        columns_.emplace_back(host, [this, seat] { return describe(seat); });
        if (seat == latestColumn_ || !choices_->crew[seat]) columns_.back().moveTo(-1);
    }
}

MenuRows Hangar::describe(SeatIndex seat) {
    MenuRows rows = loadoutRows(choices_->loadouts[seat], choices_->rules.flight);
    int& hits = choices_->hitsToWin[seat];
    rows.push_back(option(
        "Wins by", hits == 0 ? "A kill" : fmt::format("{} hits", hits), hits, hitChoices,
        "A kill always wins. Set a number of hits that also will: unequal ones make a handicap."));
    rows.push_back(action(
        "Randomise", [this, seat] { randomise(seat); },
        "Leave the ship and its fittings to chance."));
    rows.push_back(action(
        waiting_ == seat ? "Ready" : "Launch", [this] { askToLaunch(); },
        waiting_ ? "Someone is still choosing. The match starts when they choose Launch, or if you "
                   "ask again."
                 : "Start the match."));
    return rows;
}

void Hangar::randomise(SeatIndex seat) {
    if (std::ranges::count(reels_, seat, &Reel::seat) > 0) return;
    for (std::size_t row = 0; row < reelSizes.size(); ++row) {
        const auto size = static_cast<int>(reelSizes[row]);
        reels_.push_back({seat, row, size + random_.below(size)});
    }
}

void Hangar::spinReels(float elapsedSeconds) {
    for (spinSeconds_ += elapsedSeconds; spinSeconds_ > 0 && !reels_.empty();
         spinSeconds_ -= secondsPerReelStep) {
        Reel& reel = reels_.front();
        describe(reel.seat)[reel.row].step(1);
        frame->sound.play(audio::Cue::MenuMove);
        if (--reel.stepsLeft == 0) reels_.pop_front();
    }
    if (reels_.empty()) spinSeconds_ = 0;
}

void Hangar::askToLaunch() {
    choosing_.removeIf([this](SeatIndex seat) { return seat == latestHand_; });
    if (choosing_.empty() || waiting_ == latestHand_) return launch();
    waiting_ = latestHand_;
}

void Hangar::launch() {
    if (frame->screens.changing()) return;
    choosing_.clear();
    waiting_.reset();
    while (!reels_.empty())
        spinReels(1);
    frame->attempt([this] { storage::saveDuelOptions(*choices_, services->resources.data); });
    frame->open<DuelScreen>(services, choices_);
}

void Hangar::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    latestHand_ = seatWorkedBy(frame, event.device).value_or(hands_[0]);
    SeatIndex& column = columnOf_[latestHand_];
    if (event.action != Accept && event.action != Start && event.action != Extra1) {
        if (std::ranges::count(choosing_, latestHand_) == 0) choosing_.add(latestHand_);
        if (waiting_ == latestHand_) waiting_.reset();
    }
    const Seats everyone = allSeats(columns_.size());
    if (event.action == PreviousTab || event.action == NextTab) {
        column = stepped(everyone, column, event.action == NextTab ? 1 : -1);
        frame->sound.play(audio::Cue::MenuMove);
    } else if (event.action == Extra1) {
        for (const SeatIndex seat : everyone)
            randomise(seat);
    } else if (event.action == Start) {
        askToLaunch();
    } else {
        columns_[column].handle(event);
    }
    latestColumn_ = column;
}

void Hangar::update(float elapsedSeconds) {
    spinReels(elapsedSeconds);
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event);
    for (const SeatIndex seat : allSeats(columns_.size())) {
        latestHand_ = choices_->crew[seat] ? hands_[0] : seat;
        if (!columns_[seat].handlePointer()) continue;
        latestColumn_ = seat;
        columnOf_[latestHand_] = seat;
    }
    frame->closeOnBack(*this);
}

void Hangar::layOutColumn(const Rect& area, SeatIndex seat) {
    Rect inside = insidePanel(area);
    if (hands_.size() > 1) inside.cutBottom(menuKeysHeight);
    const SeatIndex* hand =
        std::ranges::find(hands_, seat, [this](SeatIndex own) { return columnOf_[own]; });
    const bool focused = hand != hands_.end();
    const float rowHeight = std::clamp(inside.height / 16, 31.F, 40.F);
    const auto rows = static_cast<float>(columns_[seat].refresh().size());
    columns_[seat].layOut(inside.cutBottom(rowHeight * rows),
                          {.rowHeight = rowHeight,
                           .textSize = 14,
                           .align = Align::Centre,
                           .cursor = frame->palette().seats[focused ? *hand : seat].colour,
                           .focused = focused});
}

void Hangar::drawColumn(const Canvas& canvas, const Rect& area, SeatIndex seat) const {
    const render::Livery& livery = canvas.palette().seats[seat];
    Rect inside = drawSeatPanel(canvas, area, seat,
                                choices_->teamTag(seat) + captionFor(frame, choices_->crew, seat));
    if (hands_.size() > 1)
        drawMenuKeys(canvas, frame, inside.cutBottom(menuKeysHeight).inset(10, 0), seat);
    columns_[seat].draw(canvas);
    inside.height = columns_[seat].area().top - inside.top;

    const bool wide = inside.width > 450;
    const Rect bars =
        wide ? inside.cutRight(250).middle(230, 130) : inside.cutBottom(96).inset(14, 4);
    const flight::ShipType ship = choices_->loadouts[seat].ship;
    drawStrengths(canvas, bars, ship, choices_->rules.flight, livery.colour);
    drawShip(canvas, inside, services->resources.ships[ship],
             render::tumbling(frame->clockSeconds + 2.F * static_cast<float>(seat)), livery.colour,
             frame->theme.picture);
}

Page Hangar::page() const {
    using enum input::MenuAction;
    Hints hints{{NextTab, "Next seat"}, {Extra1, "Randomise all"}, {Back, "Back"}};
    if (hands_.size() == 1)
        hints.insert(hints.begin(), {{"↑↓", "Move"}, {"←→", "Change"}, {Accept, "Select"}});
    return {.title = "CHOOSE SHIPS",
            .note = hands_.size() > 1 ? "Each player steers their own cursor"
                                      : "You choose for the computer too",
            .help = columns_[latestColumn_].help(),
            .hints = hints};
}

void Hangar::layOutBody(Rect& body) {
    for (const SeatIndex seat : allSeats(columns_.size()))
        layOutColumn(body.column(seat, static_cast<int>(columns_.size()), 14), seat);
}

void Hangar::drawBody(const Canvas& canvas, Rect body) const {
    for (const SeatIndex seat : allSeats(columns_.size()))
        drawColumn(canvas, body.column(seat, static_cast<int>(columns_.size()), 14), seat);
}

} // namespace twinwake::ui
