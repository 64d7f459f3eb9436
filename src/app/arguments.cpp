#include "arguments.hpp"

#include <random>
#include <sstream>

namespace elite::app {
namespace {

glm::uvec2 parseWindowSize(const std::string& text) {
    constexpr int longestSide = 16'384;
    std::istringstream in{text};
    glm::ivec2 size{};
    char by{};
    in >> size.x >> by >> size.y;
    if (in.fail() || !in.eof() || (by != 'x' && by != 'X') || std::min(size.x, size.y) < 1 ||
        std::max(size.x, size.y) > longestSide)
        throw std::invalid_argument{"is not a size such as 1280x720, with sides from 1 to 16384"};
    return size;
}

} // namespace

void describe(const shell::Command& command, Arguments& arguments) {
    ui::Launch& launch = arguments.launch;
    command.flag("--duel", launch.duel, "Go straight into a duel for two at one keyboard");
    command.flag("--surface", launch.surface, "Go straight into the score game over a planet");
    command.optionalValue(
        "--career", "NAME", launch.career,
        "Go straight into a career: the one named, new if need be, or the last played");
    command.flag("--invasion", launch.invasion, "Go straight into an invasion for one");
    command.flag("--demo", launch.demo, "Watch computer pilots until a key is pressed");
    command.text("--replay", "FILE", launch.replay, "Watch a recorded game");
    command.text("--scenario", "FILE", launch.scenario, "Fly a scenario");

    launch.seed = std::random_device{}();
    command.seed(launch.seed, "The seed of the first game (default: a new one each time)");
    command.choice<render::Look>("--look", launch.look, "How ships are drawn");
    command.option(
        "--window", "WxH",
        [&arguments](const std::string& given) { arguments.window = parseWindowSize(given); },
        "The window's size (default: 1280x720)");
    command.text("--screenshot", "FILE.png", arguments.screenshot,
                 "Save the window's picture and exit");
    command.number("--after", arguments.screenshotAfter, 0, seconds(3600).raw,
                   "Ticks to run first, unpaced; 120 are a second");
}

} // namespace elite::app
