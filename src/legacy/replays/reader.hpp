#pragma once

#include "twinwake/game/modes.hpp"
#include "twinwake/storage/coder.hpp"

namespace twinwake::legacy {

inline constexpr Ticks longestOldRecording = seconds(65 * 60);
inline constexpr Ticks latestOldTick = longestOldRecording * 2;

/// Reads one section of a version 1 replay. That holds ships and lasers by their place in release
/// 0.1's lists, and members of enumerations by places that today's enumerations have kept.
/// Throws storage::BadBytes.
class OldReader : public storage::Coder {
public:
    /// `bytes` and `content`, which must have the release 0.1 pack, must outlive it.
    OldReader(std::string_view bytes, const game::Content& content);

    void read(game::DuelSetup& setup);
    void read(game::InvasionSetup& setup);
    void read(game::SurfaceSetup& setup);

    // A frame of the track, over the one before.
    void read(game::Duel& duel);
    void read(game::Invasion& invasion);
    void read(game::SurfaceGame& game);

    // One tick's events.
    void read(game::TickEvents& events, const flight::World& world);
    void read(game::TickEvents& events, const surface::World& world);

private:
    [[nodiscard]] int upTo(std::size_t most);
    void read(game::Entrants& entrants);
    void read(flight::Loadout& loadout);
    void read(flight::Handle& handle);
    void read(flight::World& world);
    void read(flight::Seat& seat);
    void read(flight::Ship& ship, const flight::World& world);
    void read(flight::Party& party, const flight::World& world);
    void read(std::optional<flight::SeatIndex>& seat, const flight::World& world);
    void read(surface::World& world);
    void read(surface::Craft& craft);

    const game::Content& content_;
    std::vector<Ref<flight::Hull>> hulls_;
    std::vector<Ref<flight::Weapon>> weapons_;
};

} // namespace twinwake::legacy
