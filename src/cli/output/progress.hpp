#pragma once

#include <chrono>
#include <iosfwd>

namespace twinwake::cli {

/// A bar that shows how far a batch has got, and is rubbed out at the end.
class Progress {
public:
    /// With no terminal, nothing is drawn.
    Progress(std::ostream* terminal, std::size_t games);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void countGame();

private:
    using Clock = std::chrono::steady_clock;

    void draw();

    std::ostream* terminal_;
    std::size_t games_;
    std::size_t done_{};
    Clock::time_point drawnAt_;
};

} // namespace twinwake::cli
