#include "twinwake/shell/signals.hpp"

#include <csignal>

namespace twinwake::shell {
namespace {

volatile std::sig_atomic_t stopAsked = 0;

} // namespace

void stopOnSignals() {
    const auto ask = [](int) { stopAsked = 1; };
    std::signal(SIGINT, ask);
    std::signal(SIGTERM, ask);
#ifndef _WIN32
    if (std::signal(SIGHUP, ask) == SIG_IGN) std::signal(SIGHUP, SIG_IGN); // Under nohup.
    std::signal(SIGPIPE, SIG_IGN); // From a display, or a reader of our output, that has gone.
#endif
}

bool askedToStop() {
    return stopAsked != 0;
}

} // namespace twinwake::shell
