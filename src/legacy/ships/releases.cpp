#include "releases.hpp"

#include "twinwake/base/names.hpp"

#include <fmt/format.h>

namespace twinwake::legacy {
namespace {

// clang-format off
constexpr auto slotNames = names(
    "missile", "coriolis", "escape_pod", "plate", "canister", "boulder", "asteroid", "splinter",
    "shuttle", "transporter", "cobra_mk_3", "python", "boa", "anaconda", "rock_hermit", "viper",
    "sidewinder", "mamba", "krait", "adder", "gecko", "cobra_mk_1", "worm", "cobra_mk_3_p",
    "asp_mk_2", "python_p", "fer_de_lance", "moray", "thargoid", "thargon", "constrictor", "logo",
    "cougar", "dodo");
constexpr auto cassetteSlotNames = names(
    "sidewinder", "viper", "mamba", "python", "cobra_mk_3", "thargoid", "cobra_mk_3", "coriolis",
    "missile", "asteroid", "canister", "thargon", "escape_pod");
// clang-format on

/// The address of a ship that is in the release's loader rather than with the others.
constexpr int inLoader = 0x7F00;

/// A place in a file that may be a table of addresses.
struct AddressTable {
    std::string_view file;
    std::size_t position{};
    std::span<const std::string_view> slots;
    int base{}; ///< The address of the table itself.
    bool eitherStation{};

