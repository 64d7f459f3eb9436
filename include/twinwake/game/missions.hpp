#pragma once

#include "twinwake/game/commander.hpp"

// Jobs: missions with their places chosen. AcceptJob and GiveUpJob are in commands.hpp.

namespace twinwake::game {

/// The board where the commander is, in the packs' order. It follows from the commander alone, and
/// each mission is dealt by itself, so neither reloading nor another pack changes an offer.
[[nodiscard]] std::vector<Job> jobBoard(const Commander& commander, const Content& content);

/// That mission's place on the board, if it has one.
[[nodiscard]] std::optional<Job> offerOf(Ref<Mission> mission, const Commander& commander,
                                         const Content& content);

/// Puts a job in hand without the board, to a system in any galaxy, for the mission's `pay` unless
/// another is given. False, and nothing changed, if the commander has mostJobs already.
bool assignJob(Commander& commander, Ref<Mission> mission, std::optional<galaxy::SystemId> to,
               const Content& content, std::optional<Credits> pay = {});

/// Call at each docking. Pays for each job that is now done, and gives those jobs.
Jobs finishJobs(Commander& commander, const Content& content);

[[nodiscard]] bool hasDone(const Commander& commander, Ref<Mission> mission);

/// Where a job needs the commander to go. Nothing when any harbour will do.
[[nodiscard]] std::optional<galaxy::SystemId> goalOf(const Job& job, const Content& content);

struct StoryProgress {
    int done{};
    int total{};
};
[[nodiscard]] StoryProgress storyOf(const Commander& commander, const Content& content);

/// "Take 4 t to Kelmouth."
[[nodiscard]] std::string taskOf(const Job& job, const Content& content);
/// One of the mission's texts, such as its `brief`, with the job's names and figures put in.
[[nodiscard]] std::string wordsFor(std::string_view text, const Job& job,
                                   const Commander& commander, const Content& content);

} // namespace twinwake::game
