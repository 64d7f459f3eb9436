#pragma once

#include "common/preferences.hpp"
#include "twinwake/game/round_report.hpp"

namespace twinwake::ui {

/// The stored profiles, who is in which seat, and the seats' handicaps. A seated profile's name,
/// colour and controls are in force until it leaves.
class Players {
public:
    /// A file that cannot be read gives a warning and no profiles, and is never written over.
    Players(Frame& frame, Preferences& preferences, storage::DataFolder data);

    [[nodiscard]] const storage::Profiles& profiles() const { return profiles_; }
    /// Null for a guest or a computer.
    [[nodiscard]] const storage::Profile* at(flight::SeatIndex seat) const;

    /// Seats whoever had the seat last, if it is a guest's and they are free.
    void recall(flight::SeatIndex seat);
    /// Goes through the guest and the profiles that have no other seat.
    void stepProfile(flight::SeatIndex seat, int by);
    void leave(flight::SeatIndex seat);
    /// Each person of `from` goes to the seat at the same place in `to`, with their device,
    /// profile, controls and handicap.
    void move(std::span<const flight::SeatIndex> from, std::span<const flight::SeatIndex> to);

    /// A new profile takes the seat, with the colour, controls and handicap that it has now.
    void add(flight::SeatIndex seat, std::string name);
    // These three do nothing for a guest.
    void rename(flight::SeatIndex seat, std::string name);
    void remove(flight::SeatIndex seat);
    void stepColour(flight::SeatIndex seat, int by);

    /// No two seats have the same.
    [[nodiscard]] storage::Paint colourOf(flight::SeatIndex seat) const { return colours_[seat]; }

    // These add to the records of those who are seated, and store them.
    void noteRound(const game::Duel& round);
    void noteCup(flight::SeatIndex seat, bool won);

    /// Stores whatever has changed, the seated profiles' controls and handicaps included.
    void keep();

    game::BySeat<int> handicaps{}; ///< As set. The automatic handicap moves a copy.
    bool autoHandicap{};

private:
    [[nodiscard]] storage::Profile* seated(flight::SeatIndex seat);
    void sit(flight::SeatIndex seat, std::size_t profile);
    void gather(flight::SeatIndex seat);
    void show();

    Borrowed<Frame> frame_;
    Borrowed<Preferences> preferences_;
    storage::DataFolder data_;
    storage::Profiles profiles_;
    storage::Profiles lastKept_;
    game::BySeat<std::optional<std::size_t>> seats_;
    game::BySeat<storage::Paint> colours_{};
};

} // namespace twinwake::ui
