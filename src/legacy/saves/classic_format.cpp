#include "saves/classic_format.hpp"

#include "old_ids.hpp"
#include "twinwake/files/files.hpp"

#include <fmt/format.h>

namespace twinwake::legacy {
namespace {

/// Where each field starts.
namespace at {
constexpr int mission = 0, x = 1, y = 2, seed = 3, cash = 9, fuel = 13, history = 14, galaxy = 15;
constexpr int lasers = 16, hold = 22, cargo = 23, ecm = 40, scoops = 41, bomb = 42;
constexpr int energyUnit = 43, dockingComputer = 44, hyperdrive = 45, pod = 46, missiles = 51;
constexpr int offences = 52, stock = 53, fluctuation = 70, kills = 71, saveCount = 73;
constexpr int secondChecksum = 74, checksum = 75;
} // namespace at

constexpr std::size_t dataLength = 76;
constexpr std::size_t fileLength = 256;
using Block = std::array<std::uint8_t, dataLength>;

/// None, and then each Laser.
constexpr std::array<int, 5> laserCodes{0x00, 0x0F, 0x8F, 0x97, 0x32};
constexpr std::array<int, 2> holdCodes{22, 37};
constexpr int secondChecksumKey = 0xA9;

constexpr std::array<int, countOf<Stage>> missionCodes(Classic kind) {
    if (kind == Classic::Bbc) return {0, 1, 3, 2, 6, 10, 14};
    return {0, 1, 2, 3, 4, 5, 6};
}

int checksumOf(const Block& block) {
    int value = at::saveCount;
    int carry = 0;
    for (int i = at::saveCount; i > 0; --i) {
        const int sum = value + block[i - 1] + carry;
        carry = sum / 256;
        value = (sum % 256) ^ block[i];
    }
    return value;
}

std::array<std::uint8_t, 6> seedBytes(const galaxy::Chart& chart, int galaxyNumber) {
    const std::uint64_t seed = chart[{galaxyNumber, 0}].seed;
    const auto byteAt = [seed](int bit) { return static_cast<std::uint8_t>(seed >> bit); };
    return {byteAt(32), byteAt(40), byteAt(16), byteAt(24), byteAt(0), byteAt(8)};
}

/// The checksum is so weak that every field is checked as well.
struct BlockReader {
    const Block& block;
    const game::Content& content;
    const std::filesystem::path& origin;
    std::string_view damage;

    [[nodiscard]] FileError error(int offset, std::string_view field, std::string cause) const {
        if (!damage.empty()) cause += fmt::format(" ({})", damage);
        return {origin, fmt::format("byte {}, {}", offset, field), cause};
    }

    [[nodiscard]] int upTo(int most, int offset, std::string_view field) const {
        if (block[offset] <= most) return block[offset];
        throw error(offset, field, fmt::format("{} is more than {}", block[offset], most));
    }

