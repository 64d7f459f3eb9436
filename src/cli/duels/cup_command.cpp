#include "batch.hpp"
#include "duels/commands.hpp"
#include "duels/seating.hpp"
#include "output/json.hpp"
#include "playback/commands.hpp"
#include "twinwake/game/cup.hpp"

#include <fmt/format.h>

namespace twinwake::cli {
namespace {

struct CupOptions {
    BatchOptions batch;
    ContentOptions content;
    SeatOptions seats{.least = 2};
    std::optional<int> rounds;
    bool autoHandicap{};
    std::optional<std::filesystem::path> replays;
};

RecordOption recordOfNextRound(const CupOptions& options, const game::Cup& cup) {
    if (!options.replays) return {};
    return RecordOption{*options.replays / fmt::format("cup-{}-round-{:02}.replay", cup.setup.seed,
                                                       cup.rounds.size() + 1)};
}

/// Of the round that the cup has just scored.
Json lineForRound(const game::Cup& cup, const game::Duel& duel, const game::Content& content) {
    const game::CupRound& round = cup.rounds[cup.rounds.size() - 1];
    const game::Fixture& fixture = round.fixture;
    std::vector<int> handicaps;
    std::vector<int> places;
    for (std::size_t seat = 0; seat < cup.seats(); ++seat) {
        handicaps.push_back(duel.setup.entrants[seat].handicap);
        places.push_back(round.places[seat] + 1);
    }
    return Json::object(
        {{"mode", content.arena.modes[fixture.mode].id},
         {"arena", content.arena.arenas[fixture.arena].id},
         {"chooser", fixture.chooser ? Json(*fixture.chooser + 1) : Json{}},
         {"favour", fixture.favour ? Json(content.party.favours[*fixture.favour].id) : Json{}},
         {"handicaps", handicaps},
         {"places", places},
         {"points", std::span{round.points}.first(cup.seats())},
         {"ticks", duel.world.tick.raw},
         {"hash", hashText(hashOf(duel))}});
}

Json lineForCup(const game::Cup& cup, const std::vector<Json>& rounds,
                const game::Content& content) {
    const game::CupStandings standings = standingsOf(cup);
    const auto honours = honoursOf(cup, content);
    std::vector<int> points;
    std::vector<std::size_t> winners;
    std::vector<Json> awards;
    for (std::size_t seat = 0; seat < cup.seats(); ++seat) {
        points.push_back(standings[seat].points);
        if (standings[seat].place == 0) winners.push_back(seat + 1);
        for (const game::Honour& honour : honours[seat])
            awards.push_back(Json::object({{"seat", seat + 1},
                                           {"id", content.party.awards[honour.award].id},
                                           {"figure", honour.figure}}));
    }
    return Json::object({{"seed", cup.setup.seed},
                         {"winners", winners},
                         {"points", points},
                         {"hash", hashText(hashOf(cup))},
                         {"rounds", rounds},
                         {"awards", awards}});
}

void playCups(const CupOptions& options, const Session& session) {
    const game::SharedContent content = contentFor(session, options.content);
    const Seating seating = seatingFrom(options.seats, *content);
    printEachGame(options.batch, session, [&](std::uint64_t seed) {
        game::Cup cup =
            game::startCup({.seed = seed,
                            .entrants = seating.entrants,
                            .rounds = options.rounds.value_or(content->party.cup.rounds),
                            .autoHandicap = options.autoHandicap},
                           *content);
        std::vector<Json> rounds;
        while (!cup.isOver()) {
            if (!cup.next) game::obey(cup, computersChoice(cup, *content), *content);
            const game::Duel duel =
                recordOfNextRound(options, cup)
                    .playOut(content, roundFor(cup, cup.next.value_or(game::Fixture{}), *content),
                             seating.lineup);
            game::obey(cup, game::ScoreRound{game::reportOf(duel)}, *content);
            rounds.push_back(lineForRound(cup, duel, *content));
        }
        return lineForCup(cup, rounds, *content);
    });
}

} // namespace

void addCupCommand(const shell::Command& root, const Session& session) {
    const auto options = std::make_shared<CupOptions>();
    const shell::Command command =
        root.command("cup", "Play cups between computer pilots: a line of JSON for each");
    addBatchOptions(command, options->batch, "How many cups");
    addRulesOption(command, options->content);
    addSeatOptions(command, session, options->seats);
    addHandicapOptions(command, options->seats);
    command.flag("--auto-handicap", options->autoHandicap,
                 "After each round, pass steps of handicap from its winner to whoever came last");
    command.number("--rounds", options->rounds, 1, game::mostCupRounds,
                   "How many rounds, before any that break a tie");
    command.text("--record", "FOLDER", options->replays, "Write each round to a replay file there");
    command.onRun([options, &session] { playCups(*options, session); });
}

} // namespace twinwake::cli
