#include "twinwake/input/input.hpp"

#include "memory.hpp"
#include "twinwake/math/units.hpp"

namespace twinwake::input {
namespace {

bool hasChord(const BindingSet& set, PadControl control) {
    return std::ranges::any_of(set, [control](const BindingList& list) {
        return std::ranges::count(list, Binding{PadChord{control, true}}) != 0;
    });
}

bool isAnalogue(PadControl control) {
    return isStick(control) || isTrigger(control);
}

void runDown(std::vector<Rumble>& rumbles, float elapsedSeconds) {
    for (Rumble& shake : rumbles)
        shake.seconds -= elapsedSeconds;
    std::erase_if(rumbles, [](const Rumble& shake) { return shake.seconds <= 0; });
}

bool usesAny(const BindingSet& set, const BindingList& keys) {
    return std::ranges::any_of(set, [&](const BindingList& list) {
        return std::ranges::find_first_of(list, keys) != list.end();
    });
}

bool pressesAnything(const BindingSet& set, const BindingList& keys, const KeySet& pressed) {
    return std::ranges::any_of(set, [&](const BindingList& list) {
        return std::ranges::any_of(keys, [&](const Binding& key) {
            return pressed.has(std::get<Key>(key)) && std::ranges::count(list, key) != 0;
        });
    });
}

} // namespace

Input::Input(const Options& options) : options_{options}, memory_{std::make_unique<Memory>()} {}

Input::~Input() = default;

void Input::update(const Snapshot& snapshot, float elapsedSeconds) {
    constexpr float ticksPerNotch = beats(4).raw;
    snapshot_ = snapshot;
    if (snapshot.pressed.any() && lastDevice_.isPad()) lastDevice_ = leftKeys;
    readPads();
    for (std::vector<Rumble>& rumbles : memory_->rumbles)
        runDown(rumbles, elapsedSeconds);
    memory_->spent = seating_.update(pads_);
    noteShifts();
    memory_->menu.update(snapshot_, pads_, memory_->spent, elapsedSeconds);
    for (const MenuEvent& event : menu())
        lastDevice_ = event.device;

    if (snapshot.focusLost) resetControls();
    for (flight::SeatIndex seat = 0; seat < flight::maxSeats; ++seat) {
        SeatMemory& memory = memory_->seats[seat];
        for (const Action action : every<Action>) {
            bool& ignored = memory_->ignored[seat][action];
            ignored = ignored && readBindings(action, seat).active();
            if (!isCommon(action) && pressed(action, seat)) memory.tapped[action] = true;
        }
        if (options_.fliesByMouse(seat)) memory.wheelTicks += snapshot.mouse.wheel * ticksPerNotch;
    }
}

void Input::readPads() {
    for (std::size_t number = 0; number < maxPads; ++number) {
        const std::optional<PadReport>& report = snapshot_.pads[number];
        std::optional<Pad>& pad = pads_[number];
        if (!report) {
            pad.reset();
            memory_->rumbles[number].clear();
            if (lastDevice_ == padDevice(number)) lastDevice_ = leftKeys;
            continue;
        }
        if (!pad || pad->model() != report->model) pad = Pad{};
        pad->update(*report);
        if (pad->pressed().any()) lastDevice_ = padDevice(number);
    }
}

void Input::noteShifts() {
    for (std::size_t number = 0; number < maxPads; ++number) {
        if (!pads_[number]) continue;
        const Pad& pad = *pads_[number];
        const Scheme scheme = seating_.schemeOf(padDevice(number));
        const bool shift = read(Action::Shift, scheme, padDevice(number)).held;
        for (const PadControl control : every<PadControl>) {
            if (pad.held().has(control) && !pad.pressed().has(control)) continue;
            memory_->shifted[number].set(control, shift && pad.pressed().has(control) &&
                                                      hasChord(options_.bindings[scheme], control));
        }
    }
}

Input::Reading Input::read(Action action, Scheme scheme, Device device) const {
    if (!offers(scheme, action)) scheme = Scheme::Keyboard;
    Reading reading;
    for (const Binding& binding : options_.bindings[scheme][action]) {
        if (const Key* key = std::get_if<Key>(&binding)) {
            const bool down = snapshot_.held.has(*key);
            reading.add({snapshot_.pressed.has(*key), down, down});
            continue;
        }
        const auto [control, withShift] = std::get<PadChord>(binding);
        const std::optional<Pad>& pad = pads_[device.number];
        if (!pad || memory_->shifted[device.number].has(control) != withShift) continue;
        const bool down = pad->held().has(control);
        reading.add({pad->pressed().has(control) && !memory_->spent[device.number], down,
                     down && !isAnalogue(control),
                     isAnalogue(control) ? pad->travel(control) : 0.0F});
    }
    return reading;
}

Input::Reading Input::read(Action action, flight::SeatIndex seat) const {
    return memory_->ignored[seat][action] ? Reading{} : readBindings(action, seat);
}

Input::Reading Input::readBindings(Action action, flight::SeatIndex seat) const {
    const std::optional<Device> device = seating_.deviceOf(seat);
    if (!device) return {};
    const Scheme scheme = seating_.schemeOf(*device);
    Reading reading = read(action, scheme, *device);
    const Bindings& bindings = options_.bindings;
    if ((joinKeyLent_ || memory_->steersOnRight) && action == Action::Fire &&
        scheme == Scheme::Keyboard &&
        !usesAny(bindings[scheme], bindings[Scheme::RightKeys][action]))
        reading.add(read(action, Scheme::RightKeys, *device));
    if (options_.fliesByMouse(seat) && offers(Scheme::Mouse, action))
        reading.add(read(action, Scheme::Mouse, *device));
    return reading;
}

std::span<const MenuEvent> Input::menu() const {
    return memory_->menu.events();
}

bool Input::held(MenuAction action) const {
    return memory_->menu.held(action);
}

bool Input::pressed(Action action) const {
    const auto on = [&](Device device) {
        return read(action, seating_.schemeOf(device), device).pressed;
    };
    for (std::size_t number = 0; number < maxPads; ++number)
        if (on(padDevice(number))) return true;
    return on(leftKeys) || on(rightKeys);
}

bool Input::pressed(Action action, flight::SeatIndex seat) const {
    return read(action, seat).pressed;
}

bool Input::held(Action action, flight::SeatIndex seat) const {
    return read(action, seat).held;
}

std::optional<Device> Input::wantsToJoin() const {
    for (std::size_t number = 0; number < maxPads; ++number) {
        const Device pad = padDevice(number);
        if (!seating_.seatOf(pad) && read(Action::Fire, Scheme::Pad1, pad).pressed) return pad;
    }
    const Bindings& bindings = options_.bindings;
    const bool keyboardInUse = seating_.seatOf(leftKeys) || seating_.seatOf(rightKeys);
    if (keyboardInUse && memory_->steersOnRight) return std::nullopt;
    for (const auto& [half, scheme] :
         {std::pair{leftKeys, Scheme::LeftKeys}, std::pair{rightKeys, Scheme::RightKeys}}) {
        if (seating_.seatOf(half) || !read(Action::Fire, scheme, half).pressed) continue;
        // A key that the player already at the keyboard flies with is not a newcomer's.
        if (!keyboardInUse || !pressesAnything(bindings[Scheme::Keyboard],
                                               bindings[scheme][Action::Fire], snapshot_.pressed))
            return half;
    }
    return std::nullopt;
}

} // namespace twinwake::input
