#pragma once

#include "twinwake/game/tick_events.hpp"

namespace twinwake::game {

/// Under rollback a tick is simulated many times. This lets each of its events through once.
///
/// Most pass as soon as they are predicted, or late if only a correction reveals them. Those that
/// would be cruel to take back, such as a point or the loss of a seat's ship, wait to be confirmed.
class EventSieve {
public:
    // Both add to `fresh`.
    void siftPredicted(const TickEvents& events, Ticks tick, TickEvents& fresh);
    void siftConfirmed(const TickEvents& events, Ticks tick, TickEvents& fresh);
    /// Every tick from `tick` on is about to be predicted again.
    void rewindTo(Ticks tick);

private:
    /// A correction moves an event a little in time and place, so neither is compared.
    struct Likeness {
        flight::EventKind kind{};
        flight::Handle subject;
        flight::Move move{};

        bool operator==(const Likeness&) const = default;
    };

    struct Shown {
        Likeness likeness;
        Ticks tick;
        bool standing{}; ///< It is in the present prediction. Otherwise it may yet recur.
    };

    FixedList<Shown, 2048> shown_;
};

} // namespace twinwake::game
