#include "output/progress.hpp"

#include <fmt/format.h>

#include <ostream>

namespace twinwake::cli {
namespace {

constexpr std::size_t barWidth = 30;
constexpr std::size_t progressWidth = barWidth + 30;
constexpr std::chrono::milliseconds redrawGap{100};

/// Leaves the cursor at the start, so that a result sent to the same terminal covers the line.
void overwrite(std::ostream& terminal, std::string_view line) {
    terminal << fmt::format("{:<{}}\r", line, progressWidth) << std::flush;
}

} // namespace

Progress::Progress(std::ostream* terminal, std::size_t games)
    : terminal_{games > 1 ? terminal : nullptr}, games_{games} {
    if (terminal_ != nullptr) draw();
}

Progress::~Progress() {
    if (terminal_ != nullptr) overwrite(*terminal_, "");
}

void Progress::countGame() {
    ++done_;
    if (terminal_ != nullptr && Clock::now() - drawnAt_ >= redrawGap) draw();
}

void Progress::draw() {
    const std::string filled(done_ * barWidth / games_, '#');
    overwrite(*terminal_, fmt::format("[{:<{}}] {} of {} games", filled, barWidth, done_, games_));
    drawnAt_ = Clock::now();
}

} // namespace twinwake::cli
