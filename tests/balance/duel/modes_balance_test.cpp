#include "duel/samples.hpp"
#include "support/content.hpp"
#include "twinwake/game/runner.hpp"

#include <cmath>

namespace twinwake::test {
namespace {

using flight::PilotKind;
using flight::Purpose;

/// A computer pilot that pays no heed to the mode.
class SingleMinded final : public game::SeatPilot {
public:
    SingleMinded(PilotKind kind, Random random, Purpose purpose) : pilot_{makePilot(kind, random)} {
        pilot_->setGoal({purpose});
    }

    flight::Controls fly(const game::Game& game, flight::SeatIndex seat,
                         const game::Content& content) override {
        return pilot_->fly(*game::spaceOf(game), seat, content.flight);
    }

private:
    std::unique_ptr<flight::Pilot> pilot_;
};

struct Player {
    PilotKind kind = PilotKind::Rookie;
    std::optional<Purpose> only; ///< Otherwise it plays for the goal.
};

/// What came of some rounds of one mode, in each arena by turns.
struct Evening {
    std::vector<double> seconds; ///< Sorted.
    std::array<int, flight::maxSeats> wins{};
    int draws{};
    double worstPercentOut{}; ///< Of any seat in any round.

    [[nodiscard]] double percent(int rounds) const {
        return 100.0 * rounds / static_cast<double>(seconds.size());
    }

    void add(const game::Duel& duel) {
        REQUIRE(duel.outcome);
        const double ticks = duel.outcome->tick.raw;
        seconds.insert(std::ranges::upper_bound(seconds, ticks / ticksPerSecond),
                       ticks / ticksPerSecond);
        ++(duel.outcome->winningTeam ? wins[*duel.outcome->winningTeam] : draws);
        for (const game::Berth& berth : duel.berths)
            worstPercentOut = std::max(worstPercentOut, 100 * berth.out.raw / ticks);
    }
};

Evening playEvening(const game::PlayMode& mode, const std::vector<Player>& players, int rounds,
                    int lengthPercent = 100) {
    const game::Content& content = standard();
    Evening evening;
    for (int round = 0; round < rounds; ++round) {
        game::DuelSetup setup = defaultDuel(content, unseen + round, players.size());
        setup.mode = content.arena.modes.refTo(mode);
        setup.arena.raw = static_cast<std::uint16_t>(round % content.arena.arenas.size());
        setup.lengthPercent = lengthPercent;
        game::Runner runner{shared(content), setup};
        for (flight::SeatIndex seat = 0; seat < players.size(); ++seat) {
            const Player& player = players[seat];
            if (player.only)
                runner.seat(seat, std::make_unique<SingleMinded>(
                                      player.kind, pilotStream(setup.seed, setup.entrants[seat]),
                                      *player.only));
            else
                runner.seat(seat, player.kind);
        }
        runner.playOut();
        evening.add(runner.state<game::Duel>());
    }
    return evening;
}

} // namespace

TEST_CASE("four rookies settle every mode in 2 to 4 minutes, with nobody left watching") {
    int returning = 0;
    for (const game::PlayMode& mode : standard().arena.modes) {
        if (!mode.versus) continue;
        returning += mode.respawns ? 1 : 0;
        const int rounds = sample(7, 100);
        const Evening evening = playEvening(mode, std::vector<Player>(4), rounds);
        checkFigure(mode.id + ", median seconds", evening.seconds[rounds / 2], 120, 240);
        checkFigure(mode.id + ", longest", evening.seconds.back(), 0, 480);
        checkFigure(mode.id + ", per cent drawn", evening.percent(evening.draws), 0, 9.9);
        checkFigure(mode.id + ", most per cent out", evening.worstPercentOut, 0, 12);
        // Three and a half standard deviations of a fair share.
        const double luck = 350 * std::sqrt(0.25 * 0.75 / rounds);
        for (std::size_t start = 0; start < evening.wins.size(); ++start)
            checkFigure(mode.id + ", per cent won from start " + std::to_string(start + 1),
                        evening.percent(evening.wins[start]), 25 - luck, 25 + luck);
    }
    CHECK(returning >= 5);
}

TEST_CASE("sitting out a fight of four does not pay") {
    const game::ArenaRules& rules = standard().arena;
    for (const PilotKind kind : {PilotKind::Rookie, PilotKind::Veteran, PilotKind::Ace}) {
        if (kind != PilotKind::Rookie && !proving()) continue;
        const Evening evening =
            playEvening(rules.modes[rules.duel.mode], {{PilotKind::Turret}, {kind}, {kind}, {kind}},
                        sample(8, 100));
        checkFigure("a turret among three of " + std::string{nameOf(kind)},
                    evening.percent(evening.wins[0]), 0, 15);
    }
}

TEST_CASE("playing for the goal beats only fighting and only hiding") {
    for (const game::PlayMode& mode : standard().arena.modes) {
        if (!mode.versus) continue;
        const bool fightIsGoal = mode.contest == "last_ship" || mode.contest == "scramble";
        for (const Purpose only : {Purpose::Fight, Purpose::Flee}) {
            if (only == Purpose::Fight && fightIsGoal) continue;
            for (const PilotKind kind : {PilotKind::Rookie, PilotKind::Ace}) {
                if (kind == PilotKind::Ace && !proving()) continue;
                const Evening evening =
                    playEvening(mode, {{kind}, {kind, only}}, sample(3, 40), sample(50, 100));
                checkFigure(mode.id + ", " + std::string{nameOf(kind)} +
                                " against one who will only " + std::string{nameOf(only)},
                            evening.percent(evening.wins[0]), 65, 100);
            }
        }
    }
}

} // namespace twinwake::test
