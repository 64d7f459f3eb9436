#include "window_loop.hpp"

#include "twinwake/files/files.hpp"
#include "twinwake/platform/display_watch.hpp"
#include "twinwake/platform/gamepads.hpp"
#include "twinwake/platform/speakers.hpp"
#include "twinwake/platform/window.hpp"
#include "twinwake/shell/log.hpp"
#include "twinwake/shell/signals.hpp"

#include <chrono>
#include <functional>
#include <utility>

namespace twinwake::app {
namespace {

using Clock = std::chrono::steady_clock;

/// Between the pictures of a screen on which nothing is happening.
constexpr std::chrono::milliseconds restingFrame{500};

/// Keeps a trail of screens and faults, which is most of what a bug report needs.
class Journal {
public:
    void note(ui::App& game) {
        for (const std::string& warning : game.takeWarnings())
            shell::logWarning(warning);
        if (game.screenName() == screen_) return;
        screen_ = game.screenName();
        shell::logDetail("screen: " + screen_);
    }

private:
    std::string screen_;
};

void takeScreenshot(ui::App& game, platform::Window& window, const Arguments& arguments) {
    const input::Snapshot untouched{.windowSize = {window.size().x, window.size().y}};
    game.update(untouched, 0);
    for (int tick = 0; tick < arguments.screenshotAfter.value_or(0); ++tick)
        game.update(untouched, 1.F / ticksPerSecond);
    render::DrawList picture;
    game.draw(picture);
    window.saveScreenshot(picture, *arguments.screenshot);
}

audio::Volumes volumesOf(const storage::Settings& settings) {
    return {settings.volume, settings.musicVolume, settings.effectsVolume};
}

void runFrames(ui::App& game, platform::Window& window, Journal& journal) {
    audio::Mixer mixer{volumesOf(game.settings())};
    const platform::Speakers speakers{mixer};
    platform::Gamepads pads;
    render::DrawList picture;
    shell::stopOnSignals();

    Clock::time_point previous = Clock::now();
    Clock::time_point drawn;
    while (!game.finished() && !window.closeRequested() && !shell::askedToStop()) {
        const Clock::time_point now = Clock::now();
        const float elapsed =
            std::chrono::duration<float>(now - std::exchange(previous, now)).count();
        game.report({elapsed, window.drawCalls()});
        input::Snapshot devices = window.poll();
        pads.read(devices, window.focused());
        game.update(devices, elapsed);
        pads.carryOut(game.takePadOrders());
        mixer.setVolumes(volumesOf(game.settings()));
        mixer.play(game.takeSounds(elapsed));
        mixer.play(game.takeMusic(elapsed));
        window.apply(game.settings().display);
        window.confineMouse(game.holdsMouse());
        if (window.hidden() || (game.resting() && now - drawn < restingFrame)) {
            window.skipFrame();
        } else {
            game.draw(picture);
            window.show(picture);
            drawn = now;
        }
        journal.note(game);
    }
}

/// The window's place is not worth stopping for, or troubling the player with.
void logAnyFault(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& fault) {
        shell::logWarning(fault.what());
    }
}

platform::Window::Opening openingFor(const Arguments& arguments, const storage::DataFolder& data) {
    platform::Window::Opening opening{.title = "Twinwake", .size = arguments.window};
    if (arguments.screenshot)
        opening.size = arguments.window.value_or(glm::ivec2{1280, 720});
    else
        logAnyFault([&] { opening.place = storage::loadWindowPlace(data); });
    return opening;
}

} // namespace

void play(storage::Library& library, const Arguments& arguments) {
    if (arguments.screenshotAfter && !arguments.screenshot)
        throw shell::Contradiction{"--after goes with --screenshot"};
    shell::startLog(library.data());
    ui::App game{library, arguments.launch};
    storage::DisplaySettings display = game.settings().display;
    if (arguments.screenshot) display.fullscreen = false;
    platform::Window window{openingFor(arguments, library.data()), display};

    Journal journal;
    const auto shutDown = [&] {
        game.shutDown();
        journal.note(game);
    };
    const platform::DisplayWatch watch{shutDown};
    if (arguments.screenshot)
        takeScreenshot(game, window, arguments);
    else
        runFrames(game, window, journal);
    shutDown();
    if (!arguments.screenshot && !arguments.window)
        logAnyFault([&] { storage::saveWindowPlace(window.place(), library.data()); });
}

} // namespace twinwake::app
