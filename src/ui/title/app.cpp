#include "twinwake/ui/app.hpp"

#include "common/services.hpp"
#include "play/crew.hpp"
#include "play/debug_overlay.hpp"
#include "settings/pad_wizard.hpp"
#include "title/entries.hpp"
#include "title/title_screen.hpp"

namespace twinwake::ui {

App::App(storage::Library& library, const Launch& launch)
    : services_{std::make_unique<Services>(frame_, library, launch.seed)} {
    frame_.programs = launch.programs;
    services_->network = launch.network;
    if (launch.look) services_->preferences.borrowLook(*launch.look);
    frame_.open<TitleScreen>(*services_);
    openLaunch(frame_, *services_, launch);
    frame_.settle();
}

App::~App() = default;

/// The keys that work on every screen.
void App::answerShortcuts() {
    storage::Settings& chosen = services_->preferences.settings;
    const bool fullscreen = frame_.input.pressed(input::Action::Fullscreen);
    const bool look = frame_.input.pressed(input::Action::ToggleLook);
    if (fullscreen) chosen.display.fullscreen = !chosen.display.fullscreen;
    if (look) chosen.picture.look = stepped(every<render::Look>, chosen.picture.look, 1);
    if (frame_.input.pressed(input::Action::DebugOverlay))
        frame_.theme.debugOverlay = !frame_.theme.debugOverlay;
    if (fullscreen || look) services_->preferences.apply();
    if (frame_.input.pressed(input::Action::ReloadPacks)) {
        services_->resources.reload();
        frame_.notices.tell("The packs have been read again.");
    }
}

void App::update(const input::Snapshot& devices, float elapsedSeconds) {
    if (finished()) return;
    const bool resized = devices.windowSize != frame_.input.snapshot().windowSize;
    services_->preferences.fitKeyboard(devices.keycaps);
    frame_.read(devices, elapsedSeconds);
    frame_.screens.beginFrame(elapsedSeconds);
    if (frame_.screens.changing()) frame_.settle();
    if (frame_.screens.top().allowsShortcuts()) answerShortcuts();
    frame_.screens.top().update(elapsedSeconds);
    frame_.screens.endFrame();
    welcomeUnknownPads(frame_, services_->preferences);
    frame_.settle();
    const bool touched = resized || devices.pressed.any() || devices.mouse.moved ||
                         devices.mouse.wheel != 0 || !frame_.menuEvents.empty();
    const bool still =
        !finished() && frame_.screens.top().isStill() && !touched && services_->company == nullptr;
    stillSeconds_ = still ? stillSeconds_ + elapsedSeconds : 0;
}

bool App::resting() const {
    return stillSeconds_ > 1; // Time for whatever the last touch set moving to settle.
}

void App::draw(render::DrawList& picture) const {
    const Canvas canvas = frame_.draw(picture);
    if (frame_.theme.debugOverlay) drawFrameCost(canvas, lastFrame_);
}

bool App::finished() const {
    return frame_.screens.empty();
}

std::string_view App::screenName() const {
    return finished() ? "none" : frame_.screens.top().name();
}

void App::shutDown() {
    frame_.screens.closeAll();
    frame_.settle();
}

const storage::Settings& App::settings() const {
    return services_->preferences.settings;
}

bool App::holdsMouse() const {
    if (finished() || !frame_.screens.top().isFlight()) return false;
    return std::ranges::any_of(allSeats(flight::maxSeats), [this](flight::SeatIndex seat) {
        return settings().controls.fliesByMouse(seat) && frame_.input.seating().deviceOf(seat);
    });
}

std::vector<audio::Sound> App::takeSounds(float elapsedSeconds) {
    return frame_.sound.take(elapsedSeconds);
}

const audio::Selection& App::takeMusic(float elapsedSeconds) {
    return conductor_.follow(services_->resources.library().catalogue().music(),
                             frame_.screens.occasion(), frame_.sound.takeDanger(), elapsedSeconds);
}

input::PadOrders App::takePadOrders() {
    return frame_.input.takePadOrders();
}

std::vector<std::string> App::takeWarnings() {
    return frame_.notices.takeWarnings();
}

void App::report(FrameCost cost) {
    lastFrame_ = cost;
}

} // namespace twinwake::ui
