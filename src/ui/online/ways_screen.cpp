#include "online/ways_screen.hpp"

#include "duel/duel_rows.hpp"
#include "online/nearby_screen.hpp"
#include "online/room_screen.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/net/limits.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/text_entry.hpp"

namespace twinwake::ui {
namespace {

static_assert(storage::OnlineOptions{}.port == net::usualPort);

constexpr std::array delayChoices{0, 2, 4, 6, 8, net::longestDelay.raw};

Question::Verdict verdictOnAddress(const std::string& typed) {
    if (typed.empty()) return {false, "The host's screen shows it, such as 192.168.1.20."};
    try {
        const net::Endpoint endpoint = net::endpointFrom(typed);
        return {true, fmt::format("{}, on port {}.", endpoint.host, endpoint.port)};
    } catch (const std::invalid_argument& fault) {
        return {false, fmt::format("That {}.", fault.what())};
    }
}

Question::Verdict verdictOnPort(const std::string& typed) {
    return {wholeNumber<std::uint16_t>(typed).value_or(0) > 0,
            fmt::format("From 1 to 65535. The usual one is {}.", net::usualPort)};
}

} // namespace

WaysScreen::WaysScreen(Frame& host, Services& shared, const Seats& people)
    : PageScreen{host}, services{shared}, people_{people},
      ruleSets_{
          shared.resources.library().catalogue().ruleSets(shared.resources.library().recipe())},
      content_{shared.resources.contentUnder()}, menu_{host, [this] { return describe(); }} {
    ruleSet_ = content_->recipe.ruleSet;
    host.attempt([&] { options_ = loadOnlineOptions(shared.resources.data()); });
}

void WaysScreen::keepOptions() {
    frame->attempt([this] { saveOnlineOptions(options_, services->resources.data()); });
}

net::Party WaysScreen::party() const {
    net::Party all;
    for (const flight::SeatIndex seat : people_) {
        all.add(net::personCalled(frame->seatNames[seat], *content_));
        all.back().handicap = services->players.handicaps[seat];
    }
    return all;
}

void WaysScreen::tryNetwork(const std::function<void()>& work) {
    const auto refuse = [this](const std::string& sentence) {
        frame->open<MenuDialogue>("That did not work", printable(sentence),
                                  MenuRows{action("Back", {})});
    };
    content_ = services->resources.contentUnder(ruleSet_);
    try {
        work();
    } catch (const net::NetworkError& fault) {
        refuse(fmt::format("The game {}.", fault.what()));
    } catch (const std::invalid_argument& fault) {
        refuse(fmt::format("The address {}.", fault.what()));
    }
}

void WaysScreen::hostGame() {
    tryNetwork([this] {
        const net::Hosting hosting{.at = {.port = static_cast<std::uint16_t>(options_.port)},
                                   .seed = services->nextSeed()};
        auto host = net::startHosting(*services->network, hosting, content_, party());
        host->setDelay({options_.delay});
        frame->open<RoomScreen>(services, std::move(host), people_, party());
    });
}

void WaysScreen::join(const net::Address& address) {
    const auto under = [&resources = services->resources, known = ruleSets_,
                        own = content_](std::string_view ruleSet) {
        const bool has = std::ranges::count(known, ruleSet, &packs::RuleSetName::id) > 0;
        const game::SharedContent content = has ? resources.contentUnder(ruleSet) : own;
        return content->recipe.packs == own->recipe.packs ? content : own;
    };
    auto guest = net::startJoining(*services->network, address, content_, party(), under);
    guest->setDelay({options_.delay});
    frame->open<RoomScreen>(services, std::move(guest), people_, party());
}

void WaysScreen::joinByName(const std::string& typed) {
    tryNetwork([&] {
        join(services->network->resolve(net::endpointFrom(typed)));
        options_.remember(lowerCase(typed));
        keepOptions();
    });
}

void WaysScreen::lookNearby() {
    tryNetwork([this] {
        frame->open<NearbyScreen>(
            net::Search{*services->network, static_cast<std::uint16_t>(options_.port)},
            [this](const net::Address& found) { tryNetwork([&] { join(found); }); });
    });
}

void WaysScreen::askForAddress() {
    frame->open<TextEntry>(
        Question{.title = "The host's address",
                 .longest = net::longestEndpoint,
                 .judge = verdictOnAddress,
                 .answer = [this](const std::string& typed) { joinByName(typed); },
                 .letters = lettersOfAddresses});
}

void WaysScreen::askForPort() {
    frame->open<TextEntry>(
        Question{.title = "UDP port",
                 .suggestion = std::to_string(net::usualPort),
                 .longest = 5,
                 .judge = verdictOnPort,
                 .answer = [this](const std::string& typed) { options_.port = std::stoi(typed); },
                 .letters = lettersOfAddresses});
}

MenuRows WaysScreen::describe() {
    if (ruleSet_ != content_->recipe.ruleSet) content_ = services->resources.contentUnder(ruleSet_);
    MenuRows rows{
        action(
            "Host a game", [this] { hostGame(); }, "You choose what is played, and who is let in."),
        action(
            "Find a game nearby", [this] { lookNearby(); },
            "Asks every machine on your local network."),
        action(
            "Join by address", [this] { askForAddress(); }, "For a game anywhere else.")};
    for (const std::string& address : options_.recent)
        rows.push_back(action(
            "Join " + printable(address), [this, address] { joinByName(address); },
            "An address that you have tried lately."));
    rows.push_back(
        option("Input delay", fmt::format("{} ms", options_.delay * 1'000 / ticksPerSecond),
               options_.delay, delayChoices,
               "With none, your ship answers at once. With more, others see it jump less."));
    rows.push_back(rulesRow(frame, ruleSets_, ruleSet_, content_->arena.duel));
    rows.back().help = "For a game that you host. A guest plays by the host's.";
    rows.push_back({.label = "Port",
                    .value = std::to_string(options_.port),
                    .help = "The one that you host on, and look nearby on.",
                    .choose = [this] { askForPort(); }});
    return rows;
}

void WaysScreen::update(float /*elapsedSeconds*/) {
    menu_.update();
    frame->closeOnBack(*this);
}

Page WaysScreen::page() const {
    return {.title = "Online",
            .note = counted(people_.size(), "player") + " here",
            .help = menu_.help(),
            .hints = optionHints()};
}

void WaysScreen::layOutBody(Rect& body) {
    menu_.layOut(body.cutLeft(520), {.rowHeight = 44});
    body.cutLeft(30);
}

void WaysScreen::drawBody(const Canvas& canvas, Rect body) const {
    menu_.draw(canvas);
    Rect rest = drawPanel(canvas, body, "Notice to pilots").inset(10, 4);
    const auto entry = [&](std::string_view heading, std::string_view words) {
        canvas.textIn(rest.cutTop(34), heading, {.colour = canvas.palette().frame, .size = 16});
        rest.cutTop(canvas.paragraph(rest, words, {.colour = canvas.palette().text, .size = 13}) +
                    14);
    };
    entry("In one house", "One machine hosts, and the others find it nearby.");
    entry("Across the internet",
          fmt::format("The host's router must pass UDP port {} on to the host's machine. Guests "
                      "then join by the router's public address. Or put everyone on one VPN.",
                      options_.port));
    entry("Not private", "There is no account and no server. Names and controls travel "
                         "unencrypted, and the host sees each guest's address.");
}

} // namespace twinwake::ui
