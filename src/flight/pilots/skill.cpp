#include "pilots/skill.hpp"

#include <algorithm>
#include <array>

namespace twinwake::flight {
namespace {

constexpr Skill noviceSkill = [] {
    Skill skill = rookieSkill;
    skill.lag = 9;
    skill.wobble = Ratio::of(190, 1000);
    skill.haste = Ratio::of(78, 100);
    skill.restingWobble = Ratio::of(60, 1000);
    skill.missileReaction = 30;
    return skill;
}();

struct Rung {
    int level;
    Skill skill;
};

constexpr auto ladder = std::to_array<Rung>(
    {{1, noviceSkill}, {3, rookieSkill}, {6, veteranSkill}, {8, expertSkill}, {10, aceSkill}});

} // namespace

Skill skillAt(int level) {
    const auto above = std::ranges::lower_bound(ladder, level, {}, &Rung::level);
    if (above->level == level) return above->skill;

    // Figures lie between the two rungs. Habits are those of the nearer.
    const Rung& below = *(above - 1);
    const int climbed = level - below.level;
    const int span = above->level - below.level;
    Skill skill = climbed * 2 > span ? above->skill : below.skill;
    const auto blend = [&](auto... figures) {
        ((skill.*figures = below.skill.*figures +
                           (above->skill.*figures - below.skill.*figures) * climbed / span),
         ...);
    };
    blend(&Skill::lag, &Skill::settling, &Skill::lead, &Skill::wobble, &Skill::haste,
          &Skill::restingWobble, &Skill::triggerSlack, &Skill::missileReaction,
          &Skill::betweenMissiles);
    return skill;
}

} // namespace twinwake::flight
