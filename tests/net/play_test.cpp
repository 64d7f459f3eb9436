#include "homes.hpp"
#include "support/files.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace twinwake::net {
namespace {

using namespace std::chrono_literals;
using test::Home;
using test::Homes;

/// Every machine settled the same games with the same hashes, and each one's recording bears it
/// out.
void checkAgreement(const Homes& homes) {
    const auto& hosts = homes.all[0].settled;
    REQUIRE_FALSE(hosts.empty());
    for (const Home& home : homes.all) {
        if (!home.session) continue;
        REQUIRE_FALSE(home.session->ending());
        REQUIRE(home.settled.size() == hosts.size());
        for (std::size_t game = 0; game < hosts.size(); ++game)
            CHECK(home.settled[game]->confirmed().hash() == hosts[game]->confirmed().hash());
        const game::Recording recording = home.settled.back()->confirmed().recording();
        game::Rerun rerun{recording};
        for (game::TickEvents events; rerun.now() < recording.length();)
            rerun.step(recording, events);
        CHECK(gameHash(rerun.game()) == hosts.back()->confirmed().hash());
    }
}

game::Programme anyProgramme(Random& random, Ticks longest) {
    const game::ArenaRules& rules = test::standard().arena;
    game::Programme programme = Homes::oneRound(longest);
    programme.arena = rules.arenas.refTo(random.pick(rules.arenas.rows));
    programme.mode = rules.modes.refTo(random.pick(rules.modes.rows));
    if (rules.modes[programme.mode].versus) return programme;
    programme.billing = game::Billing::Defence;
    return programme;
}

/// Two to four seats, shared out at random among two to four machines and the host's computers.
void playInFoulWeather(std::uint64_t seed, Ticks longest) {
    CAPTURE(seed);
    Random random = Random::stream(seed);
    int free = random.between(2, 4);
    const auto take = [&](int most) {
        const int people = random.between(1, most);
        free -= people;
        return static_cast<std::size_t>(people);
    };
    Homes homes{anyProgramme(random, longest), take(free - 1), seed};
    do {
        Home& guest = homes.addGuest(take(free));
        guest.frame = Time{random.between(6, 33)};
        guest.session->setDelay({random.below(5)});
    } while (free > 0 && random.chance({3, 4}));
    homes.host().setComputers(static_cast<std::size_t>(free), flight::PilotKind::Veteran);
    const Time roundTrip{seed % 2 == 0 ? 250 : random.between(40, 250)};
    homes.network.weather = {roundTrip / 2 - 20ms, 40ms, 10, 5};
    homes.begin();
    REQUIRE(homes.playOut());
    checkAgreement(homes);
    CHECK(homes.all[0].news.find("computer pilot") == std::string::npos);
}

} // namespace

// TWINWAKE_ONLINE_GAMES=200 plays so many, each to its end or for three minutes.
TEST_CASE("through delay, jitter, loss, duplicates and reordering, every side has the same game") {
    const char* asked = std::getenv("TWINWAKE_ONLINE_GAMES");
    for (int seed = 1; seed <= (asked != nullptr ? std::stoi(asked) : 8); ++seed)
        playInFoulWeather(seed, seconds(asked != nullptr ? 180 : 12));
}

TEST_CASE("a cup is played through, and every side has the same standings") {
    game::Programme cup = game::defaultProgramme(test::standard());
    cup.cupRounds = 2;
    const game::Content& brief =
        test::withPack("[cup]\nlength_percent = 10\ndeciders = 0\n[duel]\ntime_limit_seconds = 6\n"
                       "overtime_seconds = 0\n");
    Homes homes{cup, 1, 1, brief};
    homes.network.weather = {60ms, 20ms, 5};
    homes.addGuest(2, brief);
    homes.host().setComputers(1, flight::PilotKind::Rookie);
    homes.begin();
    REQUIRE(homes.playOut());
    checkAgreement(homes);
    CHECK(homes.all[0].settled.size() == 2);
    CHECK(hashOf(homes.all[1].session->evening()->cup) == hashOf(homes.host().evening()->cup));

    SUBCASE("and a rematch waits for the host") {
        homes.all[1].session->ready(0);
        homes.run(40s);
        CHECK(homes.host().evening()->act == game::Act::Over);
        homes.host().ready(0);
        CHECK(homes.runUntil([&] { return homes.all[1].session->evening()->cup.rounds.empty(); }));
    }
}

