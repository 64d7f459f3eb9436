#include "old_content.hpp"
#include "programs.hpp"
#include "saves/classic_format.hpp"
#include "saves/conversion.hpp"
#include "saves/version_1.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/commander_file.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace twinwake::legacy {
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

ClassicFile bbc(std::string_view bytes) {
    return fromClassic(bytes, Classic::Bbc, test::oldContent(), "E.TEST");
}

std::string classicBytes(const OldCommander& commander, Classic kind) {
    return toClassic(commander, kind, test::oldContent().chart);
}

} // namespace

TEST_CASE("the original's new commander is elite-sim's, and is saved as the original saves it") {
    const game::Content& content = test::oldContent();
    const game::Commander fresh = newCommander(content);
    OldCommander jameson = bbc(jamesonBytes).commander;
    jameson.name = "Jameson";
    CHECK(commanderFrom(jameson, content) == fresh);
    CHECK(bbc(jamesonBytes).checksumOk);
    CHECK(classicBytes(jameson, Classic::Bbc) ==
          withByte(jamesonBytes, 14, 4).replace(73, 3, "\x40\xE7\x4E"));
}

TEST_CASE("a commander in mid-career is read field by field and written back to the byte") {
    const OldCommander hunter = bbc(hunterBytes).commander;
    CHECK(test::oldContent().chart[hunter.system].name == "Diso");
    CHECK(hunter.stage == Stage::Hunting);
    CHECK(hunter.cash == 123'456);
    CHECK(hunter.fuel == 34);
    CHECK(hunter.kills == 300);
    CHECK(hunter.offences == 14);
    CHECK(hunter.lasers == decltype(hunter.lasers){{Laser::Beam, Laser::Pulse, {}, Laser::Mining}});
    CHECK(hunter.energyUnit == EnergyUnit::Extra);
    CHECK(hunter.missiles == 2);
    CHECK(hunter.kit == Table<Kit, bool>{{true, true, false, true, true, false, false}});
    CHECK(std::ranges::equal(hunter.goods,
                             std::array{5, 0, 0, 2, 0, 0, 3, 10, 0, 0, 4, 0, 0, 120, 0, 199, 1}, {},
                             &Lot::held));
    CHECK(hunter.fluctuation == 0x5C);
    CHECK(classicBytes(hunter, Classic::Bbc) == hunterBytes);
    CHECK(classicBytes(hunter, Classic::NewKind) ==
          std::string{hunterBytes}.replace(73, 3, "\x20\x63\xCA"));
}

TEST_CASE("the extension says how missions are numbered, and the file names the commander") {
    const test::Today today;
    const test::ScratchFolder& folder = today.folder;
    const auto summoned =
        readCommanderFile(today.library, test::released("frozen/saves/summoned.json"));
    writeCommanderFile(today.library, folder.path() / "max-old.NKC", summoned);
    writeCommanderFile(today.library, folder.path() / "E.MAX", summoned);
    CHECK(readFile(folder.path() / "max-old.NKC", kilobyte)[0] == 4);
    CHECK(readFile(folder.path() / "E.MAX", kilobyte)[0] == 6);
    for (const char* name : {"max-old.NKC", "E.MAX"}) {
        const auto read = readCommanderFile(today.library, folder.path() / name);
        CHECK(read.commander.name == "MAX");
        CHECK(stageReached(read.commander, *read.content) == Stage::Summoned);
    }
}

TEST_CASE("a wrong second checksum is forgiven only in a BBC file, and a wrong first one never") {
    const test::Today today;
    const test::ScratchFolder& folder = today.folder;
    const std::string second = withByte(jamesonBytes, 74, 0);
    CHECK(readCommanderFile(today.library, folder.write("E.A", second)).commander.cash.raw == 1000);
    CHECK_THROWS_WITH((void)readCommanderFile(today.library, folder.write("a.nkc", second)),
                      doctest::Contains{"checksum at byte 74"});
    const auto first = folder.write("E.B", withByte(jamesonBytes, 12, 0));
    CHECK_FALSE(inspectCommanderFile(today.library, first).checksumOk);
    CHECK_THROWS_WITH((void)readCommanderFile(today.library, first),
                      doctest::Contains{"checksum at byte 75"});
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
    const test::Today today;
    const test::ScratchFolder& folder = today.folder;
    const auto file = folder.path() / "E.RICH";
    storage::SavedCareer rich{test::shared(test::oldContent()), newCommander(test::oldContent())};
    rich.commander.system = {4, 221};
    rich.commander.cash = {5'000'000'000};
    rich.commander.kills = 70'000;
    CHECK(writeCommanderFile(today.library, file, rich).size() == 3);
    CHECK(readCommanderFile(today.library, file).commander.cash.raw == 0xFFFF'FFFF);
    CHECK(readCommanderFile(today.library, file).commander.kills == 65'535);
}

TEST_CASE("a mangled classic file is refused, or gives a commander that can be saved") {
    Random random = Random::stream(3);
    int accepted = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const int offset = random.below(76);
        std::optional<OldCommander> read;
        try {
            read = bbc(withByte(hunterBytes, offset, random.below(256))).commander;
        } catch (const FileError&) {
            continue;
        }
        read->name = "Max";
        CHECK(fromVersion1(toVersion1(*read, "a"), "a") == read);
        CHECK(faultIn(commanderFrom(*read, test::oldContent()), test::oldContent()) ==
              std::nullopt);
        ++accepted;
    }
    CHECK(accepted > 50);
}

} // namespace twinwake::legacy
