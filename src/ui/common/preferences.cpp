#include "common/preferences.hpp"

#include <utility>

namespace twinwake::ui {

Preferences::Preferences(Frame& frame, const storage::Library& library)
    : frame_{frame}, library_{library} {
    storage::LoadedSettings loaded = loadSettings(library_);
    settings = lastStored_ = loaded.settings;
    frame.input.setLayouts(loadPadLayouts(library.data(), loaded.faults));
    for (std::string& fault : loaded.faults)
        frame.notices.warn(std::move(fault));
    enforce();
}

void Preferences::enforce() {
    frame_->input.setOptions(settings.controls);
    frame_->theme.palette = settings.palette;
    frame_->theme.picture = settings.picture;
    frame_->theme.split = settings.split;
}

void Preferences::apply() {
    enforce();
    if (ownLook_ == settings.picture.look) ownLook_.reset();
    storage::Settings stored = settings;
    stored.picture.look = ownLook_.value_or(settings.picture.look);
    if (frame_->attempt([&] { saveSettings(stored, library_, lastStored_); })) lastStored_ = stored;
}

void Preferences::borrowLook(render::Look look) {
    if (look != settings.picture.look) ownLook_ = std::exchange(settings.picture.look, look);
    enforce();
}

} // namespace twinwake::ui
