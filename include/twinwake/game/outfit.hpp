#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/flight/rules.hpp"
#include "twinwake/galaxy/rules.hpp"

namespace twinwake::game {

using galaxy::Credits;
using galaxy::Leagues;

/// A sum of money that a pack gives in whole credits.
inline constexpr Limits wholeCredits = between(Credits{}, galaxy::credits(100'000'000)).per(10);
inline constexpr Limits titleLength{1, 64};
inline constexpr Limits proseLength{0, 2'000};

/// What a ship can do only with the right outfit.
enum class Ability : std::uint8_t {
    Jammer,
    Scoops,
    Lifeboat,
    Flare,
    HarbourPilot,
    Crossing,
    Hiding,
    Insurance
};
constexpr auto namesOf(Ability) {
    return names("jammer", "scoops", "lifeboat", "flare", "harbour_pilot", "crossing", "hiding",
                 "insurance");
}

inline constexpr int mostOfAnOutfit = 16;

/// Something that a chandler sells. With a `weapon` it goes on a mount, and with `missiles` into
/// the racks. Otherwise it stays aboard, and its attributes add to the ship's.
struct Outfit {
    static constexpr std::size_t mostRows = 128;

    std::string id;
    std::string title;
    std::string remark;
    std::vector<std::string> aliases; ///< Other words that a script may use for it.
    std::string catalogue;            ///< See CareerRules::catalogue.
    Credits price;
    int techLevel = 1; ///< The least at which it is sold.
    bool sold = true;  ///< Otherwise it is only ever a reward.
    int most = 1;      ///< Aboard one ship.
    std::string slot;  ///< Outfits that name the same slot cannot be aboard together.
    int space{};       ///< What it takes of a hull's.
    int power{};       ///< Likewise. Below zero, it adds to it.
    bool fragile{};    ///< A blow that gets through the shields may wreck it.

    std::optional<Ref<flight::Weapon>> weapon;
    flight::Fitting fitting;
    int hold{}; ///< In tonnes.
    int berths{};
    std::vector<Ref<galaxy::Goods>> catches; ///< A unit of one of these, down each lane.
    bool lifeboat{};
    bool harbourPilot{};
    bool crossing{};
    bool hides{};   ///< Pickets must come twice as near to find contraband.
    bool insures{}; ///< A tow costs half.

    [[nodiscard]] bool gives(Ability ability) const {
        const Table<Ability, bool> given{{fitting.jammer, fitting.scoops, lifeboat, fitting.flare,
                                          harbourPilot, crossing, hides, insures}};
        return given[ability];
    }

    static constexpr void fields(auto& field) {
        field("id", &Outfit::id);
        field("title", &Outfit::title, titleLength.required());
        field("remark", &Outfit::remark, proseLength);
        field("aliases", &Outfit::aliases, titleLength);
        field("catalogue", &Outfit::catalogue, {0, 64});
        field("price", &Outfit::price, wholeCredits);
        field("tech_level", &Outfit::techLevel, {1, 99});
        field("sold", &Outfit::sold);
        field("most", &Outfit::most, {1, mostOfAnOutfit});
        field("slot", &Outfit::slot, {0, 64});
        field("space", &Outfit::space, {0, 1'000});
        field("power", &Outfit::power, {-1'000, 1'000});
        field("fragile", &Outfit::fragile);
        field("weapon", &Outfit::weapon);
        field("", &Outfit::fitting);
        field("hold", &Outfit::hold, {0, 1'000});
        field("berths", &Outfit::berths, {0, 100});
        field("catches", &Outfit::catches);
        field("lifeboat", &Outfit::lifeboat);
        field("harbour_pilot", &Outfit::harbourPilot);
        field("crossing", &Outfit::crossing);
        field("hides", &Outfit::hides);
        field("insures", &Outfit::insures);
    }
};

/// How many of each are aboard.
using Outfits = PerRow<Outfit, int, Outfit::mostRows>;

} // namespace twinwake::game
