#include "duel/stores_screen.hpp"

#include "twinwake/base/text.hpp"

namespace twinwake::ui {
namespace {

constexpr auto missileChoices = std::array{0, 1, 2, 3, 4};
constexpr auto hitChoices = std::array{0, 10, 20, 50, 100, 200, 500, game::mostHitsToWin};
constexpr std::array rechargeChoices{flight::Energy::of(1), flight::Energy::of(2),
                                     flight::Energy::of(3)};

} // namespace

StoresScreen::StoresScreen(Frame& host, std::shared_ptr<DuelChoices> choices,
                           flight::SeatIndex seat, flight::SeatIndex opener)
    : BoxScreen{host}, choices_{std::move(choices)}, seat_{seat}, opener_{opener},
      menu_{host, [this] { return describe(); }} {}

MenuRows StoresScreen::describe() {
    flight::Loadout& kit = choices_->loadouts[seat_];
    int& hits = choices_->hitsToWin[seat_];
    return {option("Missiles", std::to_string(kit.missiles), kit.missiles, missileChoices,
                   "Arm one, put the enemy in your sights to lock, then fire."),
            toggle("Jammer", kit.jammer,
                   choices_->content->flight.wake.enabled
                       ? "With a missile inbound, the burn's key bursts every missile instead."
                       : "Bursts every missile in flight, yours too, at a cost in energy."),
            option("Mending", fmt::format("{}×", kit.recharge.whole()), kit.recharge,
                   rechargeChoices, "How fast the banks, and so the shields, fill again."),
            option("Hits to win", hits == 0 ? "Only a kill" : std::to_string(hits), hits,
                   hitChoices,
                   "A kill always wins. This seat can also win by landing so many hits.")};
}

void StoresScreen::update(float /*elapsedSeconds*/) {
    for (const input::MenuEvent& event : frame->menuEvents)
        if (seatWorkedBy(frame, event.device).value_or(opener_) == opener_) menu_.handle(event);
    menu_.handlePointer();
    frame->closeOnBack(*this);
}

Page StoresScreen::page() const {
    return {.title = "Stores for " + nameAt(frame, choices_->crew, seat_),
            .help = menu_.help(),
            .hints = {{"↑↓", "Move"}, {"←→", "Change"}, {input::MenuAction::Back, "Done"}}};
}

Point StoresScreen::measureBody() {
    return {640, MenuStyle{}.rowHeight * static_cast<float>(menu_.refresh().size())};
}

std::string describeStores(const DuelChoices& choices, flight::SeatIndex seat) {
    const flight::Loadout& kit = choices.loadouts[seat];
    std::string words = counted(static_cast<std::size_t>(kit.missiles), "missile");
    if (kit.jammer) words += ", a jammer";
    if (kit.recharge > rechargeChoices[0])
        words += fmt::format(", mending {}×", kit.recharge.whole());
    if (const int hits = choices.hitsToWin[seat]; hits > 0)
        words += fmt::format(", {} hits win", hits);
    return words;
}

} // namespace twinwake::ui
