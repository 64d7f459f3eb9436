#pragma once

#include "twinwake/game/entrant.hpp"
#include "twinwake/storage/settings.hpp"

namespace twinwake::storage {

inline constexpr std::size_t mostProfiles = 32;
inline constexpr std::size_t longestProfileName = 12; ///< In letters.

enum class Paint : std::uint8_t { Aqua, Rose, Lime, Violet, Pearl, Cobalt, Jade, Lemon };
constexpr auto namesOf(Paint) {
    return names("aqua", "rose", "lime", "violet", "pearl", "cobalt", "jade", "lemon");
}

/// The part of the settings that belongs to whoever has a seat.
struct SeatSettings {
    input::Feel feel;
    render::Viewpoint camera{};
    input::BindingSet pad = input::defaultBindings()[input::Scheme::Pad1];

    bool operator==(const SeatSettings&) const = default;
};

[[nodiscard]] SeatSettings seatSettingsIn(const Settings& settings, flight::SeatIndex seat);
void putSeatSettings(Settings& settings, flight::SeatIndex seat, const SeatSettings& own);

/// What someone has done in duels and cups.
struct PlayerRecord {
    int rounds{};
    int roundsWon{};
    int cups{};
    int cupsWon{};
    int kills{};
    int losses{};

    bool operator==(const PlayerRecord&) const = default;

    static constexpr void fields(auto& field) {
        field("rounds", &PlayerRecord::rounds, flight::limits::count);
        field("rounds_won", &PlayerRecord::roundsWon, flight::limits::count);
        field("cups", &PlayerRecord::cups, flight::limits::count);
        field("cups_won", &PlayerRecord::cupsWon, flight::limits::count);
        field("kills", &PlayerRecord::kills, flight::limits::count);
        field("losses", &PlayerRecord::losses, flight::limits::count);
    }
};

/// A person, with all that follows them from seat to seat.
struct Profile {
    std::string name;
    Paint colour{};
    int handicap{};
    std::optional<flight::SeatIndex> seat; ///< Where they last sat, unless another has since.
    SeatSettings settings;
    PlayerRecord record;

    bool operator==(const Profile&) const = default;
};

using Profiles = std::vector<Profile>;

/// Why nobody can be added to `others` under this name, if they cannot.
[[nodiscard]] std::optional<std::string> faultInName(std::string_view name, const Profiles& others);

// These throw FileError.

/// None, if there is no file yet.
[[nodiscard]] Profiles loadProfiles(const DataFolder& data);
/// Leaves a file as it is if it cannot be understood.
void saveProfiles(const Profiles& profiles, const DataFolder& data);

} // namespace twinwake::storage
