#include "twinwake/galaxy/system.hpp"

#include "twinwake/base/text.hpp"

#include <bit>
#include <cassert>
#include <vector>

namespace twinwake::galaxy {
namespace {

constexpr int highByte(std::uint16_t word) {
    return word >> 8;
}

constexpr int lowByte(std::uint16_t word) {
    return word & 0xFF;
}

std::string nameFrom(Seed seed) {
    constexpr auto syllables =
        names("", "le", "xe", "ge", "za", "ce", "bi", "so", "us", "es", "ar", "ma", "in", "di",
              "re", "a", "er", "at", "en", "be", "ra", "la", "ve", "ti", "ed", "or", "qu", "an",
              "te", "is", "ri", "on");
    std::string name;
    for (int parts = (seed.a & 0x40) != 0 ? 4 : 3; parts > 0; --parts) {
        name += syllables[highByte(seed.c) % 32];
        seed = seed.twisted();
    }
    return capitalised(name);
}

System systemFrom(SystemId id, Seed seed) {
    const ChartPoint position{highByte(seed.b), highByte(seed.a)};
    const int government = lowByte(seed.b) / 8 % 8;
    const int economy = position.y % 8 | (government <= 1 ? 2 : 0); // The lawless are never rich.
    const int tech = 7 - economy + position.x % 4 + (government + 1) / 2;
    const int population = 4 * tech + economy + government + 1;
    return {.id = id,
            .seed = seed,
            .name = nameFrom(seed),
            .position = position,
            .economy = static_cast<Economy>(economy),
            .government = static_cast<Government>(government),
            .techLevel = tech + 1,
            .population = population,
            .productivity = 8 * (10 - economy) * (government + 4) * population,
            .radiusKm = 256 * (highByte(seed.c) % 16 + 11) + position.x};
}

std::vector<System> everySystem() {
    std::vector<System> systems;
    for (int galaxy = 1; galaxy <= galaxyCount; ++galaxy) {
        Seed seed = seedOfGalaxy(galaxy);
        for (int index = 0; index < systemsPerGalaxy; ++index) {
            systems.push_back(systemFrom({galaxy, index}, seed));
            seed = seed.twisted().twisted().twisted().twisted();
        }
    }
    return systems;
}

} // namespace

Seed seedOfGalaxy(int galaxy) {
    const auto rotated = [galaxy](std::uint16_t word) {
        const auto turn = [&](int byte) {
            return std::rotl(static_cast<std::uint8_t>(byte), galaxy - 1);
        };
        return static_cast<std::uint16_t>(turn(highByte(word)) << 8 | turn(lowByte(word)));
    };
    return {rotated(0x5A4A), rotated(0x0248), rotated(0xB753)};
}

std::span<const System> systemsOf(int galaxy) {
    assert(galaxy >= 1 && galaxy <= galaxyCount);
    static const std::vector<System> systems = everySystem();
    const int first = (galaxy - 1) * systemsPerGalaxy;
    return std::span{systems}.subspan(first, systemsPerGalaxy);
}

const System& systemAt(SystemId id) {
    assert(id.index >= 0 && id.index < systemsPerGalaxy);
    return systemsOf(id.galaxy)[id.index];
}

std::string inhabitantsOf(const System& system) {
    constexpr auto sizes = names("Large ", "Fierce ", "Small ", "", "", "", "", "");
    constexpr auto colours =
        names("Green ", "Red ", "Yellow ", "Blue ", "Black ", "Harmless ", "", "");
    constexpr auto looks =
        names("Slimy ", "Bug-Eyed ", "Horned ", "Bony ", "Fat ", "Furry ", "", "");
    constexpr auto kinds = names("Rodents", "Frogs", "Lizards", "Lobsters", "Birds", "Humanoids",
                                 "Felines", "Insects");

    if (lowByte(system.seed.c) < 0x80) return "Human Colonials";
    const int traits = highByte(system.seed.c);
    const int look = (system.position.x ^ system.position.y) % 8;
    return std::string{sizes[traits / 4 % 8]}
        .append(colours[traits / 32])
        .append(looks[look])
        .append(kinds[(look + traits % 4) % 8]);
}

} // namespace twinwake::galaxy
