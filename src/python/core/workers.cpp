#include "workers.hpp"

#include <utility>

namespace twinwake::python {

Workers::Workers(std::size_t threads) : shares_{threads} {
    for (std::size_t worker = 1; worker < threads; ++worker)
        threads_.emplace_back([this, worker] { serve(worker); });
}

Workers::~Workers() {
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_)
        thread.join();
}

/// Each keeps to the same stretch of indices, whose games then stay in its processor's cache.
void Workers::doShare(std::size_t worker) {
    std::exception_ptr failure;
    try {
        for (std::size_t index = count_ * worker / shares_; index < count_ * (worker + 1) / shares_;
             ++index)
            (*work_)(index);
    } catch (...) {
        failure = std::current_exception();
    }
    const std::scoped_lock lock{mutex_};
    if (failure) failure_ = failure;
    if (--busy_ == 0) changed_.notify_all();
}

void Workers::serve(std::size_t worker) {
    for (std::uint64_t done = 0;; ++done) {
        {
            std::unique_lock lock{mutex_};
            changed_.wait(lock, [&] { return stopping_ || job_ > done; });
            if (stopping_) return;
        }
        doShare(worker);
    }
}

void Workers::forEach(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::unique_lock lock{mutex_};
    work_ = &work;
    count_ = count;
    busy_ = shares_;
    ++job_;
    lock.unlock();
    changed_.notify_all();
    doShare(0);
    lock.lock();
    changed_.wait(lock, [this] { return busy_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

} // namespace twinwake::python
