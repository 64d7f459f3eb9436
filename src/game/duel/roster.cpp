#include "duel/contest.hpp"

namespace twinwake::game {

/// Every contest. A new one is a file in contests/, and a line here.
constexpr std::array roster{
    &instanceOf<class LastShipContest>, //
    &instanceOf<class ScrambleContest>, //
    &instanceOf<class LanternContest>,  //
    &instanceOf<class RaceContest>,     //
    &instanceOf<class TowContest>,      //
    &instanceOf<class LampsContest>,    //
};

const Contest* findContest(std::string_view name) {
    for (const auto contest : roster)
        if (contest().name() == name) return &contest();
    return nullptr;
}

std::string contestNames() {
    std::string list;
    for (const auto contest : roster)
        list.append(list.empty() ? "" : ", ").append(contest().name());
    return list;
}

} // namespace twinwake::game
