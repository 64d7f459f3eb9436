#include "twinwake/sight/sight.hpp"

#include <cmath>

namespace twinwake::sight {
namespace {

constexpr double fastest = 1'500; ///< A second. Few ships go faster.
constexpr double halfNearAt = 1'500;

double lengthOf(const sim::Vector& vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}

template <class Item>
const Item* firstOf(const std::vector<Item>& items, auto test) {
    const auto found = std::ranges::find_if(items, test);
    return found != items.end() ? &*found : nullptr;
}

const sim::Vector* positionOf(const auto* thing) {
    return thing != nullptr ? &thing->position : nullptr;
}

/// Gives `Take` each feature's name, in two parts, and its value. What is absent is all zeros.
template <class Take>
class FeatureList {
public:
    explicit FeatureList(Take take) : take_{take} {}

    void add(const sim::Sight& sight) {
        addDials(sight);
        const auto isEnemy = [](const sim::Contact& ship) { return ship.enemy; };
        const sim::Contact* enemy = firstOf(sight.ships, isEnemy);
        addEnemy(enemy, sight.own.range);
        place("second_enemy", positionOf(firstOf(sight.ships, [&](const sim::Contact& ship) {
                  return ship.enemy && &ship != enemy;
              })));
        place("ally", positionOf(firstOf(sight.ships, [](const sim::Contact& ship) {
                  return ship.seat != 0 && !ship.enemy;
              })));
        place("missile", positionOf(firstOf(sight.ships, [](const sim::Contact& ship) {
                  return ship.afterYou && ship.kind == "missile";
              })));
        place("obstacle", positionOf(firstOf(sight.ships, [](const sim::Contact& ship) {
                  return ship.seat == 0 && (ship.kind == "rock" || ship.kind == "station");
              })));
        place("goal", sight.goal ? &*sight.goal : nullptr);
        place("centre", &sight.centre);
        number("edge", "", sight.boundary ? lengthOf(sight.centre) / *sight.boundary : 0);
        addWake(sight.wakes);
    }

private:
    void number(std::string_view name, std::string_view part, double value) {
        take_(name, part, static_cast<float>(std::clamp(value, -1.0, 1.0)));
    }
    void flag(std::string_view name, std::string_view part, bool on) {
        number(name, part, on ? 1 : 0);
    }

    void vector(std::string_view name, const sim::Vector& value, double scale) {
        number(name, "_x", value.x * scale);
        number(name, "_y", value.y * scale);
        number(name, "_z", value.z * scale);
    }

    /// Its direction, and a nearness that falls from 1 with distance.
    void place(std::string_view name, const sim::Vector* where) {
        const double distance = where != nullptr ? lengthOf(*where) : 0;
        vector(name, where != nullptr ? *where : sim::Vector{}, 1 / std::max(distance, 1.0));
        number(name, "_near", where != nullptr ? halfNearAt / (halfNearAt + distance) : 0);
    }

    void addDials(const sim::Sight& sight) {
        const sim::Dials& own = sight.own;
        flag("flying", "", own.flying);
        flag("weapons_free", "", sight.weaponsFree);
        number("speed", "", own.speed / 2);
        vector("velocity", own.velocity, 1 / fastest);
        number("front_shield", "", own.frontShield);
        number("aft_shield", "", own.aftShield);
        number("energy", "", own.energy);
        number("heat", "", own.heat);
        number("charge", "", own.charge);
        number("missiles", "", own.missiles / double{flight::maxMissiles});
        flag("locked", "", own.locked);
        flag("riding", "", own.riding);
        flag("boosting", "", own.boosting);
        flag("drifting", "", own.drifting);
    }

    void addEnemy(const sim::Contact* enemy, double range) {
        static const sim::Contact nobody;
        const sim::Contact& ship = enemy != nullptr ? *enemy : nobody;
        const sim::Vector& lead = ship.lead;
        const double distance = std::max(lengthOf(lead), 1.0);
        place("enemy", positionOf(enemy));
        vector("enemy_velocity", ship.velocity, 1 / fastest);
        vector("enemy_nose", ship.nose, 1);
        flag("enemy", "_riding_you", ship.afterYou);
        vector("lead", lead, 1 / distance);
        // A hull is a few hundredths of a radian wide, which is lost in the direction alone.
        constexpr double magnified = 8;
        number("aim", "_x", magnified * lead.x / distance);
        number("aim", "_y", magnified * lead.y / distance);
        const double miss = std::sqrt(lead.x * lead.x + lead.y * lead.y);
        flag("on_target", "",
             lead.z > 0 && miss < 2 * ship.radius && (range == 0 || distance < range));
    }

    void addWake(const std::vector<sim::Wake>& wakes) {
        const auto nearest = std::ranges::min_element(
            wakes, {}, [](const sim::Wake& wake) { return lengthOf(wake.position); });
        const sim::Wake* wake = nearest != wakes.end() ? &*nearest : nullptr;
        place("wake", positionOf(wake));
        vector("wake_along", wake != nullptr ? wake->along : sim::Vector{}, 1);
        flag("wake", "_burning", wake != nullptr && wake->burning);
    }

    Take take_;
};

} // namespace

void writeFeatures(const sim::Sight& sight, std::span<float, featureCount> features) {
    auto next = features.begin();
    FeatureList{[&next](auto /*name*/, auto /*part*/, float value) { *next++ = value; }}.add(sight);
}

std::vector<std::string> featureNames() {
    std::vector<std::string> all;
    FeatureList{[&all](std::string_view name, std::string_view part, float /*value*/) {
        all.push_back(std::string{name}.append(part));
    }}.add({});
    return all;
}

} // namespace twinwake::sight
