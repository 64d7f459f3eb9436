#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace twinwake::python {

/// Threads that are kept from one job to the next, since a job may take less time than starting
/// one.
class Workers {
public:
    /// The caller of `forEach` counts as one of them.
    explicit Workers(std::size_t threads);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    /// Calls `work` for every index below `count`, and then throws if any call did.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work);

private:
    void serve(std::size_t worker);
    void doShare(std::size_t worker);

    std::mutex mutex_;
    std::condition_variable changed_;
    const std::function<void(std::size_t)>* work_{};
    std::size_t count_{};
    std::size_t shares_;
    std::size_t busy_{};
    std::uint64_t job_{};
    bool stopping_{};
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

} // namespace twinwake::python
