#include "duel/quay_screen.hpp"

#include "common/row_choice.hpp"
#include "duel/duel_screen.hpp"
#include "duel/stores_screen.hpp"
#include "duel/strengths.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;

/// The one at the bow. A pack's loadout may have none, and then it is given the first.
Ref<flight::Weapon>& weaponOf(flight::Loadout& kit) {
    auto& front = kit.weapons[flight::View::Front];
    return front ? *front : front.emplace();
}

} // namespace

QuayScreen::QuayScreen(Frame& host, Services& shared, std::shared_ptr<DuelChoices> choices)
    : PageScreen{host}, services{shared}, choices_{std::move(choices)},
      random_{Random::stream(shared.nextSeed())} {
    for (const SeatIndex seat : peopleIn(choices_->crew))
        shoppers_.add({seat, seat});
    if (shoppers_.empty()) shoppers_.add({});
}

Shopper& QuayScreen::shopperWith(input::Device device) {
    const Shopper* seated =
        std::ranges::find(shoppers_, seatWorkedBy(frame, device), &Shopper::own);
    latest_ = seated != shoppers_.end() ? static_cast<std::size_t>(seated - shoppers_.begin()) : 0;
    return shoppers_[latest_];
}

MenuRow QuayScreen::rowFor(const Shopper& shopper) {
    const flight::Rules& rules = choices_->content->flight;
    flight::Loadout& kit = choices_->loadouts[shopper.seat];
    if (shopper.at == QuayRow::Stores)
        return action({}, {}, "Missiles and fittings, and a number of hits that also wins.");
    if (shopper.at == QuayRow::Boats)
        return choiceRow(frame, "Hull", rules.hulls, game::offeredInDuels(rules.hulls), kit.hull);
    Ref<flight::Weapon>& front = weaponOf(kit);
    MenuRow row =
        choiceRow(frame, "Weapon", rules.weapons, game::offeredInDuels(rules.weapons), front);
    // Two cards have room for the remark themselves.
    if (choices_->crew.size() <= 2) row.help = describeWeapon(rules.weapons[front], rules);
    return row;
}

void QuayScreen::openStores(const Shopper& shopper) {
    frame->sound.play(audio::Cue::MenuAccept);
    if (!frame->screens.changing()) frame->open<StoresScreen>(choices_, shopper.seat, shopper.own);
}

void QuayScreen::drawLots() {
    const auto drawn = [this](const auto& offered) {
        return offered[static_cast<std::size_t>(random_.below(static_cast<int>(offered.size())))];
    };
    const flight::Rules& rules = choices_->content->flight;
    const auto hulls = game::offeredInDuels(rules.hulls);
    const auto weapons = game::offeredInDuels(rules.weapons);
    for (flight::Loadout& kit : choices_->loadouts) {
        if (!hulls.empty()) kit.hull = drawn(hulls);
        if (!weapons.empty()) weaponOf(kit) = drawn(weapons);
    }
    frame->sound.play(audio::Cue::MenuAccept);
}

void QuayScreen::askToLaunch(Shopper& shopper) {
    const bool insists = std::exchange(shopper.mood, Mood::Ready) == Mood::Ready;
    if (insists || std::ranges::count(shoppers_, Mood::Choosing, &Shopper::mood) == 0)
        return launch();
    frame->sound.play(audio::Cue::MenuAccept);
}

void QuayScreen::launch() {
    if (frame->screens.changing()) return;
    for (Shopper& shopper : shoppers_)
        shopper = {shopper.own, shopper.own};
    for (flight::Loadout& kit : choices_->loadouts)
        kit.weapons = frontAndRear(weaponOf(kit));
    frame->attempt(
        [this] { saveDuelOptions(*choices_, services->resources.library(), *choices_->content); });
    frame->open<DuelScreen>(services, choices_);
}

