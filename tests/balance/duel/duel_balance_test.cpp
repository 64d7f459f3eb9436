#include "duel/trials.hpp"
#include "support/content.hpp"

#include <doctest/doctest.h>

namespace twinwake::test {
namespace {

using flight::PilotKind;

/// Far from any seed that the rules were tuned on.
constexpr std::uint64_t unseen = 7'000'000;

} // namespace

TEST_CASE("each level beats the one three below it") {
    Trials trials{standard(), unseen};
    for (const int level : {4, 7, 10}) {
        CAPTURE(level);
        CHECK(percentWon(trials.play(trials.side(flight::pilotAt(level)),
                                     trials.side(flight::pilotAt(level - 3)), 40)) > 58);
    }
}

TEST_CASE("veterans finish a fight in every arena, under either rule set") {
    for (const game::Content* content : {&standard(), &classic()}) {
        Trials trials{*content, unseen};
        const Side veteran = trials.side(PilotKind::Veteran);
        for (const game::Arena& arena : content->arena.arenas) {
            CAPTURE(arena.id);
            trials.arena = content->arena.arenas.refTo(arena);
            for (const Round& round : trials.play(veteran, veteran, 4))
                CHECK(
                    (round.ending != game::Ending::Time && round.ending != game::Ending::Boundary));
        }
    }
}

} // namespace twinwake::test
