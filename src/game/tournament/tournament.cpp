#include "twinwake/game/tournament.hpp"

#include "twinwake/game/runner.hpp"

namespace twinwake::game {

std::vector<Contender> contendersOf(Field field, const Contender& standard,
                                    const Content& content) {
    const flight::Rules& rules = content.flight;
    std::vector<Contender> contenders;
    const auto enter = [&](std::string_view name) -> Contender& {
        contenders.push_back({name, standard.pilot, standard.loadout});
        return contenders.back();
    };
    switch (field) {
    case Field::Pilots:
        for (const flight::PilotKind pilot : flight::namedPilots)
            enter(nameOf(pilot)).pilot = pilot;
        break;
    case Field::Hulls:
        for (const Ref<flight::Hull> hull : offeredInDuels(rules.hulls))
            enter(rules.hulls[hull].id).loadout.hull = hull;
        break;
    case Field::Weapons:
        for (const Ref<flight::Weapon> weapon : offeredInDuels(rules.weapons))
            enter(rules.weapons[weapon].id).loadout.weapons = flight::frontAndRear(weapon);
        break;
    }
    return contenders;
}

std::vector<Bout> everyPairing(std::size_t contenders, int games, std::uint64_t firstSeed) {
    std::vector<Bout> bouts;
    for (std::size_t first = 0; first < contenders; ++first)
        for (std::size_t second = first + 1; second < contenders; ++second)
            for (int game = 0; game < games; ++game)
                bouts.push_back({{first, second}, firstSeed + bouts.size()});
    return bouts;
}

Outcome play(const Bout& bout, const std::vector<Contender>& contenders, Ref<Arena> arena,
             const SharedContent& content) {
    DuelSetup setup = defaultDuel(*content, bout.seed);
    setup.arena = arena;
    Lineup lineup;
    for (const std::size_t side : bout.sides) {
        setup.entrants[lineup.size()].loadout = contenders[side].loadout;
        lineup.add(contenders[side].pilot);
    }
    return playOut(content, setup, lineup).outcome.value_or(Outcome{});
}

void Standings::add(const Bout& bout, const Outcome& outcome) {
    for (const int side : {0, 1}) {
        Record& record = records_[bout.sides[side]][bout.sides[1 - side]];
        if (!outcome.winningTeam)
            ++record.draws;
        else
            ++(outcome.winningTeam == side ? record.wins : record.losses);
    }
}

Record Standings::againstTheField(std::size_t contender) const {
    Record total;
    for (const Record& record : records_[contender])
        total = {total.wins + record.wins, total.draws + record.draws,
                 total.losses + record.losses};
    return total;
}

} // namespace twinwake::game
