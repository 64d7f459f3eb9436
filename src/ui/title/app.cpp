#include "twinwake/ui/app.hpp"

#include "frame/context.hpp"
#include "play/crew.hpp"
#include "play/debug_overlay.hpp"
#include "title/entries.hpp"
#include "title/title_screen.hpp"

namespace twinwake::ui {
namespace {

/// The keys that work on every screen.
void answerShortcuts(Context& context) {
    storage::Settings& settings = context.settings;
    const bool fullscreen = context.input.pressed(input::Action::Fullscreen);
    const bool look = context.input.pressed(input::Action::ToggleLook);
    if (fullscreen) settings.display.fullscreen = !settings.display.fullscreen;
    if (look) settings.picture.look = stepped(every<render::Look>, settings.picture.look, 1);
    if (context.input.pressed(input::Action::DebugOverlay))
        context.debugOverlay = !context.debugOverlay;
    if (fullscreen || look) context.applySettings();
}

} // namespace

App::App(const storage::DataFolder& data, const Launch& launch)
    : context_{std::make_unique<Context>(data, launch.seed)} {
    if (launch.look) context_->borrowLook(*launch.look);
    context_->open<TitleScreen>();
    openLaunch(*context_, launch);
    context_->screens.settle();
}

App::~App() = default;

void App::update(const input::Snapshot& devices, float elapsedSeconds) {
    Context& context = *context_;
    if (finished()) return;
    context.clockSeconds += elapsedSeconds;
    context.notices.update(elapsedSeconds);
    context.input.update(devices, elapsedSeconds);
    context.pointer.update(devices);
    context.menuEvents.assign(context.input.menu().begin(), context.input.menu().end());
    if (const auto clicked = context.pointer.offerTaken())
        context.menuEvents.push_back({.action = *clicked, .device = input::leftKeys});

    if (context.screens.top().allowsShortcuts()) answerShortcuts(context);
    context.screens.top().update(elapsedSeconds);
    if (context.screens.changing()) context.pointer.withdrawOffers();
    context.screens.settle();
}

const render::DrawList& App::draw() {
    Context& context = *context_;
    const input::Pixel size = context.input.snapshot().windowSize;
    const Canvas canvas{picture_, {size.x, size.y}, paletteOf(context.settings.palette)};
    for (Screen* screen : context.screens.visible()) {
        context.pointer.withdrawOffers(); // Only the topmost screen can be clicked.
        screen->draw(canvas);
    }
    if (context.debugOverlay) drawFrameCost(canvas, context.lastFrame);
    context.notices.draw(canvas);
    return picture_;
}

bool App::finished() const {
    return context_->screens.empty();
}

std::string_view App::screenName() const {
    return finished() ? "none" : context_->screens.top().name();
}

void App::shutDown() {
    context_->screens.closeAll();
    context_->screens.settle();
}

const storage::Settings& App::settings() const {
    return context_->settings;
}

bool App::holdsMouse() const {
    if (finished() || !context_->screens.top().isFlight()) return false;
    return std::ranges::any_of(allSeats(flight::maxSeats), [this](flight::SeatIndex seat) {
        return settings().controls.fliesByMouse(seat) && context_->input.seating().deviceOf(seat);
    });
}

std::vector<audio::Sound> App::takeSounds(float elapsedSeconds) {
    return context_->sound.take(elapsedSeconds);
}

std::vector<std::string> App::takeWarnings() {
    return context_->notices.takeWarnings();
}

void App::report(FrameCost cost) {
    context_->lastFrame = cost;
}

} // namespace twinwake::ui
