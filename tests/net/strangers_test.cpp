#include "homes.hpp"
#include "session/terms.hpp"
#include "wire/link.hpp"

#include <doctest/doctest.h>

namespace twinwake::net {
namespace {

using namespace std::chrono_literals;

const Address hostsAddress = test::PretendNetwork::addressOf(1);

/// Speaks the protocol by hand, so that it can say what no guest would.
class HandMadeGuest {
public:
    explicit HandMadeGuest(test::Homes& homes)
        : homes_{homes}, machine_{homes.network.machine(9)}, socket_{machine_->listen({})} {
        socket_->send(hostsAddress, packed(Knock{1}));
        run();
        say(termsOf(test::standard()));
        say(Bringing{test::Homes::partyOf(1, "Odd")});
    }

    void say(const Message& message) { sayBytes(encoded(message, test::standard())); }
    void sayBytes(std::string_view bytes) {
        link_->post(bytes);
        run();
    }

    std::optional<Parting> farewell;

private:
    void run() {
        homes_.runUntil([this] { return pump(); }, 200ms);
    }

    bool pump() {
        const Time now = homes_.network.now;
        while (const auto datagram = socket_->receive()) {
            const Packet packet = unpacked(datagram->bytes).value();
            if (const auto* challenge = std::get_if<Challenge>(&packet))
                link_.emplace(hostsAddress, challenge->token, mostBytesFromHost, now);
            if (const auto* piece = std::get_if<Piece>(&packet)) link_->accept(*piece, now);
            if (const auto* last = std::get_if<Farewell>(&packet)) farewell = last->reason;
        }
        if (link_) link_->send(*socket_, {}, now);
        return false;
    }

    test::Homes& homes_;
    std::shared_ptr<Network> machine_;
    std::unique_ptr<Socket> socket_;
    std::optional<Link> link_;
};

std::string junkFrom(Random& random) {
    const std::array<Packet, 4> sound{Seek{1}, Knock{random.state}, Piece{.bytes = "abc"},
                                      Farewell{}};
    std::string bytes = packed(random.pick(sound));
    if (random.chance({1, 2})) bytes.resize(random.below(random.chance({1, 2}) ? 40 : 1'500));
    for (int changes = random.below(4); changes > 0 && !bytes.empty(); --changes)
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
    return bytes;
}

} // namespace

TEST_CASE("junk changes nothing in a game, and is never sent more than it sent") {
    const auto play = [](bool withJunk) {
        test::Homes homes{test::Homes::oneRound(seconds(5))};
        homes.addGuest();
        homes.begin();
        const auto machine = homes.network.machine(9);
        std::vector<std::unique_ptr<Socket>> strangers(100);
        std::ranges::generate(strangers, [&] { return machine->listen({}); });
        std::map<std::uint16_t, std::int64_t> credit;
        int replies = 0;
        homes.network.tap = [&](const Address& to, const Datagram& datagram) {
            if (datagram.from.ip.back() == 9)
                credit[datagram.from.port] += std::ssize(datagram.bytes);
            if (to.ip.back() != 9) return;
            ++replies;
            REQUIRE((credit[to.port] -= std::ssize(datagram.bytes)) >= 0);
        };
        Random random = Random::stream(1);
        REQUIRE(homes.runUntil([&] {
            for (int count = 0; withJunk && count < 3; ++count)
                strangers[random.below(100)]->send(hostsAddress, junkFrom(random));
            return homes.all[1].player->done();
        }));
        CHECK(replies <= 7 * mostRepliesToStrangers);
        CHECK((replies > 0) == withJunk);
        CHECK(homes.host().callers().empty());
        homes.network.tap = {};
        return homes.all[1].settled.at(0)->confirmed().hash();
    };
    CHECK(play(true) == play(false));
}

TEST_CASE("no answer to a stranger can be longer than its question") {
    constexpr std::uint64_t longest = 1ULL << 63;
    const std::string name(nameLimits.most, 'x');
    CHECK(packed(Advert{0, longest, INT32_MAX, 63, true, name}).size() <= packed(Seek{}).size());
    CHECK(packed(Challenge{0, INT32_MAX, longest}).size() <= packed(Knock{}).size());
}

TEST_CASE("a guest can send controls only for its own seat, once, and not far ahead") {
    test::Homes homes;
    HandMadeGuest guest{homes};
    homes.host().begin();
    const int turn = homes.host().turn();
    guest.say(Flown{turn, 1, {}, {flight::Controls{}}});
    REQUIRE_FALSE(guest.farewell);

    SUBCASE("the host's seat") {
        guest.say(Flown{turn, 0, Ticks{100}, {flight::Controls{}}});
    }
    SUBCASE("an empty seat") {
        guest.say(Flown{turn, 3, Ticks{100}, {flight::Controls{}}});
    }
    SUBCASE("again") {
        guest.say(Flown{turn, 1, {}, {flight::Controls{.roll = 1}}});
    }
    SUBCASE("far ahead") {
        guest.say(Flown{turn, 1, seconds(5), {flight::Controls{}}});
    }
    SUBCASE("a host's message") {
        guest.say(GameEnded{});
    }
    SUBCASE("more people") {
        guest.say(Bringing{test::Homes::partyOf(2, "Odd")});
    }
    SUBCASE("no message at all") {
        guest.sayBytes("\x7f\x7f");
    }
    CHECK(guest.farewell == Parting::Nonsense);
    CHECK(homes.host().presences()[1].away);
    CHECK_FALSE(homes.host().ending());
}

TEST_CASE("a link gives every message once and in order, through any weather") {
    test::PretendNetwork network;
    network.weather = {40ms, 80ms, 30, 20};
    const auto machine = network.machine(1);
    const std::array sockets{machine->listen({.port = 1}), machine->listen({.port = 2})};
    std::array links{Link{test::PretendNetwork::addressOf(1, 2), 7, mostBytesFromHost, {}},
                     Link{test::PretendNetwork::addressOf(1, 1), 7, mostBytesFromHost, {}}};
    Random random = Random::stream(1);
    std::vector<std::string> sent;
    for (int count = 0; count < 200; ++count) {
        sent.emplace_back(random.below(count % 20 == 0 ? 8'000 : 60), static_cast<char>(count));
        links[0].post(sent.back());
    }
    std::vector<std::string> taken;
    for (; network.now < 60s && links[0].backlog() > 0; network.now += 10ms) {
        for (const std::size_t end : {0, 1}) {
            while (const auto datagram = sockets[end]->receive())
                links[end].accept(std::get<Piece>(unpacked(datagram->bytes).value()), network.now);
            links[end].send(*sockets[end], {}, network.now);
        }
        while (auto message = links[1].take())
            taken.push_back(std::move(*message));
    }
    CHECK(taken == sent);
}

TEST_CASE("any controls come through a message as they were") {
    Random random = Random::stream(1);
    const auto axis = [&] { return static_cast<flight::Deflection>(random.between(-128, 127)); };
    Flown flown{3, 2, seconds(9)};
    while (!flown.controls.full()) {
        flight::Controls controls{axis(), axis(), axis(), axis(), axis(), {}, axis()};
        controls.buttons.set(random.pick(every<flight::Button>));
        controls.simpleSteering = random.chance({1, 2});
        controls.aimHelp = static_cast<std::uint8_t>(random.below(101));
        for (int held = random.between(1, 2); held > 0; --held)
            flown.controls.add(controls);
    }
    const Message back = decoded(encoded(flown, test::standard()), test::standard());
    CHECK(std::get<Flown>(back).controls == flown.controls);
    CHECK(std::get<Flown>(back).first == flown.first);
}

} // namespace twinwake::net
