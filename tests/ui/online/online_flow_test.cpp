#include "cup/cup_round_screen.hpp"
#include "cup/prize_screen.hpp"
#include "harness.hpp"
#include "invasion/invasion_screen.hpp"
#include "online/room_screen.hpp"
#include "support/content.hpp"
#include "twinwake/storage/online_options.hpp"
#include "twinwake/storage/recent_replays.hpp"

#include <doctest/doctest.h>

namespace twinwake::ui {
namespace {

using namespace std::chrono_literals;
using enum input::PadControl;
using test::Harness;

/// Two whole games on one pretend network, each worked by pad alone.
struct TwoCouches {
    test::PretendNetwork network;
    Harness host{{.network = network.machine(1)}};
    Harness guest{{.network = network.machine(2)}};
    std::chrono::duration<double> clock{};

    explicit TwoCouches(const std::string& pack = {}) {
        network.weather = {40ms, 10ms, 5};
        for (Harness* side : {&host, &guest}) {
            if (!pack.empty()) side->install("brief", pack);
            side->plugIn(0);
            tap(*side, Down, side->titleRow("Online"));
            tap(*side, South);
        }
    }

    void frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            clock += std::chrono::duration<double>{Harness::frameSeconds};
            network.now = std::chrono::duration_cast<net::Time>(clock);
            for (Harness* side : {&host, &guest}) {
                side->game.update(side->devices, Harness::frameSeconds);
                side->devices.nextFrame();
            }
        }
    }

    void tap(Harness& side, input::PadControl control, int times = 1, std::size_t pad = 0) {
        for (int half = 0; half < 2 * times; ++half) {
            side.push(pad, control, half % 2 == 0 ? 1 : 0);
            frames(1);
        }
    }

    /// Gives it a moment more, in which a screen that follows a fight ignores Accept.
    void await(Harness& side, std::string_view screen, int longestSeconds = 10) {
        for (int left = 60 * longestSeconds; left > 0 && side.screen() != screen; --left)
            frames(1);
        REQUIRE(side.screen() == screen);
        side.game.draw(side.picture);
        frames(65);
    }

    void meet() {
        tap(host, South, 2);
        tap(guest, South);
        tap(guest, Down);
        tap(guest, South);
        await(guest, "nearby");
        tap(guest, South);
        await(host, "A guest asks to join");
        tap(host, South);
        await(guest, "room");
    }

    /// In the host's menu: 0 is a cup, and 1 a duel.
    void start(int game) {
        tap(host, Down);
        tap(host, Right, game);
        tap(host, Up);
        tap(host, South);
    }
};

std::size_t replaysOf(const Harness& side) {
    return storage::recentReplays(side.library).size();
}

} // namespace

TEST_CASE("two couches play a cup online by pad alone, with split screen at one") {
    TwoCouches both{test::briefCupPack()};
    auto& [network, host, guest, clock] = both;
    guest.plugIn(1);
    both.tap(guest, South, 1, 1);
    CHECK(network.portsOpen() == 0);
    both.meet();
    CHECK(guest.top<RoomScreen>().session().ownSeats() == Seats{1, 2});
    CHECK(guest.game.frame().input.seating().seatOf(input::padDevice(1)) == 2);
    both.start(0);

    for (int round = 0; round < 2; ++round) {
        both.await(guest, "briefing");
        both.tap(host, South);
        both.frames(30);
        host.game.frame().notices.clear();
        guest.game.frame().notices.clear();
        CHECK(host.game.frame().notices.showing() == "Waiting for Player 2, Player 3 · 30 s");
        CHECK(guest.game.frame().notices.showing().empty());
        both.frames(round * 20 * 60);
        CHECK(guest.game.frame().notices.showing() ==
              (round == 0 ? "" : "Going on, ready or not · 10 s"));
        for (const std::size_t pad : {0, 1})
            both.tap(guest, South, 1, pad);
        guest.push(1, LeftStickLeft);
        both.await(guest, "cup round");
        CHECK(guest.game.frame().notices.showing().empty());
        CHECK(guest.top<CupRoundScreen>().live().view.viewers == Seats{1, 2});
        CHECK(host.top<CupRoundScreen>().duel().world.seats[2].controls.roll <= 0);
        guest.push(1, LeftStickLeft, 0);
        both.await(guest, "standings");
        both.await(host, "standings");
        both.tap(host, South);
        for (const std::size_t pad : {0, 1})
            both.tap(guest, South, 1, pad);
    }
    both.await(host, "prizes");
    REQUIRE(guest.screen() == "prizes");
    CHECK(hashOf(host.top<PrizeScreen>().run().cup) == hashOf(guest.top<PrizeScreen>().run().cup));
    CHECK(replaysOf(guest) == 2);

    both.tap(guest, South);
    both.frames(30);
    host.game.frame().notices.clear();
    CHECK(host.game.frame().notices.showing() == "For playing again: Player 2, Player 3");
    both.tap(host, South);
    both.await(guest, "briefing");
}

