#include "twinwake/base/nearest_name.hpp"
#include "twinwake/sight/sight.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinwake::sight {
namespace {

using Json = nlohmann::ordered_json;

/// Further digits would only be noise, and double the line.
double rounded(double value) {
    return std::round(value * 10'000) / 10'000 + 0.0;
}

Json jsonOf(double value) {
    return rounded(value);
}

Json jsonOf(const sim::Vector& vector) {
    return {rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

Json jsonOf(const sim::Contact& ship) {
    return {{"id", ship.id},
            {"hull", ship.hull},
            {"kind", ship.kind},
            {"seat", ship.seat},
            {"enemy", ship.enemy},
            {"position", jsonOf(ship.position)},
            {"velocity", jsonOf(ship.velocity)},
            {"nose", jsonOf(ship.nose)},
            {"lead", jsonOf(ship.lead)},
            {"radius", rounded(ship.radius)},
            {"condition", rounded(ship.condition)},
            {"after_you", ship.afterYou}};
}

Json jsonOf(const sim::Shot& shot) {
    return {{"position", jsonOf(shot.position)},
            {"velocity", jsonOf(shot.velocity)},
            {"mine", shot.mine}};
}

Json jsonOf(const sim::Wake& wake) {
    return {{"seat", wake.seat},
            {"position", jsonOf(wake.position)},
            {"along", jsonOf(wake.along)},
            {"burning", wake.burning}};
}

Json jsonOf(const sim::Mark& mark) {
    return {{"kind", mark.kind},
            {"position", jsonOf(mark.position)},
            {"facing", jsonOf(mark.facing)},
            {"reach", rounded(mark.reach)},
            {"holder", mark.holder},
            {"progress", rounded(mark.progress)}};
}

Json jsonOf(const sim::Dials& own) {
    return {{"hull", own.hull},
            {"weapon", own.weapon},
            {"flying", own.flying},
            {"velocity", jsonOf(own.velocity)},
            {"speed", rounded(own.speed)},
            {"front_shield", rounded(own.frontShield)},
            {"aft_shield", rounded(own.aftShield)},
            {"energy", rounded(own.energy)},
            {"heat", rounded(own.heat)},
            {"charge", rounded(own.charge)},
            {"missiles", own.missiles},
            {"locked", own.locked},
            {"riding", own.riding},
            {"boosting", own.boosting},
            {"drifting", own.drifting},
            {"range", rounded(own.range)}};
}

template <class Value>
Json jsonOrNull(const std::optional<Value>& value) {
    return value ? jsonOf(*value) : Json{};
}

Json listOf(const auto& items) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(jsonOf(item));
    return list;
}

struct Key {
    std::string_view name;
    std::variant<double sim::Controls::*, bool sim::Controls::*, int sim::Controls::*> member;
};

constexpr auto keysOfControls = std::to_array<Key>({
    {"roll", &sim::Controls::roll},
    {"pitch", &sim::Controls::pitch},
    {"yaw", &sim::Controls::yaw},
    {"throttle", &sim::Controls::throttle},
    {"fire", &sim::Controls::fire},
    {"boost", &sim::Controls::boost},
    {"drift", &sim::Controls::drift},
    {"burn", &sim::Controls::burn},
    {"missile", &sim::Controls::missile},
    {"jammer", &sim::Controls::jammer},
    {"rear_view", &sim::Controls::rearView},
    {"simple_steering", &sim::Controls::simpleSteering},
    {"offer", &sim::Controls::offer},
});

const Key& keyCalled(const std::string& name) {
    std::vector<std::string_view> known;
    for (const Key& key : keysOfControls) {
        if (sameName(key.name, name)) return key;
        known.push_back(key.name);
    }
    throw std::invalid_argument{"has a key that is no control: " + notOneOf(name, known)};
}

} // namespace

std::string lineOf(const sim::Sight& sight) {
    std::array<float, featureCount> features{};
    writeFeatures(sight, features);
    const Json line{{"version", sim::sightVersion},
                    {"tick", sight.tick},
                    {"mode", sight.mode},
                    {"seat", sight.seat},
                    {"team", sight.team},
                    {"weapons_free", sight.weaponsFree},
                    {"seconds_left", jsonOrNull(sight.secondsLeft)},
                    {"scores", sight.scores},
                    {"orders", sight.orders},
                    {"goal", jsonOrNull(sight.goal)},
                    {"centre", jsonOf(sight.centre)},
                    {"boundary", jsonOrNull(sight.boundary)},
                    {"own", jsonOf(sight.own)},
                    {"ships", listOf(sight.ships)},
                    {"shots", listOf(sight.shots)},
                    {"wakes", listOf(sight.wakes)},
                    {"marks", listOf(sight.marks)},
                    {"offers", sight.offers},
                    {"features", listOf(features)}};
    return line.dump();
}

sim::Controls controlsInLine(std::string_view line) {
    const Json answer = Json::parse(line, nullptr, false);
    if (!answer.is_object()) throw std::invalid_argument{"is not a JSON object"};
    sim::Controls controls;
    for (const auto& entry : answer.items()) {
        const Json& value = entry.value();
        const Key& key = keyCalled(entry.key());
        if (!value.is_number() && !value.is_boolean())
            throw std::invalid_argument{"has a \"" + std::string{key.name} +
                                        "\" that is not a number, true or false"};
        const double number =
            value.is_boolean() ? (value.get<bool>() ? 1 : 0) : value.get<double>();
        std::visit(
            [&]<class Control>(Control sim::Controls::*member) {
                if constexpr (std::is_same_v<Control, bool>)
                    controls.*member = number > 0;
                else
                    controls.*member = static_cast<Control>(std::clamp(number, -9.0, 9.0));
            },
            key.member);
    }
    return controls;
}

} // namespace twinwake::sight
