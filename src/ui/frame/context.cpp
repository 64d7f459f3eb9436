#include "frame/context.hpp"

#include "twinwake/files/files.hpp"
#include "twinwake/storage/ships.hpp"

#include <utility>

namespace twinwake::ui {
namespace {

storage::Settings settingsIn(const storage::DataFolder& data, Notices& notices) {
    storage::LoadedSettings loaded = loadSettings(data);
    for (std::string& fault : loaded.faults)
        notices.warn(std::move(fault));
    return loaded.settings;
}

input::PadLayouts padLayoutsIn(const storage::DataFolder& data, Notices& notices) {
    std::vector<std::string> faults;
    const input::PadLayouts layouts = loadPadLayouts(data, faults);
    for (std::string& fault : faults)
        notices.warn(std::move(fault));
    return layouts;
}

} // namespace

Context::Context(storage::DataFolder folder, std::uint64_t firstSeed)
    : data{std::move(folder)}, settings{settingsIn(data, notices)},
      input{padLayoutsIn(data, notices), settings.controls}, seed_{firstSeed} {
    reloadShips();
}

bool Context::pressed(input::MenuAction action) const {
    return std::ranges::find(menuEvents, action, &input::MenuEvent::action) != menuEvents.end();
}

bool Context::closeOnBack(const Screen& screen) {
    if (!pressed(input::MenuAction::Back) || screens.changing()) return false;
    sound.play(audio::Cue::MenuBack);
    screens.close(screen);
    return true;
}

game::Rules Context::rules(storage::RuleSet set) {
    game::Rules loaded = builtInRules(set);
    attempt([&] { loaded = loadRules(set, data); });
    return loaded;
}

void Context::applySettings() {
    input.setOptions(settings.controls);
    if (settings.importedShips != importsLoaded_) reloadShips();
    if (ownLook_ == settings.picture.look) ownLook_.reset();
    storage::Settings stored = settings;
    stored.picture.look = ownLook_.value_or(settings.picture.look);
    attempt([&] { saveSettings(stored, data); });
}

void Context::borrowLook(render::Look look) {
    if (look != settings.picture.look) ownLook_ = std::exchange(settings.picture.look, look);
}

void Context::reloadShips() {
    importsLoaded_ = settings.importedShips;
    storage::LoadedShips loaded =
        importsLoaded_ ? loadShips(data) : storage::LoadedShips{model::Library::builtIn()};
    ships = std::move(loaded.library);
    for (std::string& problem : loaded.problems)
        notices.warn(std::move(problem));
}

float Context::textScale() const {
    return static_cast<float>(settings.picture.textPercent) / 100;
}

bool Context::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& refusal) {
        notices.warn(refusal.what());
        return false;
    }
}

} // namespace twinwake::ui
