#include "twinwake/game/equipment.hpp"

#include "twinwake/base/typed_name.hpp"

namespace twinwake::game {
namespace {

bool onSale(const Outfit& outfit, const Content& content) {
    return outfit.sold && outfit.catalogue == content.career.figures.catalogue;
}

/// The first outfit aboard that passes `test`.
std::optional<Ref<Outfit>> findAboard(const Boat& boat, const Content& content, auto test) {
    const Rows<Outfit>& outfits = content.career.outfits;
    for (const Outfit& outfit : outfits)
        if (boat.outfits[outfits.refTo(outfit)] > 0 && test(outfit)) return outfits.refTo(outfit);
    return std::nullopt;
}

std::optional<Ref<Outfit>> giverOf(Ability ability, const Boat& boat, const Content& content) {
    return findAboard(boat, content,
                      [ability](const Outfit& outfit) { return outfit.gives(ability); });
}

std::optional<Ref<Outfit>> rivalAboard(const Boat& boat, const Outfit& wanted,
                                       const Content& content) {
    return findAboard(boat, content, [&](const Outfit& other) {
        return &other != &wanted && !wanted.slot.empty() && other.slot == wanted.slot;
    });
}

/// Calls `visit(outfit, count)` for each kind that is aboard, and once for each mounted weapon.
void forEachAboard(const Boat& boat, const Content& content, auto visit) {
    const Rows<Outfit>& outfits = content.career.outfits;
    for (const Outfit& outfit : outfits)
        if (const int count = boat.outfits[outfits.refTo(outfit)]; count > 0) visit(outfit, count);
    for (const auto& weapon : boat.weapons) {
        const auto sold = std::ranges::find_if(outfits, [&](const Outfit& outfit) {
            return weapon && outfit.weapon == weapon && onSale(outfit, content);
        });
        if (sold != outfits.end()) visit(*sold, 1);
    }
}

/// The cheapest outfit that takes up what the boat is short of.
std::optional<Ref<Outfit>> firstToGo(const Boat& boat, const Content& content) {
    const Rating rating = ratingOf(boat, content);
    const Outfit* cheapest = nullptr;
    forEachAboard(boat, content, [&](const Outfit& outfit, int /*count*/) {
        const bool helps = (rating.spaceUsed > rating.space && outfit.space > 0) ||
                           (rating.powerUsed > rating.power && outfit.power > 0);
        if (helps && !outfit.weapon && (cheapest == nullptr || outfit.price < cheapest->price))
            cheapest = &outfit;
    });
    if (cheapest == nullptr) return std::nullopt;
    return content.career.outfits.refTo(*cheapest);
}

} // namespace

int holdOf(const Boat& boat, const Content& content) {
    constexpr int largestHold = 100'000;
    const Rows<Outfit>& outfits = content.career.outfits;
    int tonnes = content.flight.hulls[boat.hull].hold;
    for (const Outfit& outfit : outfits)
        tonnes += outfit.hold * boat.outfits[outfits.refTo(outfit)];
    return std::min(tonnes, largestHold);
}

Rating ratingOf(const Boat& boat, const Content& content) {
    const flight::Hull& hull = content.flight.hulls[boat.hull];
    const flight::Loadout loadout = loadoutOf(boat, content);
    Rating rating{.hold = holdOf(boat, content),
                  .berths = hull.berths,
                  .space = hull.space,
                  .power = hull.power,
                  .topSpeed = hull.seat.topSpeed * (unity + loadout.extraPace),
                  .shield = fullShield(loadout, content.flight),
                  .recharge = loadout.recharge,
                  .cooling = content.flight.common.cooling * (hull.seat.weaponPoints + 2) / 4 +
                             loadout.extraCooling,
                  .charging = hull.wake.charging + loadout.extraCharging,
                  .wake = hull.wake.lasts + loadout.longerWake,
                  .burn = hull.wake.burn + loadout.extraBurn};
    forEachAboard(boat, content, [&](const Outfit& outfit, int count) {
        rating.berths += outfit.berths * count;
        rating.spaceUsed += outfit.space * count;
        (outfit.power > 0 ? rating.powerUsed : rating.power) += std::abs(outfit.power) * count;
    });
    return rating;
}

Boat bareBoat(Ref<flight::Hull> hull, const Content& content) {
    return {hull, {{content.career.figures.start.weapon}}};
}

Boat rehulled(Boat boat, Ref<flight::Hull> hull, const Content& content) {
    boat.hull = hull;
    while (const auto outfit = firstToGo(boat, content))
        --boat.outfits[*outfit];
    return boat;
}

Credits resaleOf(const Boat& boat, const Content& content) {
    const CareerFigures& figures = content.career.figures;
    const auto& price = content.flight.hulls[boat.hull].price;
    Credits worth = price ? galaxy::credits(*price) : figures.port.unlistedHullPrice;
    forEachAboard(boat, content, [&](const Outfit& outfit, int count) {
        if (outfit.weapon != figures.start.weapon) worth += outfit.price * count;
    });
    return worth * figures.port.tradeInPercent / 100;
}

Credits resaleOf(Ref<Outfit> outfit, const Content& content) {
    return content.career.outfits[outfit].price * content.career.figures.port.tradeInPercent / 100;
}

std::vector<Ref<Outfit>> outfitsOnSale(const Content& content) {
    std::vector<Ref<Outfit>> list;
    for (const Outfit& outfit : content.career.outfits)
        if (onSale(outfit, content)) list.push_back(content.career.outfits.refTo(outfit));
    return list;
}

std::optional<Ref<Outfit>> outfitNamed(std::string_view typed, const Content& content) {
    LooseMatch<Ref<Outfit>> match{typed};
    for (const Ref<Outfit> ref : outfitsOnSale(content)) {
        const Outfit& outfit = content.career.outfits[ref];
        for (const std::string& alias : outfit.aliases)
            if (bareLetters(alias) == bareLetters(typed)) return ref;
        match.offer(ref, outfit.id);
        match.offer(ref, outfit.title);
    }
    return match.best();
}

bool can(const Boat& boat, Ability ability, const Content& content) {
    return giverOf(ability, boat, content).has_value();
}

Flags<Ability> abilitiesOf(const Boat& boat, const Content& content) {
    Flags<Ability> abilities;
    for (const Ability ability : every<Ability>)
        abilities.set(ability, can(boat, ability, content));
    return abilities;
}

flight::Loadout loadoutOf(const Boat& boat, const Content& content) {
    const Rows<Outfit>& outfits = content.career.outfits;
    flight::Loadout loadout{.hull = boat.hull, .weapons = boat.weapons};
    for (const Outfit& outfit : outfits)
        for (int i = 0; i < boat.outfits[outfits.refTo(outfit)]; ++i)
            loadout = fitted(loadout, outfit.fitting);
    loadout.missiles = boat.missiles;
    return loadout;
}

std::optional<Ref<Outfit>> inTheWayOf(const Boat& boat, Ref<Outfit> outfit, flight::View mount,
                                      const Content& content) {
    const Outfit& row = content.career.outfits[outfit];
    const auto itselfIf = [outfit](bool full) {
        return full ? std::optional{outfit} : std::nullopt;
    };
    if (row.weapon) return itselfIf(boat.weapons[mount] == row.weapon);
    if (row.fitting.missiles > 0) return itselfIf(boat.missiles == flight::maxMissiles);
    if (boat.outfits[outfit] >= row.most) return outfit;
    return rivalAboard(boat, row, content);
}

int countAboard(const Boat& boat, Ref<Outfit> outfit, const Content& content) {
    const Outfit& row = content.career.outfits[outfit];
    if (row.weapon) return static_cast<int>(std::ranges::count(boat.weapons, row.weapon));
    return row.fitting.missiles > 0 ? boat.missiles : boat.outfits[outfit];
}

void fit(Boat& boat, Ref<Outfit> outfit, flight::View mount, const Content& content) {
    const Outfit& row = content.career.outfits[outfit];
    if (row.weapon) {
        boat.weapons[mount] = row.weapon;
    } else if (row.fitting.missiles > 0) {
        boat.missiles = std::min(boat.missiles + row.fitting.missiles, flight::maxMissiles);
    } else {
        while (const auto rival = rivalAboard(boat, row, content))
            boat.outfits[*rival] = 0;
        boat.outfits[outfit] = std::min(boat.outfits[outfit] + 1, row.most);
    }
}

bool unfit(Boat& boat, Ref<Outfit> outfit, const Content& content) {
    if (const auto& weapon = content.career.outfits[outfit].weapon) {
        const auto mount = std::find(boat.weapons.begin() + 1, boat.weapons.end(), weapon);
        return mount != boat.weapons.end() && std::exchange(*mount, std::nullopt);
    }
    if (boat.outfits[outfit] == 0) return false;
    --boat.outfits[outfit];
    return true;
}

void award(Commander& commander, Ref<Outfit> outfit, const Content& content) {
    constexpr flight::View front = flight::View::Front;
    if (content.career.outfits[outfit].weapon) {
        const auto empty =
            std::ranges::find(commander.boat.weapons, std::optional<Ref<flight::Weapon>>{});
        if (empty != commander.boat.weapons.end())
            *empty = commander.boat.weapons[front];
        else
            earn(commander, refundFor(commander.boat, front, content));
    }
    fit(commander.boat, outfit, front, content);
}

void useUp(Boat& boat, Ability ability, const Content& content) {
    if (const auto giver = giverOf(ability, boat, content)) --boat.outfits[*giver];
}

const std::string& titleOf(Ref<flight::Weapon> weapon, const Content& content) {
    for (const Outfit& outfit : content.career.outfits)
        if (outfit.weapon == weapon && onSale(outfit, content)) return outfit.title;
    return content.flight.weapons[weapon].title;
}

Credits priceOf(Ref<flight::Weapon> weapon, const Content& content) {
    std::optional<Credits> cheapest;
    for (const Outfit& outfit : content.career.outfits)
        if (outfit.weapon == weapon && onSale(outfit, content))
            cheapest = std::min(outfit.price, cheapest.value_or(outfit.price));
    return cheapest.value_or(Credits{});
}

Credits refundFor(const Boat& boat, flight::View mount, const Content& content) {
    const std::optional<Ref<flight::Weapon>>& weapon = boat.weapons[mount];
    if (!weapon) return {};
    return priceOf(*weapon, content) * content.career.figures.port.tradeInPercent / 100;
}

} // namespace twinwake::game
