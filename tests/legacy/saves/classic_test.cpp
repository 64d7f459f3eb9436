#include "saves/formats.hpp"
#include "support/files.hpp"
#include "twinwake/math/random.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace twinwake::storage {
namespace {

std::string fromHex(const std::string& hex) {
    std::istringstream in{hex};
    std::string bytes;
    for (int byte{}; in >> std::hex >> byte;)
        bytes += static_cast<char>(byte);
    bytes.resize(256);
    return bytes;
}

const std::string jamesonBytes = fromHex("00 14 AD 4A 5A 48 02 53 B7 00 00 03 E8 46 00 00 "
                                         "0F 00 00 00 00 00 16 00 00 00 00 00 00 00 00 00 "
                                         "00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 "
                                         "00 00 00 03 00 10 0F 11 00 03 1C 0E 00 00 0A 00 "
                                         "11 3A 07 09 08 00 00 00 00 80 AA 03");

const std::string hunterBytes = fromHex("01 0B AE 4A 5A 48 02 53 B7 00 01 E2 40 22 04 00 "
                                        "8F 0F 00 32 00 00 25 05 00 00 02 00 00 03 0A 00 "
                                        "00 04 00 00 78 00 C7 01 FF FF 00 01 00 00 FF 00 "
                                        "00 00 00 02 0E 12 10 18 1C 25 06 00 00 08 27 00 "
                                        "2E 3B 0C 1F 0C 00 5C 2C 01 40 8D 24");

std::string withByte(std::string bytes, std::size_t offset, int value) {
    bytes[offset] = static_cast<char>(value);
    return bytes;
}

CommanderFile bbc(std::string_view bytes) {
    return fromClassic(bytes, Classic::Bbc, "E.TEST");
}

} // namespace

TEST_CASE("the original's new commander is ours, and is saved as the original saves it") {
    CHECK(bbc(jamesonBytes).commander == game::Commander{});
    CHECK(bbc(jamesonBytes).checksumOk);
    CHECK(toClassic({}, Classic::Bbc) ==
          withByte(jamesonBytes, 14, 4).replace(73, 3, "\x40\xE7\x4E"));
}

TEST_CASE("a commander in mid-career is read field by field and written back to the byte") {
    using flight::Laser;
    const game::Commander hunter = bbc(hunterBytes).commander;
    CHECK(systemAt(hunter.system).name == "Diso");
    CHECK(hunter.mission == game::Mission::Hunting);
    CHECK(hunter.cash.raw == 123'456);
    CHECK(hunter.fuel.raw == 34);
    CHECK(hunter.kills == 300);
    CHECK(hunter.offences == 14);
    CHECK(hunter.ship == flight::Loadout{.lasers = {{Laser::Beam, Laser::Pulse, {}, Laser::Mining}},
                                         .energyUnit = flight::EnergyUnit::Extra,
                                         .missiles = 2,
                                         .ecm = true,
                                         .scoops = true});
    CHECK((hunter.largeCargoBay && hunter.escapePod && !hunter.dockingComputer));
    CHECK(hunter.cargo == galaxy::Cargo{{5, 0, 0, 2, 0, 0, 3, 10, 0, 0, 4, 0, 0, 120, 0, 199, 1}});
    CHECK(hunter.market == marketOnArrival(systemAt(hunter.system).economy, 0x5C));
    CHECK(toClassic(hunter, Classic::Bbc) == hunterBytes);
    CHECK(toClassic(hunter, Classic::NewKind) ==
          std::string{hunterBytes}.replace(73, 3, "\x20\x63\xCA"));
}

TEST_CASE("the extension says how missions are numbered, and the file names the commander") {
    const test::ScratchFolder folder;
    const game::Commander summoned{.mission = game::Mission::Summoned};
    writeCommanderFile(folder.path() / "max-old.NKC", summoned);
    writeCommanderFile(folder.path() / "E.MAX", summoned);
    CHECK(readFile(folder.path() / "max-old.NKC", kilobyte)[0] == 4);
    CHECK(readFile(folder.path() / "E.MAX", kilobyte)[0] == 6);
    for (const char* name : {"max-old.NKC", "E.MAX"})
        CHECK(readCommanderFile(folder.path() / name) ==
              game::Commander{.name = "MAX", .mission = game::Mission::Summoned});
}

TEST_CASE("a wrong second checksum is forgiven only in a BBC file, and a wrong first one never") {
    const test::ScratchFolder folder;
    const std::string second = withByte(jamesonBytes, 74, 0);
    CHECK(readCommanderFile(folder.write("E.A", second)).cash.raw == 1000);
    CHECK_THROWS_WITH((void)readCommanderFile(folder.write("a.nkc", second)),
                      doctest::Contains{"checksum at byte 74"});
    const auto first = folder.write("E.B", withByte(jamesonBytes, 12, 0));
    CHECK_FALSE(inspectCommanderFile(first).checksumOk);
    CHECK_THROWS_WITH((void)readCommanderFile(first), doctest::Contains{"checksum at byte 75"});
}

TEST_CASE("a field out of range is named") {
    const auto refuses = [](std::size_t offset, int value, const char* words) {
        CHECK_THROWS_WITH((void)bbc(withByte(jamesonBytes, offset, value)),
                          doctest::Contains{words});
    };
    refuses(0, 0x80, "E.TEST: byte 0, mission");
    refuses(13, 71, "byte 13, fuel: 71 is more than 70");
    refuses(15, 8, "byte 15, galaxy");
    refuses(15, 1, "not that of galaxy 2");
    refuses(17, 1, "byte 17, laser");
    refuses(23, 21, "21 t will not fit");
    refuses(51, 5, "byte 51, missiles");
    CHECK_THROWS_WITH((void)bbc(jamesonBytes.substr(0, 75)), doctest::Contains{"too short"});
    CHECK(bbc(jamesonBytes.substr(0, 76)).checksumOk);
}

TEST_CASE("what a classic file cannot hold is capped, and said") {
    const test::ScratchFolder folder;
    const auto file = folder.path() / "E.RICH";
    const game::Commander rich{.system = {4, 221}, .cash = {5'000'000'000}, .kills = 70'000};
    CHECK(writeCommanderFile(file, rich).size() == 3);
    CHECK(readCommanderFile(file).cash.raw == 0xFFFF'FFFF);
    CHECK(readCommanderFile(file).kills == 65'535);
}

TEST_CASE("a mangled classic file is refused, or gives a commander that can be saved") {
    Random random = Random::stream(3);
    int accepted = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const int offset = random.below(76);
        std::optional<game::Commander> read;
        try {
            read = bbc(withByte(hunterBytes, offset, random.below(256))).commander;
        } catch (const FileError&) {
            continue;
        }
        CHECK(fromJson(toJson(*read, "a"), "a") == *read);
        ++accepted;
    }
    CHECK(accepted > 50);
}

} // namespace twinwake::storage
