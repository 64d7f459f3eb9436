#include "twinwake/game/equipment.hpp"

#include "twinwake/base/typed_name.hpp"

namespace twinwake::game {
namespace {

bool onSale(const Outfit& outfit, const Content& content) {
    return outfit.sold && outfit.catalogue == content.career.figures.catalogue;
}

/// The first outfit aboard that passes `test`.
std::optional<Ref<Outfit>> findAboard(const Commander& commander, const Content& content,
                                      auto test) {
    const Rows<Outfit>& outfits = content.career.outfits;
    for (const Outfit& outfit : outfits)
        if (commander.outfits[outfits.refTo(outfit)] > 0 && test(outfit))
            return outfits.refTo(outfit);
    return std::nullopt;
}

std::optional<Ref<Outfit>> giverOf(Ability ability, const Commander& commander,
                                   const Content& content) {
    return findAboard(commander, content,
                      [ability](const Outfit& outfit) { return outfit.gives(ability); });
}

std::optional<Ref<Outfit>> rivalAboard(const Commander& commander, const Outfit& wanted,
                                       const Content& content) {
    return findAboard(commander, content, [&](const Outfit& other) {
        return &other != &wanted && !wanted.slot.empty() && other.slot == wanted.slot;
    });
}

} // namespace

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

bool can(const Commander& commander, Ability ability, const Content& content) {
    return giverOf(ability, commander, content).has_value();
}

Flags<Ability> abilitiesOf(const Commander& commander, const Content& content) {
    Flags<Ability> abilities;
    for (const Ability ability : every<Ability>)
        abilities.set(ability, can(commander, ability, content));
    return abilities;
}

flight::Loadout loadoutOf(const Commander& commander, const Content& content) {
    const Rows<Outfit>& outfits = content.career.outfits;
    flight::Loadout loadout{.hull = commander.hull, .weapons = commander.weapons};
    for (const Outfit& outfit : outfits)
        for (int i = 0; i < commander.outfits[outfits.refTo(outfit)]; ++i)
            loadout = fitted(loadout, outfit.fitting);
    loadout.missiles = commander.missiles;
    return loadout;
}

std::optional<Ref<Outfit>> inTheWayOf(const Commander& commander, Ref<Outfit> outfit,
                                      flight::View mount, const Content& content) {
    const Outfit& row = content.career.outfits[outfit];
    const auto itselfIf = [outfit](bool full) {
        return full ? std::optional{outfit} : std::nullopt;
    };
    if (row.weapon) return itselfIf(commander.weapons[mount] == row.weapon);
    if (row.fitting.missiles > 0) return itselfIf(commander.missiles == flight::maxMissiles);
    if (commander.outfits[outfit] >= row.most) return outfit;
    return rivalAboard(commander, row, content);
}

bool isFitted(const Commander& commander, Ref<Outfit> outfit, flight::View mount,
              const Content& content) {
    return inTheWayOf(commander, outfit, mount, content).has_value();
}

int countAboard(const Commander& commander, Ref<Outfit> outfit, const Content& content) {
    const Outfit& row = content.career.outfits[outfit];
    if (row.weapon) return static_cast<int>(std::ranges::count(commander.weapons, row.weapon));
    return row.fitting.missiles > 0 ? commander.missiles : commander.outfits[outfit];
}

void fit(Commander& commander, Ref<Outfit> outfit, flight::View mount, const Content& content) {
    const Outfit& row = content.career.outfits[outfit];
    if (row.weapon) {
        commander.weapons[mount] = row.weapon;
    } else if (row.fitting.missiles > 0) {
        commander.missiles =
            std::min(commander.missiles + row.fitting.missiles, flight::maxMissiles);
    } else {
        while (const auto rival = rivalAboard(commander, row, content))
            commander.outfits[*rival] = 0;
        commander.outfits[outfit] = std::min(commander.outfits[outfit] + 1, row.most);
    }
}

void award(Commander& commander, Ref<Outfit> outfit, const Content& content) {
    constexpr flight::View front = flight::View::Front;
    if (content.career.outfits[outfit].weapon) {
        const auto empty =
            std::ranges::find(commander.weapons, std::optional<Ref<flight::Weapon>>{});
        if (empty != commander.weapons.end())
            *empty = commander.weapons[front];
        else
            earn(commander, refundFor(commander, front, content));
    }
    fit(commander, outfit, front, content);
}

void useUp(Commander& commander, Ability ability, const Content& content) {
    if (const auto giver = giverOf(ability, commander, content)) --commander.outfits[*giver];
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

Credits refundFor(const Commander& commander, flight::View mount, const Content& content) {
    const std::optional<Ref<flight::Weapon>>& weapon = commander.weapons[mount];
    if (!weapon) return {};
    return priceOf(*weapon, content) * content.career.figures.port.tradeInPercent / 100;
}

} // namespace twinwake::game
