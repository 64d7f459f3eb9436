#include "trial.hpp"

#include "twinwake/legacy/legacy.hpp"

namespace twinwake::fuzz {

const test::ScratchFolder& scratch() {
    static const test::ScratchFolder folder;
    return folder;
}

const storage::Library& library() {
    static const storage::Library shared{{scratch().path()}, {}, legacy::converters()};
    return shared;
}

game::SharedContent usualContent() {
    static const game::SharedContent content = library().content(library().recipe());
    return content;
}

std::vector<std::string> fixturesIn(std::initializer_list<std::string_view> folders,
                                    std::string_view extension) {
    std::vector<std::string> files;
    for (const std::string_view folder : folders) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator{test::fixture(folder), absent})
            if (entry.path().extension() == extension)
                files.push_back(readFile(entry.path(), 16 * megabyte));
    }
    return files;
}

void playBriefly(game::Runner& runner) {
    flight::SeatControls controls;
    for (flight::Controls& seat : controls)
        seat = {.roll = 100, .pitch = -127, .throttle = 127, .buttons = {flight::Button::Fire}};
    if (std::holds_alternative<game::Career>(runner.game()))
        static_cast<void>(runner.apply<game::Career>(game::Launch{}));
    for (int tick = 0; tick < trialTicks; ++tick)
        runner.step(controls);
}

void playEachMode(const game::SharedContent& content) {
    for (const game::Setup& setup : std::vector<game::Setup>{
             game::defaultDuel(*content, 1), game::defaultInvasion(*content, 1),
             game::SurfaceSetup{}, game::CareerSetup{game::newCommander(*content), 1}}) {
        game::Runner runner{content, setup};
        playBriefly(runner);
    }
}

} // namespace twinwake::fuzz
