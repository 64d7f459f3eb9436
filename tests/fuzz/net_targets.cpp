#include "session/terms.hpp"
#include "support/pretend_network.hpp"
#include "target.hpp"
#include "trial.hpp"
#include "twinwake/net/session.hpp"
#include "twinwake/storage/coder.hpp"
#include "wire/link.hpp"

namespace twinwake::fuzz {
namespace {

using namespace net;

/// An input is a few parts, each after a byte that gives a quarter of its length and one for the
/// rest.
std::vector<std::string_view> partsOf(std::string_view input) {
    constexpr std::size_t mostParts = 24;
    std::vector<std::string_view> parts;
    while (input.size() > 2 && parts.size() < mostParts) {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(input[at]); };
        parts.push_back(input.substr(2, std::size_t{byte(0)} * 4 + byte(1) % 4));
        input.remove_prefix(2 + parts.back().size());
    }
    return parts;
}

std::string asPart(const std::string& bytes) {
    return std::string{static_cast<char>(bytes.size() / 4), static_cast<char>(bytes.size() % 4)} +
           bytes;
}

std::string inputOf(std::initializer_list<Message> messages) {
    std::string input;
    for (const Message& message : messages)
        input += asPart(encoded(message, *usualContent()));
    return input;
}

Party partyOfOne() {
    return {personCalled("Ada", *usualContent())};
}

Flown someControls(int turn, flight::SeatIndex seat) {
    return {turn, seat, {}, {{.roll = 9}, {.pitch = -128, .buttons = {flight::Button::Fire}}}};
}

/// The far end of a real session's link, which shakes hands properly and then says anything.
struct Impostor {
    test::PretendNetwork network;
    std::shared_ptr<Network> machine = network.machine(1);
    std::unique_ptr<Socket> socket = machine->listen({.port = 1});
    std::optional<Link> link;
    std::unique_ptr<Session> session;

    void exchange() {
        network.now += sendInterval;
        if (link) link->send(*socket, {}, network.now);
        session->receive(network.now);
        session->tick({});
        session->send();
        while (const auto datagram = socket->receive()) {
            const Packet packet = unpacked(datagram->bytes).value();
            if (const auto* knock = std::get_if<Knock>(&packet)) {
                socket->send(datagram->from, packed(Challenge{knock->nonce, protocolVersion, 7}));
                link.emplace(datagram->from, 7, mostBytesFromHost, network.now);
            }
            if (const auto* challenge = std::get_if<Challenge>(&packet))
                link.emplace(datagram->from, challenge->token, mostBytesFromHost, network.now);
            if (const auto* piece = std::get_if<Piece>(&packet)) link->accept(*piece, network.now);
        }
    }

    void agree() {
        static const std::string terms = encoded(termsOf(*usualContent()), *usualContent());
        exchange();
        link->post(terms);
    }

    void say(std::string_view input) {
        for (const std::string_view part : partsOf(input)) {
            link->post(part);
            exchange();
        }
    }
};

void sendToHost(std::string_view input) {
    Impostor guest;
    auto own = startHosting(*guest.machine, {}, usualContent(), partyOfOne());
    Host& host = *own;
    guest.session = std::move(own);
    guest.socket->send(test::PretendNetwork::addressOf(1), packed(Knock{}));
    guest.agree();
    guest.say(inputOf({Bringing{partyOfOne()}}));
    host.admit(host.callers().at(0).id);
    guest.say(input);
    game::Programme duel = game::defaultProgramme(*usualContent());
    duel.billing = input.size() % 2 == 0 ? game::Billing::Match : game::Billing::Cup;
    host.setProgramme(duel);
    host.begin();
    host.ready(0);
    guest.say(input);
    require(!host.ending(), "no message from a guest ends the host's game");
}

void sendToGuest(std::string_view input) {
    Impostor host;
    host.session = startJoining(*host.machine, test::PretendNetwork::addressOf(1, 1),
                                usualContent(), partyOfOne());
    host.agree();
    host.say(input);
}

std::vector<std::string> hostsScripts() {
    std::vector<std::string> scripts;
    for (const game::Billing billing : every<game::Billing>) {
        Room room{game::defaultProgramme(*usualContent()),
                  {{partyOfOne()[0], 0}, {partyOfOne()[0], 1}}};
        room.programme.billing = billing;
        const int turn = billing == game::Billing::Cup ? 2 : 1;
        scripts.push_back(
            inputOf({Admitted{1}, Gathered{0, room}, Roll{}, UpToDate{}, Began{1}}) +
            (turn == 2 ? inputOf({WentOn{}}) : "") +
            inputOf({YourHelm{}, someControls(turn, 0), Check{seconds(1)},
                     GameEnded{game::RoundResult{{{}, {.place = 1}}, 0}}, WentOn{1}, WentOn{}}));
    }
    return scripts;
}

void readDatagrams(std::string_view input) {
    test::PretendNetwork network;
    const auto socket = network.machine(1)->listen({});
    Link link{{}, 0, mostBytesFromHost, {}};
    link.post(std::string(3'000, 'x'));
    for (const std::string_view part : partsOf(input)) {
        const std::optional<Packet> packet = unpacked(part);
        if (!packet) continue;
        require(unpacked(packed(*packet)).has_value(), "a packet can be written and read again");
        network.now += sendInterval;
        if (const auto* piece = std::get_if<Piece>(&*packet)) link.accept(*piece, network.now);
        link.send(*socket, link.pulse(network.now), network.now);
        try {
            while (const auto bytes = link.take())
                static_cast<void>(decoded(*bytes, *usualContent()));
        } catch (const storage::BadBytes&) {
            return;
        }
    }
}

std::vector<std::string> soundDatagrams() {
    const std::string ready = encoded(Ready{}, *usualContent());
    const std::string framed = std::string{'\0', static_cast<char>(ready.size())} + ready;
    std::string input;
    for (const Packet& packet : std::vector<Packet>{
             Seek{}, Advert{.host = "Ada"}, Knock{}, Challenge{}, Farewell{},
             Piece{.offset = static_cast<std::uint32_t>(framed.size()), .bytes = framed},
             Piece{.received = 100, .sent = Time{5}, .echo = Time{1}, .bytes = framed}})
        input += asPart(packed(packet));
    return {input};
}

} // namespace

std::vector<Target> netTargets() {
    return {{"datagram", soundDatagrams, readDatagrams},
            {"host",
             [] {
                 return std::vector{inputOf({Bringing{partyOfOne()}, Ready{1}, CaughtUp{},
                                             someControls(1, 1), someControls(2, 1)})};
             },
             sendToHost},
            {"guest", hostsScripts, sendToGuest}};
}

} // namespace twinwake::fuzz
