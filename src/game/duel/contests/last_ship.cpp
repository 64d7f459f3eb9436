#include "duel/contests/instance.hpp"

namespace twinwake::game {

/// Nothing but the fight. Any round ends when only one side has a ship, so this adds no rule.
class LastShipContest final : public Contest {
public:
    [[nodiscard]] std::string_view name() const override { return "last_ship"; }

    [[nodiscard]] Orders orders(const RoundView& /*round*/,
                                flight::SeatIndex /*seat*/) const override {
        return {.line = "Be the last ship flying"};
    }
};

template const Contest& instanceOf<LastShipContest>();

} // namespace twinwake::game