TEST_CASE("at a round trip of 250 ms nobody stalls, clocks agree, and a link is light") {
    Homes homes{Homes::oneRound(seconds(20))};
    homes.network.weather = {125ms};
    Home& guest = homes.addGuest();
    guest.clockRate = 1.01; // A hundred times worse than any real clock.
    homes.host().setComputers(2, flight::PilotKind::Ace);
    homes.begin();
    std::size_t bytes = 0;
    homes.network.tap = [&](const Address& /*to*/, const Datagram& datagram) {
        constexpr std::size_t headersOfIpv6AndUdp = 48;
        bytes += datagram.bytes.size() + headersOfIpv6AndUdp;
    };
    homes.run(19s);
    CHECK(std::abs((guest.session->game()->now() - homes.host().game()->now()).raw) <= 4);
    CHECK(homes.host().presences()[1].ping == doctest::Approx(265).epsilon(0.08));
    CHECK(bytes / 19 < 20'000);
    REQUIRE(homes.playOut());
    CHECK(guest.session->stalled() == Ticks{});
    CHECK(homes.host().stalled() == Ticks{});
    CHECK(guest.session->game()->corrections() > 0);
}

TEST_CASE("a guest who drops is flown by a computer pilot, and can return") {
    game::Programme defence = Homes::oneRound(seconds(30));
    defence.billing = game::Billing::Defence;
    Homes homes{defence};
    homes.network.weather = {50ms, 10ms, 5};
    homes.addGuest();
    homes.addGuest();
    homes.begin();
    homes.run(5s);
    homes.network.unplugged = {2};
    homes.run(5s);
    CHECK(homes.all[2].news == "A computer pilot is flying for Guest 2.\n");
    CHECK(homes.host().game()->confirmed().now() > seconds(7));
    CHECK(homes.host().game()->confirmed().controls()[1] != flight::Controls{});

    SUBCASE("when its network comes back") {}
    SUBCASE("from a new process") {
        homes.all[1].close();
        homes.addGuest(1, test::standard(), 2);
    }
    homes.network.unplugged.clear();
    REQUIRE(homes.playOut());
    CHECK(homes.all[2].news.ends_with("Back at the helm: Guest 2.\n"));
    checkAgreement(homes);
}

TEST_CASE("a guest can return before it has been missed, and after the game's end") {
    Homes homes{Homes::oneRound(seconds(8))};
    homes.addGuest();
    homes.begin();
    homes.run(2s);
    homes.network.unplugged = {2};
    homes.all[1].close();
    SUBCASE("at once") {
        homes.run(100ms);
    }
    SUBCASE("too late to fly") {
        REQUIRE(homes.runUntil([&] { return homes.host().settled(); }));
    }
    homes.network.unplugged.clear();
    homes.addGuest(1, test::standard(), 2);
    REQUIRE(homes.playOut(30s));
    checkAgreement(homes);
}

TEST_CASE("a game that is ended while it stalls costs nobody their place in the lobby") {
    Homes homes;
    Home& guest = homes.addGuest();
    homes.begin();
    homes.run(1s);
    homes.network.unplugged = {2};
    homes.run(1s);
    REQUIRE(homes.host().stalled() > Ticks{});
    homes.host().gather();
    homes.network.unplugged.clear();
    homes.run(5s);
    CHECK_FALSE(guest.parting());
    CHECK(homes.host().guests() == 1);
}

TEST_CASE("a guest can watch the end of a game that the host has left for the lobby") {
    Homes homes;
    Home& guest = homes.addGuest();
    homes.begin();
    REQUIRE(homes.playOut());
    homes.host().gather();
    homes.run(1s);
    REQUIRE_FALSE(guest.session->evening());
    CHECK(guest.session->tick({}));
}

TEST_CASE("a guest who answers but sends no controls does not hold the others up for long") {
    Homes homes;
    Home& idler = homes.addGuest();
    homes.begin();
    idler.frame = 1h;
    homes.runUntil(
        [&] {
            idler.session->receive(homes.network.now);
            idler.session->send();
            return false;
        },
        4s);
    CHECK(homes.host().game()->confirmed().now() > seconds(1));
}

TEST_CASE("when the host goes, everyone is told and has a replay that holds") {
    Homes homes;
    homes.addGuest();
    homes.addGuest();
    homes.begin();
    homes.run(5s);
    Parting expected = Parting::HostLeft;
    SUBCASE("by leaving") {}
    SUBCASE("without a word") {
        homes.network.unplugged = {1};
        expected = Parting::HostLost;
    }
    homes.all[0].close();
    REQUIRE(homes.playOut(31s));

    const test::ScratchFolder folder;
    for (const std::size_t guest : {1, 2}) {
        CHECK(homes.all[guest].parting() == expected);
        storage::writeReplay(folder.path() / "kept",
                             homes.all[guest].session->game()->confirmed().recording());
        const storage::Replay kept =
            storage::readReplay(storage::Library{{folder.path()}}, folder.path() / "kept");
        CHECK(kept.recording.length() > seconds(4));
        CHECK_FALSE(firstDivergence(kept.recording));
    }
}

TEST_CASE("a machine whose game goes astray stops it for everyone within a second or so") {
    // Content never changes under a real game. Here it stands in for a fault in one machine.
    game::Content faulty = test::standard();
    Homes homes;
    homes.addGuest(1, faulty);
    homes.addGuest();
    homes.begin();
    homes.run(4500ms);
    faulty.flight.hulls[faulty.flight.loadout.hull].seat.topSpeed = flight::Speed::of(3);
    homes.run(1s);
    for (const Home& home : homes.all) {
        REQUIRE(home.parting() == Parting::Astray);
        CHECK(home.session->ending()->detail == "their hashes differ at tick 600");
    }
    game::Recording astray = homes.all[1].session->game()->confirmed().recording();
    astray.content = test::shared(test::standard());
    const Ticks found = firstDivergence(astray).value();
    CHECK(found > Ticks{500});
    CHECK(found <= Ticks{600});
}

} // namespace twinwake::net
