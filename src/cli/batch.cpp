#include "batch.hpp"

#include <atomic>
#include <future>
#include <thread>

namespace twinwake::cli {

void addBatchOptions(const shell::Command& command, BatchOptions& options,
                     const std::string& gamesHelp) {
    constexpr int mostGames = 1'000'000;
    constexpr int mostJobs = 256;
    command.seed(options.seed, "The first game's seed; each later game takes the next (default 1)");
    command.number("--games", options.games, 1, mostGames,
                   gamesHelp + " (default " + std::to_string(options.games) + ")");
    command.number("--jobs", options.jobs, 1, mostJobs,
                   "Threads to play on (default: one for each core)");
}

void inParallel(std::size_t first, std::size_t last, std::optional<int> jobs,
                const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = first;
    const auto worker = [&] {
        for (std::size_t index = next++; index < last; index = next++)
            work(index);
    };
    const std::size_t wanted = jobs.value_or(static_cast<int>(std::thread::hardware_concurrency()));
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(wanted, last - first))
        others.push_back(std::async(std::launch::async, worker));
    worker();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace twinwake::cli
