#include "twinwake/game/commander.hpp"

#include <doctest/doctest.h>

namespace twinwake::game {

TEST_CASE("ranks and legal status change at the original's thresholds") {
    CHECK(rankOf(7) == Rank::Harmless);
    CHECK(rankOf(8) == Rank::MostlyHarmless);
    CHECK(rankOf(511) == Rank::Competent);
    CHECK(rankOf(6399) == Rank::Deadly);
    CHECK(rankOf(70'000) == Rank::Elite);
    CHECK(legalStatusOf(0) == LegalStatus::Clean);
    CHECK(legalStatusOf(49) == LegalStatus::Offender);
    CHECK(legalStatusOf(50) == LegalStatus::Fugitive);
}

TEST_CASE("slaves and narcotics count twice as much as firearms") {
    Commander commander;
    for (const Goods goods : {Goods::Slaves, Goods::Narcotics, Goods::Firearms, Goods::Furs})
        stow(commander, goods, 3);
    CHECK(contraband(commander) == 15);
}

TEST_CASE("the next jump is the first of the way to the destination") {
    Commander commander;
    CHECK_FALSE(nextJump(commander));
    commander.destination = galaxy::systemNamed(1, "Isinor");
    CHECK(systemAt(nextJump(commander).value().to).name == "Zaonce");
}

} // namespace twinwake::game
