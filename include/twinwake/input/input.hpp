#pragma once

#include "twinwake/input/options.hpp"
#include "twinwake/input/rumble.hpp"
#include "twinwake/input/seating.hpp"

#include <memory>
#include <span>

namespace twinwake::input {

struct MenuEvent {
    MenuAction action{};
    Device device;
    bool repeat{};    ///< From a direction being held.
    bool editsText{}; ///< From a key such as W or Backspace: a text field should ignore it.
};

/// What the game asks of the pads in one frame.
struct PadOrders {
    std::array<Motors, maxPads> motors;
    std::vector<std::string> mappings; ///< To learn, as SDL spells them.
};

/// Devices in; menu actions and each seat's controls out. Call `update` once a frame, and `tick`
/// once for each tick of flight.
class Input {
public:
    explicit Input(const Options& options = {});
    ~Input();
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    void setOptions(const Options& options) { options_ = options; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] Seating& seating() { return seating_; }
    [[nodiscard]] const Seating& seating() const { return seating_; }

    void update(const Snapshot& snapshot, float elapsedSeconds);

    /// For the mouse, typed text and loss of focus.
    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] const Pads& pads() const { return pads_; }

    /// This frame's menu actions, from every device, seated or not.
    [[nodiscard]] std::span<const MenuEvent> menu() const;
    /// Whether the action is held on any device: for moving a cursor smoothly.
    [[nodiscard]] bool held(MenuAction action) const;
    /// Where the latest press came from.
    [[nodiscard]] Device lastDevice() const { return lastDevice_; }

    /// Pressed this frame on any device, seated or not.
    [[nodiscard]] bool pressed(Action action) const;
    [[nodiscard]] bool pressed(Action action, flight::SeatIndex seat) const;
    [[nodiscard]] bool held(Action action, flight::SeatIndex seat) const;
    /// A device without a seat on which fire was pressed this frame.
    [[nodiscard]] std::optional<Device> wantsToJoin() const;
    /// Fire on the right half of the keyboard, which joins whoever has the left.
    [[nodiscard]] std::string joinKeyLabel() const;

    /// The half that someone with the whole keyboard last steered with.
    [[nodiscard]] Device steeringHalf() const;

    /// Where nobody can join, someone alone at the keyboard can fire with the joiner's key too.
    /// While they steer with the right half, that key is theirs in any case.
    void lendJoinKey(bool lent) { joinKeyLent_ = lent; }

    /// Every seat's controls for the next tick. A tap, however short, lasts for one.
    [[nodiscard]] flight::SeatControls tick();
    /// Call when flight starts or resumes: centres the controls, forgets taps, and ignores buttons
    /// that are down until they are pressed again, so that leaving a menu fires nothing.
    void resetControls();
    /// The action does nothing on any seat that is holding it now, until that seat lets go.
    void ignoreWhileHeld(Action action);
    /// Call after every tick. A drift that runs out of charge leaves its pilot holding slower,
    /// which would brake to a crawl, so that counts for nothing until it is let go.
    void followDrifts(const game::TickEvents& events);
    /// Where the mouse rests for straight flight. Nothing means the middle of the window.
    void centreMouseOn(std::optional<Pixel> centre) { mouseCentre_ = centre; }

    /// Shakes the seat's pad, if it has one, as hard as its player likes. Where shakes overlap,
    /// each motor follows the strongest.
    void rumble(flight::SeatIndex seat, Rumble shake);
    /// The same for any pad, at a `strength` in per cent.
    void rumble(Device device, Rumble shake, int strength);
    /// Gives the pads' driver a line of `pad_layout.hpp`.
    void teach(std::string mapping);
    /// Call once a frame.
    [[nodiscard]] PadOrders takePadOrders();

    // Short labels for hints, such as "Space" or "Ⓨ+D-pad up". Empty when nothing is bound.

    /// For an empty seat, as on the device last used.
    [[nodiscard]] std::string label(Action action, flight::SeatIndex seat) const;
    [[nodiscard]] std::string label(Action action, Device device) const;
    [[nodiscard]] std::string label(const Binding& binding, Scheme scheme) const;
    /// All four directions at once: "WASD", "Arrows" or "L stick".
    [[nodiscard]] std::string steeringLabel(Device device) const;
    /// The same for moving about a menu.
    [[nodiscard]] std::string menuSteeringLabel(Device device) const;
    [[nodiscard]] std::string label(MenuAction action, Device device) const;
    /// For the pad last used, or else for the keyboard as a whole.
    [[nodiscard]] std::string label(MenuAction action) const;
    /// "Keyboard", "Left keys" or "Pad 2".
    [[nodiscard]] std::string nameOf(Device device) const;

private:
    struct Memory;
    struct Reading;

    void readPads();
    void noteShifts();
    void noteSteeringHand();
    [[nodiscard]] Reading readBindings(Action action, flight::SeatIndex seat) const;
    [[nodiscard]] Reading read(Action action, Scheme scheme, Device device) const;
    [[nodiscard]] Reading read(Action action, flight::SeatIndex seat) const;
    [[nodiscard]] flight::Controls tick(flight::SeatIndex seat);
    [[nodiscard]] PadMake makeFor(Scheme scheme) const;
    [[nodiscard]] std::string label(const Binding& binding, Scheme scheme, PadMake make) const;

    Options options_;
    Snapshot snapshot_;
    Pads pads_;
    Seating seating_;
    Device lastDevice_;
    bool joinKeyLent_{};
    std::optional<Pixel> mouseCentre_;
    std::unique_ptr<Memory> memory_;
};

} // namespace twinwake::input
