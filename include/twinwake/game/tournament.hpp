#pragma once

#include "twinwake/game/duel.hpp"

#include <string_view>
#include <vector>

namespace twinwake::game {

struct Contender {
    std::string_view name;
    flight::PilotKind pilot = flight::PilotKind::Veteran;
    flight::Loadout loadout;
};

/// What the contenders differ in.
enum class Field : std::uint8_t { Pilots, Hulls, Weapons };
constexpr auto namesOf(Field) {
    return names("pilots", "hulls", "weapons");
}

/// `standard` with each named pilot, or each hull or weapon that duels offer, in turn.
[[nodiscard]] std::vector<Contender> contendersOf(Field field, const Contender& standard,
                                                  const Content& content);

/// One game between two contenders, who are given by their places in the list.
struct Bout {
    std::array<std::size_t, 2> sides{};
    std::uint64_t seed{};
};

/// Every pairing, `games` times over. Each bout has its own seed, counting up from `firstSeed`.
[[nodiscard]] std::vector<Bout> everyPairing(std::size_t contenders, int games,
                                             std::uint64_t firstSeed);

/// The teams of the outcome are the bout's sides.
[[nodiscard]] Outcome play(const Bout& bout, const std::vector<Contender>& contenders,
                           Ref<Arena> arena, const SharedContent& content);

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

    void add(const Bout& bout, const Outcome& outcome);

    [[nodiscard]] Record against(std::size_t contender, std::size_t opponent) const {
        return records_[contender][opponent];
    }
    [[nodiscard]] Record againstTheField(std::size_t contender) const;

private:
    std::vector<std::vector<Record>> records_;
};

} // namespace twinwake::game
