#pragma once

#include "twinwake/base/rows.hpp"

#include <span>
#include <stdexcept>

// Release 0.1's ids, in the order that its replays count them.

namespace twinwake::legacy {

inline constexpr std::string_view oldPack = "release-0.1";

/// A ship without a seat covered this much in a beat for each unit of its speed.
inline constexpr double oldTrafficSpeedUnit = 1.5;

/// Whether the old ids are in play, because that pack is loaded, or only the game's own.
enum class Ids : std::uint8_t { Ours, Old };

struct OldRow {
    std::string_view id;
    std::string_view nearest; ///< Of the game's own pack.
    std::string_view title;   ///< By which a file could also name a ship.

    [[nodiscard]] constexpr std::string_view in(Ids ids) const {
        return ids == Ids::Old ? id : nearest;
    }
};

inline constexpr auto oldShips = std::to_array<OldRow>({
    {"missile", "missile", "Missile"},
    {"coriolis", "lamp_tower", "Coriolis station"},
    {"escape_pod", "lifeboat", "Escape pod"},
    {"plate", "scrap", "Alloy plate"},
    {"canister", "cask", "Cargo canister"},
    {"boulder", "cobble", "Boulder"},
    {"asteroid", "reef_rock", "Asteroid"},
    {"splinter", "ore", "Splinter"},
    {"shuttle", "lighter", "Shuttle"},
    {"transporter", "lighter", "Transporter"},
    {"cobra_mk_3", "coble", "Cobra Mk III"},
    {"python", "lugger", "Python"},
    {"boa", "collier", "Boa"},
    {"anaconda", "hoy", "Anaconda"},
    {"rock_hermit", "reef_rock", "Rock hermit"},
    {"viper", "cutter", "Viper"},
    {"sidewinder", "dory", "Sidewinder"},
    {"mamba", "gig", "Mamba"},
    {"krait", "xebec", "Krait"},
    {"adder", "smack", "Adder"},
    {"gecko", "gaff", "Gecko"},
    {"cobra_mk_1", "grapnel", "Cobra Mk I"},
    {"worm", "gaff", "Worm"},
    {"cobra_mk_3_p", "grapnel", "Cobra Mk III (pirate)"},
    {"asp_mk_2", "grapnel", "Asp Mk II"},
    {"python_p", "hulk", "Python (pirate)"},
    {"fer_de_lance", "pinnace", "Fer-de-Lance"},
    {"moray", "dory", "Moray"},
    {"thargoid", "wherry", "Thargoid"},
    {"thargon", "moth", "Thargon"},
    {"constrictor", "xebec", "Constrictor"},
    {"cougar", "cutter", "Cougar"},
    {"dodo", "lamp_tower", "Dodo station"},
});

inline constexpr auto oldLasers = std::to_array<OldRow>(
    {{"pulse", "bolt"}, {"beam", "auger"}, {"military", "harpoon"}, {"mining", "shingle"}});

inline constexpr auto oldArenas = std::to_array<OldRow>({{"open_space", "roads"},
                                                         {"asteroids", "ring_reef"},
                                                         {"station", "lamp_foot"},
                                                         {"sun", "shallows"}});

inline constexpr auto oldRuleSets =
    std::to_array<OldRow>({{"modern", "standard"}, {"classic", "classic"}});

// An invasion's raider, and two of its upgrades.
inline constexpr OldRow oldAliens{"thargoid", "great_moth"};
inline constexpr OldRow oldCooler{"cooler", "wet_sacking"};
inline constexpr OldRow oldBooster{"shield_booster", "fenders"};

/// By id or title. Null if release 0.1 had no such thing.
[[nodiscard]] constexpr const OldRow* oldRowNamed(std::span<const OldRow> rows,
                                                  std::string_view name) {
    for (const OldRow& row : rows)
        if (sameName(row.id, name) || (!name.empty() && sameName(row.title, name))) return &row;
    return nullptr;
}

/// A row of the release 0.1 pack, in content that has that pack. No pack can take a row away.
template <class Row>
[[nodiscard]] Ref<Row> rowOf(const Rows<Row>& rows, std::string_view id) {
    if (const auto row = rows.find(id)) return *row;
    throw std::logic_error{"the release 0.1 pack has no " + std::string{id}};
}

} // namespace twinwake::legacy
