#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"

#include <fmt/format.h>

namespace twinwake::cli {
namespace {

struct DuelOptions {
    BatchOptions batch;
    ContentOptions content;
    SeatOptions seats{.least = 2};
    std::optional<std::string> arena;
    std::optional<std::string> mode;
    int hitsToWin{};
    bool friendlyFire{};
    RecordOption record;
};

/// The winning seats, counted from 1, in the order of their entrants.
std::vector<int> winnersOf(const game::Duel& duel) {
    std::vector<int> winners;
    const game::Result result = resultOf(duel).value_or(game::Result{});
    for (const flight::SeatIndex seat : result.winners)
        winners.push_back(seat + 1);
    std::ranges::sort(winners, {}, [&](int seat) { return duel.setup.entrants[seat - 1].number; });
    return winners;
}

Json lineForDuel(const game::Duel& duel) {
    const auto eachSeat = [&](int flight::Tally::*figure) {
        std::vector<int> figures;
        for (const flight::Seat& seat : duel.world.seats)
            figures.push_back(seat.tally.*figure);
        return figures;
    };
    std::vector<int> out;
    std::vector<int> scores;
    std::vector<int> losses;
    std::vector<int> steals;
    for (const game::Berth& berth : duel.berths) {
        out.push_back(berth.out.raw);
        scores.push_back(berth.score);
        losses.push_back(berth.feats.losses);
        steals.push_back(berth.feats.steals);
    }
    const std::vector<int> winners = winnersOf(duel);
    return Json::object({{"seed", duel.setup.seed},
                         {"winner", winners.empty() ? 0 : winners.front()},
                         {"ticks", duel.world.tick.raw},
                         {"hits", eachSeat(&flight::Tally::hits)},
                         {"hash", hashText(hashOf(duel))},
                         {"cause", nameOf(duel.outcome.value_or(game::Outcome{}).ending)},
                         {"winners", winners},
                         {"shots", eachSeat(&flight::Tally::shots)},
                         {"missiles", eachSeat(&flight::Tally::missilesFired)},
                         {"missile_hits", eachSeat(&flight::Tally::missileHits)},
                         {"damage", eachSeat(&flight::Tally::damageDealt)},
                         {"burns", eachSeat(&flight::Tally::burns)},
                         {"burn_hits", eachSeat(&flight::Tally::burnHits)},
                         {"out_ticks", out},
                         {"scores", scores},
                         {"losses", losses},
                         {"steals", steals}});
}

void playDuels(const DuelOptions& options, const Session& session) {
    options.record.checkFor(options.batch.games);
    const game::SharedContent content = contentFor(session, options.content);
    Seating seating = seatingFrom(options.seats, *content);
    for (game::Entrant& entrant : seating.entrants)
        entrant.hitsToWin = options.hitsToWin;
    const int firstTeam = seating.entrants[0].team;
    if (std::ranges::all_of(seating.entrants, [&](auto& one) { return one.team == firstTeam; }))
        throw std::runtime_error{
            fmt::format("every seat is on team {}, and a duel needs two teams", firstTeam + 1)};

    const Ref<game::Arena> arena = arenaFrom(options.arena, *content);
    const Ref<game::PlayMode> mode = modeFrom(options.mode, *content);

    printEachGame(options.batch, session, [&](std::uint64_t seed) {
        const game::DuelSetup setup{.seed = seed,
                                    .entrants = seating.entrants,
                                    .arena = arena,
                                    .mode = mode,
                                    .friendlyFire = options.friendlyFire};
        return lineForDuel(options.record.playOut(content, setup, seating.lineup));
    });
}

} // namespace

void addDuelCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<DuelOptions>();
    const shell::Command command =
        root.command("duel", "Play rounds between computer pilots: a line of JSON for each");
    addBatchOptions(command, options->batch, "How many rounds");
    addRulesOption(command, options->content);
    addSeatOptions(command, session, options->seats);
    for (std::size_t seat = 0; seat < flight::maxSeats; ++seat) {
        command.number(fmt::format("--team{}", seat + 1), options->seats.seats[seat].team, 1,
                       static_cast<int>(flight::maxSeats),
                       fmt::format("Seat {0}'s team (default {0})", seat + 1));
    }
    addHandicapOptions(command, options->seats);
    addArenaOption(command, options->arena);
    addModeOption(command, options->mode);
    command.number(
        "--hits", options->hitsToWin, 1, game::mostHitsToWin,
        "Win by landing this many hits, too, each worth the rules' `hit_worth` of damage");
    command.flag("--friendly-fire", options->friendlyFire, "Let team-mates hurt each other");
    options->record.addTo(command);
    command.onRun([options, &session] { playDuels(*options, session); });
}

} // namespace twinwake::cli
