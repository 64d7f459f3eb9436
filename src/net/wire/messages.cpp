#include "wire/messages.hpp"

#include "twinwake/storage/coder.hpp"

namespace twinwake::net {
namespace {

using storage::Coder;

/// Calls `visit(bit, now, before)` with the numbers that each control comes down to.
template <class Visit>
void forEachChange(flight::Controls& now, const flight::Controls& before, Visit visit) {
    unsigned bit = 1;
    const auto each = [&](std::string_view /*key*/, auto member, Limits /*limits*/ = {}) {
        if constexpr (requires { (now.*member).raw; })
            visit(bit, (now.*member).raw, (before.*member).raw);
        else
            visit(bit, now.*member, before.*member);
        bit *= 2;
    };
    flight::Controls::fields(each);
}

/// As a bit for each control that has moved, and then how far each of those has.
void codeChanges(Coder& wire, flight::Controls& now, const flight::Controls& before) {
    unsigned moved = 0;
    if (wire.reading()) now = before;
    forEachChange(now, before,
                  [&](unsigned bit, auto is, auto was) { moved |= is != was ? bit : 0; });
    wire.number(moved, 0, UINT16_MAX);
    forEachChange(now, before, [&]<class Number>(unsigned bit, Number& is, Number was) {
        if ((moved & bit) == 0) return;
        const Limits range = storage::limitsFor<Number>({});
        std::int64_t change = std::int64_t{is} - was;
        wire.number(change, range.least - was, range.most - was);
        is = static_cast<Number>(was + change);
    });
}

/// Nearly all the traffic is these, so they go without the keys that other messages have.
void codeMessage(Coder& wire, Flown& flown) {
    wire.value(flown.turn, turnLimits);
    wire.value(flown.seat, flight::seatLimits);
    wire.value(flown.first, tickLimits);
    flight::Controls before;
    wire.list(flown.controls, 1, [&](flight::Controls& controls) {
        codeChanges(wire, controls, before);
        before = controls;
    });
}

void codeMessage(Coder& wire, auto& message) {
    wire.value(message);
}

void codeAnyMessage(Coder& wire, Message& message) {
    wire.alternative(message, [&](auto& held) { codeMessage(wire, held); });
}

} // namespace

std::string encoded(Message message, const game::Content& content) {
    Coder wire{content};
    codeAnyMessage(wire, message);
    return wire.written();
}

Message decoded(std::string_view bytes, const game::Content& content) {
    Coder wire{bytes, content};
    Message message;
    codeAnyMessage(wire, message);
    Coder::require(wire.bytesLeft() == 0, "it holds more than a message");
    Coder::require(wire.missingRow().empty(), "it names a row that the packs do not have");
    return message;
}

} // namespace twinwake::net
