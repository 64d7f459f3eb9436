#include "wire/link.hpp"

#include "twinwake/net/limits.hpp"
#include "twinwake/storage/coder.hpp"

namespace twinwake::net {
namespace {

constexpr std::size_t mostEarlyPieces = 32;
constexpr Time longestRoundTrip{5'000};
/// On top of a round trip: for the repeats, the other side's own interval, and jitter.
constexpr Time waitForAcknowledgement = 5 * sendInterval;

} // namespace

Link::Link(const Address& peer, std::uint64_t token, std::size_t bytesEachSecond, Time now)
    : peer_{peer}, token_{token}, allowance_{bytesEachSecond}, heard_{now} {}

void Link::post(std::string_view message) {
    assert(message.size() <= largestMessage);
    outgoing_.push_back(static_cast<char>(message.size() >> 8));
    outgoing_.push_back(static_cast<char>(message.size()));
    outgoing_.insert(outgoing_.end(), message.begin(), message.end());
}

std::optional<std::string> Link::take() {
    if (incoming_.size() < 2) return std::nullopt;
    const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(incoming_[at]); };
    const std::size_t size = std::size_t{byte(0)} << 8 | byte(1);
    storage::Coder::require(size <= largestMessage, "it is too long");
    if (incoming_.size() < 2 + size) return std::nullopt;
    std::string message = incoming_.substr(2, size);
    incoming_.erase(0, 2 + size);
    return message;
}

bool Link::isDue(Time now) const {
    // On the beat of the clock, so that all of a host's links are due together.
    return !lastSent_ || now / sendInterval != *lastSent_ / sendInterval;
}

void Link::send(Socket& socket, Pulse pulse, Time now) {
    if (!isDue(now)) return;
    lastSent_ = now;
    if (!flights_.empty() && now - flights_.front().sent > roundTrip() + waitForAcknowledgement) {
        flights_.clear();
        sent_ = acknowledged_;
        recentStarts_ = {};
    }
    const std::size_t end =
        std::min(sent_ + largestPiece, acknowledged_ + std::min(outgoing_.size(), mostInFlight));
    const std::size_t start =
        std::max({acknowledged_, recentStarts_[0], end - std::min(end, largestPiece)});
    if (end > sent_) flights_.push_back({end, now});
    recentStarts_ = {recentStarts_[1], std::exchange(sent_, end)};

    const auto at = [this](std::size_t offset) {
        return outgoing_.begin() + static_cast<std::ptrdiff_t>(offset - acknowledged_);
    };
    Piece piece{.token = token_,
                .received = static_cast<std::uint32_t>(received_),
                .offset = static_cast<std::uint32_t>(start),
                .sent = now,
                .pulse = pulse,
                .bytes = {at(start), at(end)}};
    if (peersClock_) piece.echo = *peersClock_ + (now - heard_);
    socket.send(peer_, packed(std::move(piece)));
}

void Link::sendFarewell(Socket& socket, Parting reason, Ticks tick) const {
    socket.send(peer_, packed(Farewell{token_, reason, tick}));
}

void Link::acknowledge(std::size_t received) {
    if (received <= acknowledged_ || received - acknowledged_ > outgoing_.size()) return;
    outgoing_.erase(outgoing_.begin(),
                    outgoing_.begin() + static_cast<std::ptrdiff_t>(received - acknowledged_));
    acknowledged_ = received;
    sent_ = std::max(sent_, received);
    while (!flights_.empty() && flights_.front().end <= received)
        flights_.pop_front();
}

void Link::keep(std::size_t offset, std::string_view bytes, Time now) {
    if (offset + bytes.size() <= received_) return;
    bytes.remove_prefix(received_ - offset);
    if (!allowance_.spend(bytes.size(), now)) return;
    incoming_ += bytes;
    received_ += bytes.size();
}

void Link::accept(const Piece& piece, Time now) {
    acknowledge(piece.received);
    if (piece.offset <= received_)
        keep(piece.offset, piece.bytes, now);
    else if (early_.size() < mostEarlyPieces && !piece.bytes.empty())
        early_[piece.offset] = piece.bytes;
    for (; !early_.empty() && early_.begin()->first <= received_; early_.erase(early_.begin()))
        keep(early_.begin()->first, early_.begin()->second, now);

    if (peersClock_ && piece.sent <= *peersClock_) return;
    peersClock_ = piece.sent;
    heard_ = now;
    pulse_ = piece.pulse;
    if (!piece.echo) return;
    const Time sample = std::clamp(now - *piece.echo, Time{}, longestRoundTrip);
    roundTrip_ = (roundTrip_.value_or(sample) * 7 + sample + Time{4}) / 8;
}

Pulse Link::pulse(Time now) const {
    const std::int64_t gone = (roundTrip() / 2 + silence(now)).count() * ticksPerSecond / 1'000;
    return {pulse_.turn,
            {static_cast<std::int32_t>(std::min<std::int64_t>(pulse_.tick.raw + gone, INT32_MAX))}};
}

} // namespace twinwake::net
