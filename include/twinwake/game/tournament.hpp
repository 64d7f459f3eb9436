#pragma once

#include "twinwake/game/duel.hpp"

#include <vector>

namespace twinwake::game {

/// One game between two contenders, who are given by their places in the list.
struct Bout {
    std::array<std::size_t, 2> sides{};
    std::uint64_t seed{};
};

/// Every pairing, `games` times over. Each bout has its own seed, counting up from `firstSeed`.
[[nodiscard]] std::vector<Bout> everyPairing(std::size_t contenders, int games,
                                             std::uint64_t firstSeed);

struct Record {
    int wins{};
    int draws{};
    int losses{};

    [[nodiscard]] constexpr int games() const { return wins + draws + losses; }
};

class Standings {
public:
    explicit Standings(std::size_t contenders)
        : records_(contenders, std::vector<Record>(contenders)) {}

    /// The teams of the outcome are the bout's sides.
    void add(const Bout& bout, const Outcome& outcome);

    [[nodiscard]] Record against(std::size_t contender, std::size_t opponent) const {
        return records_[contender][opponent];
    }
    [[nodiscard]] Record againstTheField(std::size_t contender) const;
    [[nodiscard]] std::size_t contenders() const { return records_.size(); }

private:
    std::vector<std::vector<Record>> records_;
};

} // namespace twinwake::game
