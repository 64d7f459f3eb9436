#pragma once

#include "twinwake/net/network.hpp"

namespace twinwake::net {

/// So much in each second, and no more.
class Allowance {
public:
    explicit Allowance(std::size_t eachSecond) : eachSecond_{eachSecond} {}

    /// False, and nothing is spent, if there is not that much left.
    bool spend(std::size_t amount, Time now) {
        if (now - since_ >= std::chrono::seconds{1}) {
            since_ = now;
            spent_ = 0;
        }
        if (spent_ + amount > eachSecond_) return false;
        spent_ += amount;
        return true;
    }

private:
    std::size_t eachSecond_;
    std::size_t spent_{};
    Time since_{};
};

} // namespace twinwake::net
