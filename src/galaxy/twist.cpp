#include "twist.hpp"

#include "twinwake/base/text.hpp"
#include "twinwake/math/trig.hpp"

#include <bit>
#include <cstdlib>

namespace twinwake::galaxy {
namespace {

struct ThreeWords {
    std::uint16_t a{}, b{}, c{};

    [[nodiscard]] ThreeWords twisted() const {
        return {b, c, static_cast<std::uint16_t>(a + b + c)};
    }
    [[nodiscard]] std::uint64_t bits() const {
        return std::uint64_t{a} << 32 | std::uint64_t{b} << 16 | c;
    }
};

constexpr int highByte(std::uint16_t word) {
    return word >> 8;
}

constexpr int lowByte(std::uint16_t word) {
    return word & 0xFF;
}

/// Each galaxy's words are those of the one before it, with every byte rotated by a bit.
ThreeWords firstWordsOf(std::uint64_t seed, int galaxy) {
    const auto byteAt = [=](int bit) {
        return std::rotl(static_cast<std::uint8_t>(seed >> bit), galaxy - 1);
    };
    const auto wordAt = [&](int bit) {
        return static_cast<std::uint16_t>(byteAt(bit + 8) << 8 | byteAt(bit));
    };
    return {wordAt(32), wordAt(16), wordAt(0)};
}

std::string twistedName(const ChartPlan& plan, ThreeWords words) {
    std::string name;
    for (int left = plan.nameLengths[(words.a & 0x40) != 0 ? 1 : 0]; left > 0; --left) {
        name += plan.syllables[highByte(words.c) % std::ssize(plan.syllables)];
        words = words.twisted();
    }
    return capitalised(lowerCase(name.empty() ? std::ranges::max(plan.syllables) : name));
}

System twistedSystem(const Rules& rules, const ChartPlan& plan, ThreeWords words) {
    System system{.seed = words.bits(),
                  .name = twistedName(plan, words),
                  .position = {highByte(words.b), highByte(words.a)}};
    system.government = plan.governments[lowByte(words.b) / 8 % std::ssize(plan.governments)];
    const Government& government = rules.governments[system.government];
    system.economy = economyUnder(rules, plan, system.government,
                                  plan.economies[system.position.y % std::ssize(plan.economies)]);
    const Economy& economy = rules.economies[system.economy];

    system.techLevel = economy.tech + government.tech + system.position.x % 4;
    system.population = 4 * (system.techLevel - 1) + economy.people + government.people + 1;
    system.productivity = economy.output * government.output * system.population;
    system.radiusKm = 256 * (highByte(words.c) % 16 + 11) + system.position.x;
    system.ringed = ((system.techLevel - 1) & 2) != 0;
    return system;
}

} // namespace

std::vector<System> twistedGalaxy(const Rules& rules, const ChartPlan& plan, std::uint64_t seed,
                                  int galaxy) {
    std::vector<System> systems;
    ThreeWords words = firstWordsOf(seed, galaxy);
    while (std::ssize(systems) < plan.systemsPerGalaxy) {
        systems.push_back(twistedSystem(rules, plan, words));
        words = words.twisted().twisted().twisted().twisted();
    }
    return systems;
}

Leagues roughDistance(ChartPoint from, ChartPoint to) {
    const std::int64_t dx = std::abs(from.x - to.x);
    const std::int64_t dy = std::abs(from.y - to.y) / 2;
    return Leagues::fromRaw(squareRoot(dx * dx + dy * dy)) * twistStep.x;
}

} // namespace twinwake::galaxy
