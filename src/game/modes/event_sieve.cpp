#include "twinwake/game/event_sieve.hpp"

namespace twinwake::game {
namespace {

/// An event that has not recurred this long after its tick is confirmed never happened.
constexpr Ticks longestShift = seconds(1) / 2;

bool waitsToBeConfirmed(const flight::Event& event) {
    using enum flight::EventKind;
    return event.kind == Scored || event.kind == Took || event.kind == Returned ||
           (event.kind == Destroyed && event.subject.seat);
}

} // namespace

void EventSieve::siftPredicted(const TickEvents& events, Ticks tick, TickEvents& fresh) {
    for (const flight::Event& event : events.space) {
        if (waitsToBeConfirmed(event)) continue;
        const Shown latest{{event.kind, event.subject.ship, event.move}, tick, true};
        Shown* earlier = std::ranges::find_if(shown_, [&](const Shown& shown) {
            return !shown.standing && shown.likeness == latest.likeness;
        });
        if (earlier != shown_.end())
            *earlier = latest;
        else if (shown_.add(latest))
            fresh.space.add(event);
    }
}

void EventSieve::siftConfirmed(const TickEvents& events, Ticks tick, TickEvents& fresh) {
    for (const flight::Event& event : events.space)
        if (waitsToBeConfirmed(event)) fresh.space.add(event);
    for (const auto& event : events.ground)
        fresh.ground.add(event);
    for (const auto& news : events.news)
        fresh.news.add(news);
    shown_.removeIf([tick](const Shown& shown) { return shown.tick + longestShift < tick; });
}

void EventSieve::rewindTo(Ticks tick) {
    for (Shown& shown : shown_)
        if (shown.tick >= tick) shown.standing = false;
}

} // namespace twinwake::game
