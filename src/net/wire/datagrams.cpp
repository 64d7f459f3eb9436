#include "wire/datagrams.hpp"

#include "twinwake/net/limits.hpp"
#include "twinwake/net/room.hpp"
#include "twinwake/storage/coder.hpp"

namespace twinwake::net {
namespace {

using storage::Coder;

constexpr std::string_view packetMark = "TW";
constexpr std::size_t paddingOfSeek = 96;
constexpr std::size_t paddingOfKnock = 32;

void codePadding(Coder& wire, std::size_t size) {
    std::string padding(size, '\0');
    wire.text(padding, size);
    Coder::require(padding.size() == size, "it is not padded");
}

void codeTime(Coder& wire, Time& time) {
    std::int64_t count = time.count();
    wire.number(count, 0, INT64_MAX / 4);
    time = Time{count};
}

void codePacket(Coder& wire, Seek& seek) {
    wire.bits(seek.nonce);
    codePadding(wire, paddingOfSeek);
}

void codePacket(Coder& wire, Advert& advert) {
    wire.bits(advert.nonce);
    wire.bits(advert.game);
    wire.number(advert.protocol, 0, INT32_MAX);
    wire.number(advert.seatsFree, 0, 63);
    wire.flag(advert.underWay);
    wire.value(advert.host, nameLimits);
}

void codePacket(Coder& wire, Knock& knock) {
    wire.bits(knock.nonce);
    codePadding(wire, paddingOfKnock);
}

void codePacket(Coder& wire, Challenge& challenge) {
    wire.bits(challenge.nonce);
    wire.number(challenge.protocol, 0, INT32_MAX);
    wire.bits(challenge.token);
}

void codePacket(Coder& wire, Piece& piece) {
    wire.bits(piece.token);
    wire.value(piece.received);
    wire.value(piece.offset);
    codeTime(wire, piece.sent);
    wire.maybe(piece.echo, [&](Time& echo) { codeTime(wire, echo); });
    wire.number(piece.pulse.turn, 0, INT32_MAX);
    wire.number(piece.pulse.tick.raw, 0, INT32_MAX);
    wire.text(piece.bytes, largestPiece);
}

void codePacket(Coder& wire, Farewell& farewell) {
    wire.bits(farewell.token);
    wire.choice(farewell.reason);
    wire.number(farewell.tick.raw, 0, INT32_MAX);
}

void codeAnyPacket(Coder& wire, Packet& packet) {
    wire.alternative(packet, [&](auto& held) { codePacket(wire, held); });
}

} // namespace

std::string packed(Packet packet) {
    Coder wire;
    codeAnyPacket(wire, packet);
    return std::string{packetMark} + wire.written();
}

std::optional<Packet> unpacked(std::string_view bytes) {
    if (bytes.size() > largestDatagram || !bytes.starts_with(packetMark)) return std::nullopt;
    try {
        Coder wire{bytes.substr(packetMark.size())};
        Packet packet;
        codeAnyPacket(wire, packet);
        if (wire.bytesLeft() > 0) return std::nullopt;
        return packet;
    } catch (const storage::BadBytes&) {
        return std::nullopt;
    }
}

} // namespace twinwake::net
