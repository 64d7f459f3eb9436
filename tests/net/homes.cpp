#include "homes.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {

void Home::close() {
    player.reset();
    session.reset();
}

std::optional<net::Parting> Home::parting() const {
    return session->ending() ? std::optional{session->ending()->reason} : std::nullopt;
}

Homes::Homes(const game::Programme& programme, std::size_t hostsPeople, std::uint64_t seed,
             const game::Content& content)
    : network{seed} {
    const auto machine = network.machine(1);
    addHome(machine, net::startHosting(*machine, {.seed = seed}, shared(content),
                                       partyOf(hostsPeople, "Host")));
    host().setProgramme(programme);
}

game::Programme Homes::oneRound(Ticks longest) {
    game::Programme programme = game::defaultProgramme(standard());
    programme.billing = game::Billing::Match;
    programme.bestOf = 1;
    programme.longest = longest;
    return programme;
}

net::Party Homes::partyOf(std::size_t people, std::string_view name) {
    net::Party party;
    while (party.size() < people)
        party.add(net::personCalled(name, standard()));
    return party;
}

Home& Homes::addHome(std::shared_ptr<net::Network> machine, std::unique_ptr<net::Session> session) {
    Home& home = all.emplace_back(Home{std::move(machine), std::move(session)});
    home.player = std::make_unique<net::Unattended>(
        *home.session, [](const game::Game& game, flight::SeatIndex seat) {
            return computerPilot(flight::PilotKind::Ace, game, seat);
        });
    return home;
}

Home& Homes::addGuest(std::size_t people, const game::Content& content, std::uint8_t number) {
    if (number == 0) number = static_cast<std::uint8_t>(all.size() + 1);
    const auto machine = network.machine(number);
    return addHome(machine,
                   net::startJoining(*machine, PretendNetwork::addressOf(1), shared(content),
                                     partyOf(people, "Guest " + std::to_string(number))));
}

void Homes::begin() {
    REQUIRE(runUntil([this] { return host().guests() + 1 == all.size(); }));
    host().begin();
}

void Homes::runFrames() {
    network.now += net::Time{2};
    for (Home& home : all) {
        if (!home.session || network.now - home.lastFrame < home.frame) continue;
        home.lastFrame = network.now;
        const auto own = std::chrono::duration_cast<net::Time>(network.now * home.clockRate);
        if (auto game = home.player->update(own)) home.settled.push_back(std::move(game));
        for (const std::string& news : home.session->takeNews())
            home.news += news + '\n';
    }
    if (!admitsAll || !all[0].session) return;
    for (const net::Caller& caller : host().callers())
        host().admit(caller.id);
}

void Homes::run(net::Time length) {
    runUntil([] { return false; }, length);
}

bool Homes::runUntil(const std::function<bool()>& reached, net::Time longest) {
    for (const net::Time end = network.now + longest; !reached() && network.now < end;)
        runFrames();
    return reached();
}

bool Homes::playOut(net::Time longest) {
    const auto done = [](const Home& home) { return !home.session || home.player->done(); };
    return runUntil([&] { return std::ranges::all_of(all, done); }, longest);
}

} // namespace twinwake::test