    /// Which of the codes it is.
    [[nodiscard]] int oneOf(std::span<const int> codes, int offset, std::string_view field) const {
        const auto found = std::ranges::find(codes, block[offset]);
        if (found != codes.end()) return static_cast<int>(found - codes.begin());
        throw error(offset, field, fmt::format("{} has no meaning there", block[offset]));
    }
};

galaxy::SystemId placeIn(const BlockReader& in) {
    const int number = in.upTo(in.content.chart.galaxyCount - 1, at::galaxy, "galaxy") + 1;
    if (!std::ranges::equal(seedBytes(in.content.chart, number),
                            std::span{in.block}.subspan(at::seed, 6)))
        throw in.error(at::seed, "galaxy seed", fmt::format("not that of galaxy {}", number));
    return galaxy::nearestTo(in.content.chart, number, {in.block[at::x], in.block[at::y]});
}

void readShip(const BlockReader& in, OldCommander& commander) {
    for (const flight::View mount : every<flight::View>) {
        const int code = in.oneOf(laserCodes, at::lasers + static_cast<int>(mount), "laser");
        commander.lasers[mount] =
            code == 0 ? std::nullopt : std::optional{static_cast<Laser>(code - 1)};
    }
    commander.missiles = in.upTo(mostOldMissiles, at::missiles, "missiles");
    commander.energyUnit = static_cast<EnergyUnit>(in.upTo(2, at::energyUnit, "energy unit"));
    commander.kit[Kit::LargeBay] = in.oneOf(holdCodes, at::hold, "hold size") == 1;
    // The original takes anything but zero to mean fitted, and commander editors rely on that.
    commander.kit[Kit::Ecm] = in.block[at::ecm] != 0;
    commander.kit[Kit::Scoops] = in.block[at::scoops] != 0;
    commander.kit[Kit::Bomb] = in.block[at::bomb] != 0;
    commander.kit[Kit::DockingComputer] = in.block[at::dockingComputer] != 0;
    commander.kit[Kit::Hyperdrive] = in.block[at::hyperdrive] != 0;
    commander.kit[Kit::Pod] = in.block[at::pod] != 0;
}

void readGoods(const BlockReader& in, OldCommander& commander) {
    commander.fluctuation = in.block[at::fluctuation];
    for (int i = 0; i < std::ssize(oldGoods); ++i) {
        const int held = in.block[at::cargo + i];
        // What was paid is not recorded, so profit is counted from the usual price.
        const auto usual =
            in.content.chart.meanPrices[rowOf(in.content.galaxy.goods, oldGoods[i].id)];
        commander.goods[i] = {held, usual.raw * held,
                              in.upTo(mostOldStock, at::stock + i, "stock")};
    }
    if (const auto cause = commander.overload()) throw in.error(at::cargo, "cargo", *cause);
}

OldCommander commanderIn(const BlockReader& in, Classic kind) {
    OldCommander commander;
    commander.stage = static_cast<Stage>(in.oneOf(missionCodes(kind), at::mission, "mission"));
    commander.system = placeIn(in);
    for (int i = 0; i < 4; ++i)
        commander.cash = commander.cash * 256 + in.block[at::cash + i];
    commander.fuel = in.upTo(mostOldFuel, at::fuel, "fuel");
    commander.offences = in.block[at::offences];
    commander.kills = in.block[at::kills] + 256 * in.block[at::kills + 1];
    readShip(in, commander);
    readGoods(in, commander);
    return commander;
}

} // namespace

ClassicFile fromClassic(std::string_view bytes, Classic kind, const game::Content& content,
                        const std::filesystem::path& origin) {
    if (bytes.size() < (kind == Classic::Bbc ? dataLength : fileLength))
        throw FileError{origin, fmt::format("too short: {} bytes, where a commander file has {}",
                                            bytes.size(), fileLength)};
    Block block{};
    std::ranges::transform(bytes.substr(0, dataLength), block.begin(),
                           [](char byte) { return static_cast<std::uint8_t>(byte); });

    ClassicFile file;
    const int checksum = checksumOf(block);
    file.checksumOk = block[at::checksum] == checksum;
    // The BBC versions load a file whose second checksum is wrong, and such files are about.
    const bool secondOk =
        kind == Classic::Bbc || block[at::secondChecksum] == (checksum ^ secondChecksumKey);
    if (!file.checksumOk || !secondOk)
        file.damage = fmt::format("the checksum at byte {} is wrong, so this is damaged or is not "
                                  "a commander file",
                                  file.checksumOk ? at::secondChecksum : at::checksum);
    file.commander = commanderIn({block, content, origin, file.damage}, kind);
    return file;
}

std::string toClassic(const OldCommander& commander, Classic kind, const galaxy::Chart& chart) {
    Block block{};
    const auto put = [&](int offset, std::int64_t value) {
        block[offset] = static_cast<std::uint8_t>(value);
    };
    const auto putFitted = [&](int offset, bool fitted) { put(offset, fitted ? 0xFF : 0); };

    put(at::mission, missionCodes(kind)[static_cast<int>(commander.stage)]);
    put(at::x, chart[commander.system].position.x);
    put(at::y, chart[commander.system].position.y);
    std::ranges::copy(seedBytes(chart, commander.system.galaxy), &block[at::seed]);
    for (int i = 0; i < 4; ++i)
        put(at::cash + i, std::min(commander.cash, mostClassicCash) >> (24 - 8 * i));
    put(at::fuel, commander.fuel);
    put(at::history, 4); // The 6502 Second Processor version's mark.
    put(at::galaxy, commander.system.galaxy - 1);
    for (const flight::View mount : every<flight::View>)
        if (const auto laser = commander.lasers[mount])
            put(at::lasers + static_cast<int>(mount), laserCodes[static_cast<int>(*laser) + 1]);
    put(at::hold, holdCodes[commander.kit[Kit::LargeBay] ? 1 : 0]);
    for (int i = 0; i < std::ssize(oldGoods); ++i) {
        put(at::cargo + i, commander.goods[i].held);
        put(at::stock + i, commander.goods[i].stock);
    }
    putFitted(at::ecm, commander.kit[Kit::Ecm]);
    putFitted(at::scoops, commander.kit[Kit::Scoops]);
    put(at::bomb,
        commander.kit[Kit::Bomb] ? 0x7F : 0); // The top bit would mean that it is going off.
    put(at::energyUnit, static_cast<int>(commander.energyUnit));
    putFitted(at::dockingComputer, commander.kit[Kit::DockingComputer]);
    putFitted(at::hyperdrive, commander.kit[Kit::Hyperdrive]);
    putFitted(at::pod, commander.kit[Kit::Pod]);
    put(at::missiles, commander.missiles);
    put(at::offences, commander.offences);
    put(at::fluctuation, commander.fluctuation);
    const int kills = std::min(commander.kills, mostClassicKills);
    put(at::kills, kills);
    put(at::kills + 1, kills >> 8);
    put(at::saveCount, kind == Classic::Bbc ? 0x40 : 0x20);
    put(at::checksum, checksumOf(block));
    put(at::secondChecksum, block[at::checksum] ^ secondChecksumKey);

    std::string bytes{block.begin(), block.end()};
    bytes.resize(fileLength);
    return bytes;
}

} // namespace twinwake::legacy