void QuayScreen::move(Shopper& shopper, input::MenuAction action) {
    using enum input::MenuAction;
    const int by = action == Up || action == Left || action == PreviousTab ? -1 : 1;
    const bool along = action == Left || action == Right;
    if (along && shopper.at == QuayRow::Stores) return;
    if (action == Up || action == Down)
        shopper.at = stepped(every<QuayRow>, shopper.at, by);
    else if (along)
        rowFor(shopper).step(by);
    else
        shopper.seat = stepped(allSeats(choices_->crew.size()), shopper.seat, by);
    shopper.mood = Mood::Choosing;
    frame->sound.play(audio::Cue::MenuMove);
}

void QuayScreen::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    Shopper& shopper = shopperWith(event.device);
    switch (event.action) {
    case Up:
    case Down:
    case Left:
    case Right:
    case PreviousTab:
    case NextTab: return move(shopper, event.action);
    case Accept: return shopper.at == QuayRow::Stores ? openStores(shopper) : askToLaunch(shopper);
    case Start: return askToLaunch(shopper);
    case Extra1: return drawLots();
    case Extra2:
        if (const MenuRow row = rowFor(shopper); row.choose) row.choose();
        return;
    default: return;
    }
}

void QuayScreen::handlePointer() {
    const toolkit::Pointer& pointer = frame->pointer;
    Shopper& shopper = shoppers_[0];
    flight::Loadout& kit = choices_->loadouts[shopper.seat];
    const auto pick = [&](const auto& stalls, auto& chosen, QuayRow row) {
        for (const auto& [ref, box] : stalls.shown) {
            if (!pointer.clicked(box)) continue;
            chosen = ref;
            shopper = {shopper.own, shopper.seat, row, Mood::Choosing};
            latest_ = 0;
            frame->sound.play(audio::Cue::MenuMove);
        }
    };
    pick(layout_.boats, kit.hull, QuayRow::Boats);
    pick(layout_.rack, weaponOf(kit), QuayRow::Rack);
    // The first click on a card takes its seat in hand, and the next opens its stores.
    for (const SeatIndex seat : allSeats(layout_.cards.size()))
        if (pointer.clicked(layout_.cards[seat]) && std::exchange(shopper.seat, seat) == seat)
            openStores(shopper);
}

void QuayScreen::update(float /*elapsedSeconds*/) {
    for (const input::MenuEvent& event : frame->menuEvents)
        handle(event);
    if (shown_ == choices_->content) handlePointer();
    frame->closeOnBack(*this);
}

Page QuayScreen::page() const {
    using enum input::MenuAction;
    const Shopper& latest = shoppers_[latest_];
    const char* goingOn = shoppers_.size() > 1 ? "Ready" : "Cast off";
    Hints hints{{"←→", "Choose"},
                {"↑↓", "Boat, weapon, stores"},
                {Accept, latest.at == QuayRow::Stores ? "Open" : goingOn},
                {NextTab, "Next seat"},
                {Extra1, "Draw lots"},
                {Back, "Back"}};
    if (latestRow_.choose) hints.insert(hints.end() - 1, {Extra2, "Find"});
    const char* waiting =
        "Someone is still choosing. You cast off when they do, or if you ask again.";
    return {.title = "The quay",
            .note = shoppers_.size() > 1 ? "Each player carries their own lantern"
                                         : "You choose for the computer too",
            .help = latest.mood == Mood::Ready ? waiting : latestRow_.help,
            .hints = hints};
}

void QuayScreen::layOutBody(Rect& body) {
    choices_->keepUpWith(services->resources);
    if (std::exchange(shown_, choices_->content) != choices_->content)
        meshes_ = services->resources.meshesOf(shown_);
    latestRow_ = rowFor(shoppers_[latest_]);
    layout_ = layOutQuay(body, *choices_, shoppers_[latest_].seat);
}

void QuayScreen::drawBody(const Canvas& canvas, Rect /*body*/) const {
    drawQuay(canvas, {frame, *choices_, shown_->flight, meshes_, layout_, shoppers_});
}

} // namespace twinwake::ui
