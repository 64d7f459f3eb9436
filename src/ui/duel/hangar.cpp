#include "duel/hangar.hpp"

#include "common/row_choice.hpp"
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
constexpr std::array rechargeChoices{flight::Energy::of(1), flight::Energy::of(2),
                                     flight::Energy::of(3)};
/// The rows that are randomised, from the top.
constexpr std::size_t reelCount = 5;
constexpr int stepsOfAReel = 7;
constexpr float menuKeysHeight = 32;
constexpr float secondsPerReelStep = 0.035F;

/// The hull's character, and the weapon's with its counter.
void drawRemarks(const Canvas& canvas, const Rect& area, const flight::Loadout& kit,
                 const flight::Rules& rules) {
    const render::TextStyle style{.colour = canvas.palette().text, .size = 11};
    const flight::Hull& hull = rules.hulls[kit.hull];
    canvas.paragraph(area.row(0, 2), hull.title + ": " + hull.remark, style);
    if (const auto front = kit.weapons[flight::View::Front])
        canvas.paragraph(area.row(1, 2),
                         rules.weapons[*front].title + ": " + rules.weapons[*front].remark, style);
}

} // namespace

MenuRows Hangar::loadoutRows(flight::Loadout& kit) {
    const flight::Rules& rules = choices_->content->flight;
    MenuRows rows{
        choiceRow(frame, "Hull", rules.hulls, game::offeredInDuels(rules.hulls), kit.hull)};

    auto& front = kit.weapons[flight::View::Front];
    if (!front) front.emplace();
    rows.push_back(
        choiceRow(frame, "Weapon", rules.weapons, game::offeredInDuels(rules.weapons), *front));
    rows.back().help += " " + describeWeapon(rules.weapons[*front], rules);

    rows.push_back(option("Recharge", fmt::format("{}×", kit.recharge.whole()), kit.recharge,
                          rechargeChoices, "How fast the banks, and so the shields, fill again."));
    rows.push_back(option("Missiles", std::to_string(kit.missiles), kit.missiles, missileChoices,
                          "Arm one, put the enemy in your sights to lock, then fire."));
    rows.push_back(toggle(
        "Jammer", kit.jammer,
        rules.wake.enabled ? "With a missile inbound, the burn's key bursts every missile instead."
                           : "Bursts every missile in flight, yours too, at a cost in energy."));
    return rows;
}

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
    MenuRows rows = loadoutRows(choices_->loadouts[seat]);
    int& hits = choices_->hitsToWin[seat];
    rows.push_back(option("Wins by", hits == 0 ? "A kill" : fmt::format("{} hits", hits), hits,
                          hitChoices, "A kill always wins. Set a number of hits that also will."));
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
    for (std::size_t row = 0; row < reelCount; ++row)
        reels_.push_back({seat, row, stepsOfAReel});
}

void Hangar::spinReels(float elapsedSeconds) {
    for (spinSeconds_ += elapsedSeconds; spinSeconds_ > 0 && !reels_.empty();
         spinSeconds_ -= secondsPerReelStep) {
        Reel& reel = reels_.front();
        // A leap much longer than any list lands on each of its values about as often.
        describe(reel.seat)[reel.row].step(random_.below(1 << 20));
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
    for (flight::Loadout& kit : choices_->loadouts)
        if (const auto front = kit.weapons[flight::View::Front]) kit.weapons = frontAndRear(*front);
    frame->attempt(
        [this] { saveDuelOptions(*choices_, services->resources.library(), *choices_->content); });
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
    const flight::Rules& rules = shown_->flight;
    if (wide)
        drawRemarks(canvas, inside.cutBottom(84).inset(14, 2), choices_->loadouts[seat], rules);
    const Rect bars =
        wide ? inside.cutRight(356).middle(332, 110) : inside.cutBottom(96).inset(14, 4);
    const Ref<flight::Hull> hull = choices_->loadouts[seat].hull;
    drawStrengths(canvas, bars, rules.hulls[hull], rules, livery.colour);
    drawShip(canvas, inside, meshes_[hull],
             render::atAnchor(frame->clockSeconds + 2.F * static_cast<float>(seat)), livery.colour,
             frame->theme.picture);
}

Page Hangar::page() const {
    using enum input::MenuAction;
    Hints hints{{NextTab, "Next seat"}, {Extra1, "Randomise all"}, {Back, "Back"}};
    if (hands_.size() == 1)
        hints.insert(hints.begin(), {{"↑↓", "Move"}, {"←→", "Change"}, {Accept, "Select"}});
    return {.title = "Choose ships",
            .note = hands_.size() > 1 ? "Each player steers their own cursor"
                                      : "You choose for the computer too",
            .help = columns_[latestColumn_].help(),
            .hints = hints};
}

void Hangar::layOutBody(Rect& body) {
    choices_->keepUpWith(services->resources);
    if (std::exchange(shown_, choices_->content) != choices_->content)
        meshes_ = services->resources.meshesOf(shown_);
    for (const SeatIndex seat : allSeats(columns_.size()))
        layOutColumn(body.column(seat, static_cast<int>(columns_.size()), 14), seat);
}

void Hangar::drawBody(const Canvas& canvas, Rect body) const {
    for (const SeatIndex seat : allSeats(columns_.size()))
        drawColumn(canvas, body.column(seat, static_cast<int>(columns_.size()), 14), seat);
}

} // namespace twinwake::ui
