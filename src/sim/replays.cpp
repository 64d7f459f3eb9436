#include "inside.hpp"
#include "twinwake/storage/replay_file.hpp"

namespace twinwake::sim {

void Game::saveReplay(const std::string& path) const {
    if (!inside_->runner.hasRecording())
        throw std::logic_error{"the game is not being recorded: set `record` in its set-up"};
    storage::writeReplay(path, inside_->runner.recording());
}

} // namespace twinwake::sim
