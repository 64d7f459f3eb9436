#pragma once

#include "twinwake/game/refusals.hpp"

// Jobs: missions with their places chosen. AcceptJob and GiveUpJob are in commands.hpp.

namespace twinwake::game {

[[nodiscard]] inline const Mission& missionOf(const Job& job, const Content& content) {
    return content.career.missions[job.mission];
}

/// The board where the commander is: the story first, and then the packs' order. It follows from
/// the commander alone, and each mission is dealt by itself, so neither reloading nor another pack
/// changes an offer.
[[nodiscard]] std::vector<Job> jobBoard(const Commander& commander, const Content& content);

/// That mission's place on the board, if it has one.
[[nodiscard]] std::optional<Job> offerOf(Ref<Mission> mission, const Commander& commander,
                                         const Content& content);

/// Whether there is room for it in the list of jobs, the hold and the berths.
[[nodiscard]] WhyNot whyNotCarry(const Commander& commander, const Mission& mission,
                                 const Content& content);

/// Puts a job in hand without the board, to a system in any galaxy, for the mission's `pay` unless
/// another is given. False, and nothing changed, if the commander has mostJobs already.
bool assignJob(Commander& commander, Ref<Mission> mission, std::optional<galaxy::SystemId> to,
               const Content& content, std::optional<Credits> pay = {});

/// What it would pay now, after any lateness and frights.
[[nodiscard]] Credits payDue(const Job& job, const Commander& commander, const Content& content);

/// What each friend takes of a job's pay.
[[nodiscard]] Credits friendsShareOf(const Job& job, const Content& content);

/// Call in harbour. Pays for each job that is now done and strikes off each that has failed, and
/// gives those jobs with what they paid. Each of the `friends`, who are seats, takes a share.
Jobs finishJobs(Commander& commander, const Content& content,
                std::span<const flight::SeatIndex> friends = {});

[[nodiscard]] bool hasDone(const Commander& commander, Ref<Mission> mission);

/// Where a job needs the commander to go next. Nothing when any harbour will do.
[[nodiscard]] std::optional<galaxy::SystemId> goalOf(const Job& job, const Commander& commander,
                                                     const Content& content);
/// Of the jobs in hand, the goal to make for first: the most pressed for time, or else the nearest.
[[nodiscard]] std::optional<galaxy::SystemId> nextGoal(const Commander& commander,
                                                       const Content& content);

/// How a job is flown. It follows from what its mission holds.
enum class JobKind : std::uint8_t {
    Errand,
    Freight,
    Rush,
    Passengers,
    Escort,
    Bounty,
    Salvage,
    Survey,
    Rescue,
    Raid,
    Smuggling,
    Relighting,
    Trade
};
constexpr auto namesOf(JobKind) {
    return names("errand", "freight", "rush post", "passengers", "escort", "bounty", "salvage",
                 "survey", "rescue", "ground raid", "smuggling", "relighting", "trade");
}
[[nodiscard]] JobKind kindOf(const Mission& mission);

/// Of the ships that a mission sets against a boat: their energy times their guns, to its shields.
[[nodiscard]] galaxy::Danger oppositionTo(const Mission& mission, const Boat& boat,
                                          const Content& content);
/// The worst of the waters on the way to it, and of whoever it sets against the skipper.
[[nodiscard]] galaxy::Danger riskOf(const Job& job, const Commander& commander,
                                    const Content& content);

/// "Take 4 t to Kelmouth."
[[nodiscard]] std::string taskOf(const Job& job, const Commander& commander,
                                 const Content& content);
/// One of the mission's texts, such as its `brief`, with the job's names and figures put in.
[[nodiscard]] std::string wordsFor(std::string_view text, const Job& job,
                                   const Commander& commander, const Content& content);

} // namespace twinwake::game
