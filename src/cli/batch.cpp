#include "batch.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace twinwake::cli {
namespace {

/// Threads that do work in the order that it is added. What is not begun at the end is dropped.
class WorkQueue {
public:
    WorkQueue(const std::function<void(std::size_t)>& work, std::size_t threads) : work_{work} {
        try {
            while (threads_.size() < threads)
                threads_.emplace_back([this] { serve(); });
        } catch (const std::system_error&) {
            if (threads_.empty()) throw; // With fewer than were asked for, it only takes longer.
        }
    }

    ~WorkQueue() {
        {
            const std::scoped_lock lock{mutex_};
            closed_ = true;
        }
        changed_.notify_all();
        for (std::thread& thread : threads_)
            thread.join();
    }

    [[nodiscard]] std::future<void> add(std::size_t index) {
        const std::scoped_lock lock{mutex_};
        changed_.notify_one();
        return tasks_.emplace_back([this, index] { work_(index); }).get_future();
    }

private:
    void serve() {
        while (true) {
            std::unique_lock lock{mutex_};
            changed_.wait(lock, [this] { return closed_ || !tasks_.empty(); });
            if (closed_) return;
            std::packaged_task<void()> task = std::move(tasks_.front());
            tasks_.pop_front();
            lock.unlock();
            task();
        }
    }

    const std::function<void(std::size_t)>& work_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::packaged_task<void()>> tasks_;
    bool closed_{};
    std::vector<std::thread> threads_;
};

} // namespace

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

void inParallel(std::size_t count, std::optional<int> jobs,
                const std::function<void(std::size_t)>& work,
                const std::function<void(std::size_t)>& take) {
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    WorkQueue queue{work, std::min(jobs ? static_cast<std::size_t>(*jobs) : cores, count)};
    std::deque<std::future<void>> waiting;
    for (std::size_t taken = 0; taken < count; ++taken) {
        while (taken + waiting.size() < count && waiting.size() < mostWaiting)
            waiting.push_back(queue.add(taken + waiting.size()));
        waiting.front().get();
        waiting.pop_front();
        take(taken);
    }
}

} // namespace twinwake::cli