    [[nodiscard]] int operator[](std::size_t slot) const {
        return wordAt(file, position + 2 * slot);
    }
    template <class Test>
    [[nodiscard]] bool allFrom(std::size_t first, Test test) const {
        for (std::size_t slot = first; slot < slots.size(); ++slot)
            if (!test(slot, (*this)[slot])) return false;
        return true;
    }
    [[nodiscard]] std::size_t positionOf(std::size_t slot) const {
        return position + static_cast<std::size_t>((*this)[slot] - base);
    }
};

/// Each byte exclusive-ORed with the key for its position.
template <class Key>
std::string decoded(std::string bytes, Key key) {
    for (std::size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<char>(bytes[at] ^ static_cast<char>(key(at)));
    return bytes;
}

class ReleaseSearch {
public:
    explicit ReleaseSearch(std::span<const DiscFile> files) : files_{files} {}

    /// The one file of the Second Processor release, scrambled or not.
    void trySecondProcessor() {
        for (const DiscFile& file : files_) {
            scanForFullTables(file.bytes);
            scanForFullTables(decoded(file.bytes, [&](std::size_t at) {
                const std::size_t address = file.loadAddress + at;
                return address >= 0x1300 && address < 0xA000 ? address ^ 0x75 : 0;
            }));
        }
    }

    /// Sixteen files, D.MOA to D.MOP, each with a selection of ships.
    void tryDisc() {
        bool found = false;
        for (char letter = 'a'; letter <= 'p'; ++letter)
            for (const DiscFile& file : files_)
                if (file.name == fmt::format("d.mo{}", letter) && takeShipFile(file.bytes))
                    found = true;
        for (const DiscFile& file : files_)
            if (found && !haul_.has("missile")) scanForMissile(file.bytes);
    }

    void tryCassette() {
        const int before = tables_;
        for (const DiscFile& file : files_) {
            scanForCassetteTables(file.bytes);
            scanForCassetteTables(decoded(file.bytes, [](std::size_t at) { return at - 0x28; }));
        }
        for (const DiscFile& file : files_)
            if (tables_ > before) takePython(file.bytes);
    }

    [[nodiscard]] bool foundTable() const { return tables_ > 0; }
    [[nodiscard]] Haul<Blueprint> take() { return std::move(haul_); }

private:
    void scanForFullTables(std::string_view file) {
        constexpr int base = 0xD000;
        constexpr int firstShip = 3 * slotNames.size(); // A flag byte for each slot comes first.
        for (std::size_t at = 0; at + firstShip <= file.size(); ++at) {
            const AddressTable table{file, at, slotNames, base};
            const auto plausible = [](std::size_t, int address) {
                return address == 0 || address >= base + firstShip;
            };
            if (table[0] == base + firstShip && table.allFrom(1, plausible) &&
                readBlueprint(file, table.positionOf(0)).valid())
                takeTable(table);
        }
    }

    bool takeShipFile(std::string_view file) {
        constexpr int base = 0x5600;
        constexpr int slots = 31;
        constexpr int firstShip = 3 * slots;
        const AddressTable table{file, 0, std::span{slotNames}.first(slots), base, true};
        const auto plausible = [](std::size_t, int address) {
            return address == 0 || (address >= base + firstShip && address < 0x6000);
        };
        if (file.size() < firstShip || table[0] != inLoader || !table.allFrom(1, plausible))
            return false;
        takeTable(table);
        return true;
    }

    void scanForMissile(const std::string& loader) {
        const std::string file = decoded(loader, [](std::size_t) { return 0xA5; });
        for (std::size_t at = 0; at < file.size(); ++at) {
            if (!isPackedBlueprint(file, at)) continue;
            if (BlueprintReading reading = readBlueprint(file, at); reading.valid()) {
                accept("missile", std::move(reading.blueprint));
                return;
            }
        }
    }

    void scanForCassetteTables(std::string_view file) {
        constexpr std::size_t python = 3;
        constexpr int firstShip = 2 * cassetteSlotNames.size();
        for (std::size_t at = 0; at + firstShip <= file.size(); ++at) {
            const AddressTable table{file, at, cassetteSlotNames, wordAt(file, at) - firstShip};
            const auto plausible = [&](std::size_t slot, int address) {
                return slot == python || (address >= table[0] && address < 0x6000);
            };
            if (table[python] == inLoader && table[4] == table[6] && table.allFrom(0, plausible) &&
                readBlueprint(file, table.positionOf(0)).valid())
                takeTable(table);
        }
    }

    /// The loader holds it exclusive-ORed with a page of its own code.
    void takePython(const std::string& loader) {
        constexpr std::size_t ship = 0xB00;
        constexpr std::size_t key = 0xF86;
        constexpr std::size_t length = 256;
        if (loader.size() < key + length) return;
        const std::string page =
            decoded(loader.substr(ship, length), [&](std::size_t at) { return loader[key + at]; });
        if (BlueprintReading reading = readBlueprint(page, 0); reading.valid())
            accept("python", std::move(reading.blueprint));
    }

    void takeTable(const AddressTable& table) {
        ++tables_;
        for (std::size_t slot = 0; slot < table.slots.size(); ++slot) {
            // Slots that share an address are one ship, named by the last of them.
            const auto differs = [&](std::size_t, int address) { return address != table[slot]; };
            if (table[slot] == 0 || table[slot] == inLoader || !table.allFrom(slot + 1, differs))
                continue;
            std::string name{table.slots[slot]};
            BlueprintReading reading = readBlueprint(table.file, table.positionOf(slot));
            if (table.eitherStation && name == "coriolis" && reading.blueprint.normals.size() == 12)
                name = "dodo";
            if (reading.valid())
                accept(name, std::move(reading.blueprint));
            else
                haul_.reject({name, fmt::format("slot {}: {}", slot + 1, reading.fault)});
        }
    }

    void accept(const std::string& name, Blueprint blueprint) {
        blueprint.name = name;
        haul_.accept(std::move(blueprint));
    }

    std::span<const DiscFile> files_;
    Haul<Blueprint> haul_;
    int tables_{};
};

ReleaseSearch searched(std::span<const DiscFile> files) {
    ReleaseSearch search{files};
    search.trySecondProcessor();
    search.tryDisc();
    search.tryCassette();
    return search;
}

} // namespace

Haul<Blueprint> blueprintsOnDisc(std::span<const DiscFile> files) {
    return searched(files).take();
}

Haul<Blueprint> blueprintsInFile(std::string_view bytes, const std::string& name) {
    // The file has lost its catalogue entry, so it gets one that every release would accept.
    const std::array files{DiscFile{"d.moa", 0x1000, std::string{bytes}}};
    if (ReleaseSearch search = searched(files); search.foundTable()) return search.take();

    BlueprintReading reading = readBlueprint(bytes, 0);
    if (!reading.valid())
        throw ShapeError{fmt::format("holds no ships: it has no table of blueprints, and is not "
                                     "one itself ({})",
                                     reading.fault)};
    reading.blueprint.name = name;
    return {.ships{std::move(reading.blueprint)}};
}

} // namespace twinwake::legacy
