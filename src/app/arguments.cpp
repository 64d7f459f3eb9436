#include "arguments.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/storage/window_place.hpp"

#include <random>
#include <sstream>

namespace twinwake::app {
namespace {

glm::ivec2 parseWindowSize(const std::string& text) {
    constexpr int longestSide = storage::WindowPlace::longestSide;
    std::istringstream in{text};
    glm::ivec2 size{};
    char by{};
    in >> size.x >> by >> size.y;
    if (in.fail() || !in.eof() || (by != 'x' && by != 'X') || std::min(size.x, size.y) < 1 ||
        std::max(size.x, size.y) > longestSide)
        throw std::invalid_argument{"is not a size such as 1280x720, with sides from 1 to 16384"};
    return size;
}

void addQuickStart(const shell::Command& command, const ui::QuickStart& start, ui::Launch& launch) {
    const std::string flag{start.flag};
    const std::string help{start.help};
    const auto take = [flag, &launch](const std::string& given) {
        if (!launch.flag.empty())
            throw shell::Contradiction{flag + " cannot go with " + launch.flag};
        if (!given.empty() && trimmed(given).empty()) throw std::invalid_argument{"is blank"};
        launch.flag = flag;
        launch.argument = given;
    };
    using enum ui::QuickStart::Takes;
    switch (start.takes) {
    case Nothing:
        return command.flag(
            flag, [take] { take({}); }, help);
    case OptionalName: return command.optionalValue(flag, "NAME", take, help);
    case File: return command.option(flag, "FILE", take, help);
    }
}

} // namespace

void describe(const shell::Command& command, Arguments& arguments) {
    ui::Launch& launch = arguments.launch;
    for (const ui::QuickStart& start : ui::quickStarts())
        addQuickStart(command, start, launch);

    for (std::size_t seat = 0; seat < launch.programs.size(); ++seat) {
        const auto take = [&launch, seat](const std::string& given) {
            launch.programs[seat] = programs::pilotFrom(given).command;
            if (launch.programs[seat].empty())
                throw std::invalid_argument{"is not exec:COMMAND. Levels are chosen in the menus"};
        };
        command.option("--p" + std::to_string(seat + 1), "exec:COMMAND", take,
                       "A program that flies this seat in duels, cups and lamp defence");
    }

    launch.network = net::realNetwork();
    launch.seed = std::random_device{}();
    command.seed(launch.seed, "The seed of the first game (default: a new one each time)");
    command.choice<render::Look>("--look", launch.look, "How ships are drawn");
    command.option(
        "--window", "WxH",
        [&arguments](const std::string& given) { arguments.window = parseWindowSize(given); },
        "The window's size for this run (default: as it was left; 1280x720 for a screenshot)");
    command.text("--screenshot", "FILE.png", arguments.screenshot,
                 "Save the window's picture and exit");
    command.number("--after", arguments.screenshotAfter, 0, seconds(3600).raw,
                   "Ticks to run first, unpaced; 120 are a second");
}

} // namespace twinwake::app
