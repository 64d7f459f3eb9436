#pragma once

#include "common/toolkit.hpp"
#include "twinwake/game/modes.hpp"
#include "twinwake/input/pad_layout.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/profiles.hpp"

#include <memory>

namespace twinwake::ui {

struct CupChoices;
struct DuelChoices;

/// What the player has chosen: the settings, and the choices that last until the game is closed.
class Preferences {
public:
    /// Reads the settings and puts them into force, with a warning for each fault.
    Preferences(Frame& frame, const storage::Library& library);

    /// Puts a change to `settings` into force.
    void enforce();
    /// The same, and stores it.
    void apply();
    /// For this run only: it is not stored with the settings.
    void borrowLook(render::Look look);
    /// Likewise, while the mouse's pilot has another seat.
    void borrowMouse(input::MouseFlight seat);

    /// Puts a profile's settings in a seat's place, where any screen can change them, and keeps
    /// them out of the stored settings. With nothing, the seat has its own again.
    void borrowSeat(flight::SeatIndex seat, const std::optional<storage::SeatSettings>& lent);
    /// Puts a pad's layout into force, and stores it.
    void keepPadLayout(const input::PadReport& pad, const input::PadLayout& layout);
    /// The same, with one from an older format. False if there is none.
    bool recallPadLayout(const input::PadReport& pad);
    /// Call on every frame: bindings in an older format may have to wait for the keycaps.
    void fitKeyboard(const input::Keycaps& keycaps);

    storage::Settings settings;
    std::filesystem::path browsing;    ///< The folder that a file was last looked for in.
    std::shared_ptr<DuelChoices> duel; ///< As last set up.
    std::shared_ptr<CupChoices> cup;
    game::Crew planetCrew;

private:
    Borrowed<Frame> frame_;
    const storage::Library& library_;
    storage::Settings lastStored_;
    std::optional<render::Look> ownLook_; ///< The player's, while another is borrowed.
    std::array<std::optional<storage::SeatSettings>, flight::maxSeats> ownSeats_; ///< Likewise.
    std::optional<input::MouseFlight> ownMouse_;                                  ///< Likewise.
    bool keyboardFitted_{};
};

} // namespace twinwake::ui
