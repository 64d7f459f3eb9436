#include "twinwake/net/search.hpp"

#include "twinwake/net/limits.hpp"
#include "twinwake/net/room.hpp"
#include "wire/datagrams.hpp"

namespace twinwake::net {
namespace {

constexpr Time betweenSeeks{500};
constexpr Time answerLasts{3'000};

} // namespace

Search::Search(Network& network, std::uint16_t port) : nonce_{network.secret()} {
    for (const Address& to : network.neighbours(port))
        ways_.push_back({to, network.openTowards(to)});
}

void Search::note(const Datagram& datagram, Time now) {
    const std::optional<Packet> packet = unpacked(datagram.bytes);
    const Advert* advert = packet ? std::get_if<Advert>(&*packet) : nullptr;
    if (advert == nullptr || advert->nonce != nonce_) return;
    auto answer = std::ranges::find(answers_, advert->game, &Answer::id);
    if (answer == answers_.end()) {
        if (answers_.size() == mostGamesFound) return;
        answer = answers_.insert(answer, {.id = advert->game, .game = {datagram.from}});
    }
    answer->heard = now;
    answer->game = {answer->game.address, plainName(advert->host), advert->seatsFree,
                    advert->underWay, advert->protocol == protocolVersion};
}

void Search::update(Time now) {
    const bool due = !lastAsked_ || now - *lastAsked_ >= betweenSeeks;
    if (due) lastAsked_ = now;
    for (const Way& way : ways_) {
        if (due) way.socket->send(way.to, packed(Seek{nonce_}));
        for (int count = 0; count < mostDatagramsAtOnce; ++count) {
            const std::optional<Datagram> datagram = way.socket->receive();
            if (!datagram) break;
            note(*datagram, now);
        }
    }
    std::erase_if(answers_,
                  [now](const Answer& answer) { return now - answer.heard > answerLasts; });
}

std::vector<FoundGame> Search::games() const {
    std::vector<FoundGame> all(answers_.size());
    std::ranges::transform(answers_, all.begin(), &Answer::game);
    return all;
}

} // namespace twinwake::net