TEST_CASE("a duel online goes on under the pause menu, and a guest can leave and come back") {
    TwoCouches both;
    auto& [network, host, guest, clock] = both;
    both.meet();
    both.start(1);
    both.await(guest, "duel");
    const game::Duel& hosts = host.top<DuelScreen>().duel();
    guest.push(0, LeftStickRight);
    both.frames(30);
    CHECK(hosts.world.seats[1].controls.roll == flight::fullDeflection);

    both.tap(guest, Start);
    both.await(guest, "pause");
    both.frames(200);
    CHECK(hosts.world.tick > seconds(5));
    CHECK(hosts.world.seats[1].controls == flight::Controls{});
    guest.push(0, LeftStickRight, 0);

    both.tap(guest, Up);
    both.tap(guest, South);
    both.await(guest, "online");
    CHECK(host.game.frame().notices.showing() == "A computer pilot is flying for Player 2.");
    CHECK(guest.game.frame().input.seating().seatOf(input::padDevice(0)) == 0);
    both.tap(guest, South);
    both.await(guest, "nearby");
    both.tap(guest, South);
    both.await(guest, "duel");
    guest.push(0, LeftStickLeft);
    both.frames(60);
    CHECK(hosts.world.seats[1].controls.roll == -flight::fullDeflection);

    host.game.shutDown();
    both.await(guest, "The game has stopped");
    CHECK(replaysOf(guest) == 2);
    CHECK(network.portsOpen() == 0);
}

TEST_CASE("in a lamp defence online, each machine chooses its own refit") {
    TwoCouches both{"[defence]\nfirst_wave = 1\n[raiders.lamp_moths]\ngroup = 1\n"
                    "[raiders.lamp_gaff]\nweight = 0\n[loadout]\nflare = true\n"};
    auto& [network, host, guest, clock] = both;
    both.meet();
    // An ace clears the first wave for them.
    both.tap(host, Down);
    both.tap(host, Right, 2);
    both.tap(host, Down, 3);
    both.tap(host, Right);
    both.tap(host, Down);
    both.tap(host, Right, 7);
    both.tap(host, Up, 5);
    both.tap(host, South);
    both.await(guest, "invasion");
    const game::Invasion& hosts = host.top<InvasionScreen>().invasion();
    both.await(guest, "refit", 60);
    REQUIRE(host.screen() == "refit");
    const Ref<game::Upgrade> second = hosts.defenders[1].offers[1];
    both.tap(guest, Down);
    both.tap(guest, South);
    both.frames(200);
    CHECK(guest.screen() == "invasion");
    CHECK(hosts.defenders[1].taken[second] == 1);
    CHECK(hosts.wave == 1);
    SUBCASE("and the wave waits for the last to choose") {
        both.tap(host, South);
    }
    SUBCASE("but not for ever") {
        both.await(host, "invasion", 30);
    }
    both.frames(30);
    CHECK(guest.top<InvasionScreen>().invasion().wave == 2);
}

TEST_CASE("an address is remembered, and a port is open only while it is needed") {
    TwoCouches both;
    auto& [network, host, guest, clock] = both;
    both.tap(guest, South);
    both.tap(guest, Down, 2);
    both.tap(guest, South);
    CHECK(network.portsOpen() == 0);
    guest.devices.typed = "10.0.0.1";
    guest.frames();
    guest.tap(input::Key::Enter);
    CHECK(guest.screen() == "room");
    CHECK(network.portsOpen() == 1);
    both.await(guest, "Not in the game", 12);
    CHECK(network.portsOpen() == 0);
    CHECK(loadOnlineOptions(guest.library.data()).recent == std::vector<std::string>{"10.0.0.1"});

    both.tap(host, South, 2);
    both.tap(guest, South);
    both.tap(guest, Down);
    both.tap(guest, South);
    both.await(host, "A guest asks to join");
    both.tap(host, East);
    both.await(guest, "Not in the game");
}

} // namespace twinwake::ui
