#include "homes.hpp"
#include "session/terms.hpp"
#include "twinwake/net/search.hpp"

#include <doctest/doctest.h>

namespace twinwake::net {

using namespace std::chrono_literals;

TEST_CASE("a guest has no seat until the host lets it in") {
    test::Homes homes;
    homes.admitsAll = false;
    const test::Home& guest = homes.addGuest(2);
    homes.run(15s);
    REQUIRE(homes.host().callers().size() == 1);
    const Caller caller = homes.host().callers()[0];
    CHECK(caller.names == "Guest 2, Guest 2");
    CHECK_FALSE(guest.session->side());
    CHECK(guest.session->room().places.empty());

    SUBCASE("admitted, and then removed") {
        homes.host().admit(caller.id);
        homes.run(1s);
        CHECK(guest.session->ownSeats() == SeatList{1, 2});
        CHECK(guest.session->room() == homes.host().room());
        homes.host().remove(1);
        homes.run(1s);
        CHECK(guest.parting() == Parting::Removed);
    }
    SUBCASE("declined") {
        homes.host().decline(caller.id);
        homes.run(1s);
        CHECK(guest.parting() == Parting::Declined);
    }
    SUBCASE("left waiting as the game begins") {
        homes.host().setComputers(1, flight::PilotKind::Idle);
        homes.host().begin();
        homes.run(1s);
        CHECK(guest.parting() == Parting::UnderWay);
        return;
    }
    CHECK(homes.host().room().places.size() == 1);
}

TEST_CASE("people take seats before computers, and a party too many is told so") {
    test::Homes homes;
    homes.host().setComputers(3, flight::PilotKind::Ace);
    homes.addGuest(2);
    homes.run(1s);
    const test::Home& late = homes.addGuest(2);
    homes.run(1s);
    CHECK(late.parting() == Parting::Full);
    REQUIRE(homes.host().room().places.size() == 4);
    CHECK(nameAt(homes.host().room(), 2) == "Guest 2");
    CHECK(nameAt(homes.host().room(), 3) == "Ace 4");
}

TEST_CASE("a guest who was removed during a game cannot return to it") {
    test::Homes homes;
    homes.addGuest();
    homes.begin();
    homes.host().remove(1);
    homes.run(1s);
    const test::Home& again = homes.addGuest(1, test::standard(), 2);
    homes.run(1s);
    CHECK(again.parting() == Parting::Removed);
}

TEST_CASE("a different pack or rule set is named on both sides before play") {
    const auto refusalOf = [](const game::Content& content) {
        test::Homes homes;
        const test::Home& guest = homes.addGuest(1, content);
        homes.run(1s);
        REQUIRE(guest.parting() == Parting::Differs);
        const std::string detail = guest.session->ending()->detail;
        CHECK(homes.all[0].news == "A guest could not join: " + detail + ".\n");
        return detail;
    };
    CHECK(refusalOf(test::classic()) ==
          R"(the host plays the "standard" rules, and the guest "classic")");
    CHECK(refusalOf(test::withPack("[weapons.bolt]\ndamage = 9\n")) ==
          R"(the guest plays with the pack "test", and the host does not)");
    CHECK(refusalOf(test::contentOf({.overrides = {"[weapons.bolt]\ndamage = 0\n"}})) ==
          R"(the guest has a rules file that changes the "standard" rules)");
}

TEST_CASE("a different version or copy of a pack is named, in text that is safe to print") {
    const Terms own = termsOf(test::withPack("[weapons.bolt]\ndamage = 9\n"));
    Terms other = own;
    CHECK_FALSE(differenceBetween(own, other));
    ++other.fingerprint;
    CHECK(differenceBetween(own, other) == "their copies of the packs are not the same: test");
    other.version = "9\x1b[2J";
    CHECK(differenceBetween(own, other)->find("the guest 9\\u001b[2J") != std::string::npos);
}

TEST_CASE("a guest can take up the host's rule set") {
    test::Homes homes{test::Homes::oneRound(), 1, 1, test::classic()};
    const auto machine = homes.network.machine(2);
    const auto guest =
        startJoining(*machine, test::PretendNetwork::addressOf(1), test::shared(test::standard()),
                     test::Homes::partyOf(1, "Ada"), [](std::string_view ruleSet) {
                         return test::shared(test::contentOf({.ruleSet = std::string{ruleSet}}));
                     });
    CHECK(homes.runUntil([&] {
        guest->receive(homes.network.now);
        guest->send();
        return guest->side().has_value();
    }));
    CHECK(guest->content()->recipe.ruleSet == "classic");
}

TEST_CASE("knocking where there is no game ends with the address") {
    test::Homes homes;
    homes.all[0].close();
    const test::Home& guest = homes.addGuest();
    homes.run(11s);
    CHECK(sentenceFor(guest.session->ending().value()) ==
          "Nobody answers: no game was found at 10.0.0.1:27717.");
}

TEST_CASE("a search finds a game nearby, and forgets it when it has gone") {
    test::Homes homes;
    const auto machine = homes.network.machine(9);
    Search search{*machine, usualPort};
    const auto finds = [&](std::size_t count) {
        return homes.runUntil([&] {
            search.update(homes.network.now);
            return search.games().size() == count;
        });
    };
    REQUIRE(finds(1));
    CHECK(search.games()[0].address == test::PretendNetwork::addressOf(1));
    CHECK(search.games()[0].host == "Host");
    CHECK(search.games()[0].seatsFree == 3);
    homes.all[0].close();
    CHECK(finds(0));
}

TEST_CASE("names stay text") {
    CHECK(plainName("Ada\x1b[2J\r\n") == "Ada[2J");
    CHECK(plainName("\xff\xfe Zoë ") == "Zoë");
    CHECK(plainName("абвгдежзиклмноп") == "абвгдежзиклм");
}

TEST_CASE("addresses are read as people type them") {
    const auto read = [](std::string_view typed) {
        const Endpoint endpoint = endpointFrom(typed);
        return endpoint.host + " " + std::to_string(endpoint.port);
    };
    CHECK(read(" Harbour.example:4000\r\n") == "harbour.example 4000");
    CHECK(read("192.0.2.7") == "192.0.2.7 27717");
    CHECK(read("2001:DB8::7") == "2001:db8::7 27717");
    CHECK(read("[::1]:80") == "::1 80");
    CHECK(read("[::1]") == "::1 27717");
    for (const char* bad :
         {"", ":80", "a:", "a:0", "a:65536", "a:-1", "[::1", "[::1]80", "a b", "["})
        CHECK_THROWS_AS(read(bad), std::invalid_argument);
}

} // namespace twinwake::net
