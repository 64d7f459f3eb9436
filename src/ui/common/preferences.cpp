#include "common/preferences.hpp"

#include "twinwake/storage/converters.hpp"

#include <utility>

namespace twinwake::ui {

Preferences::Preferences(Frame& frame, const storage::Library& library)
    : frame_{frame}, library_{library} {
    storage::LoadedSettings loaded = loadSettings(library_);
    settings = lastStored_ = loaded.settings;
    for (std::string& mapping : loadPadMappings(library.data(), loaded.faults))
        frame.input.teach(std::move(mapping));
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
    stored.controls.mouseFlight = ownMouse_.value_or(settings.controls.mouseFlight);
    for (flight::SeatIndex seat = 0; seat < flight::maxSeats; ++seat)
        if (const auto& own = ownSeats_[seat]) putSeatSettings(stored, seat, *own);
    if (frame_->attempt([&] { saveSettings(stored, library_, lastStored_); })) lastStored_ = stored;
}

void Preferences::borrowLook(render::Look look) {
    if (look != settings.picture.look) ownLook_ = std::exchange(settings.picture.look, look);
    enforce();
}

void Preferences::borrowMouse(input::MouseFlight seat) {
    const input::MouseFlight own = ownMouse_.value_or(settings.controls.mouseFlight);
    ownMouse_ = own == seat ? std::nullopt : std::optional{own};
    settings.controls.mouseFlight = seat;
    enforce();
}

void Preferences::borrowSeat(flight::SeatIndex seat,
                             const std::optional<storage::SeatSettings>& lent) {
    const storage::SeatSettings own = ownSeats_[seat].value_or(seatSettingsIn(settings, seat));
    ownSeats_[seat] = lent ? std::optional{own} : std::nullopt;
    putSeatSettings(settings, seat, lent.value_or(own));
    enforce();
}

void Preferences::keepPadLayout(const input::PadReport& pad, const input::PadLayout& layout) {
    const std::string mapping = mappingOf(pad, layout);
    frame_->input.teach(mapping);
    frame_->attempt([&] { savePadMapping(library_.data(), mapping); });
}

bool Preferences::recallPadLayout(const input::PadReport& pad) {
    std::optional<input::PadLayout> layout;
    frame_->attempt([&] { layout = library_.converters().padLayout(library_.data(), pad.raw); });
    if (layout) keepPadLayout(pad, *layout);
    return layout.has_value();
}

void Preferences::fitKeyboard(const input::Keycaps& keycaps) {
    if (keycaps[input::Key::Digit1].empty() || std::exchange(keyboardFitted_, true)) return;
    input::Bindings& bindings = settings.controls.bindings;
    bindings = library_.converters()
                   .bindingsByPlace(library_.data(), bindings, keycaps)
                   .value_or(bindings);
    enforce();
}

} // namespace twinwake::ui
