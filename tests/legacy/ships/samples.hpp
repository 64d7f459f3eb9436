#pragma once

#include "ships/blueprint.hpp"
#include "ships/disc.hpp"

#include <cmath>

namespace twinwake::test {

/// A pyramid with its tip forward and an engine on its base. The base's corners are out of order.
inline const std::string pyramidText = R"(REM a sample
:
 DART
 4
 8,6
 vertices
 -20,-10,-&10
 20,-10,-&10
 20,10,-16
 -20,10,-16
 0,0,&32-2
 -5,-4,-16
 5,-4,-16
 0,4,-16
 faces
 0,0,0,-90,4,0,2,1,3
 1,0,-90,14,3,0,1,4
 1,90,0,28,3,4,2,1
 1,0,90,14,3,2,3,4
 1,-90,0,28,3,
 3,0,4
 flame,0,0,-90,3,5,6,7
 hue-lig-sat
 0,12,0
 60,0,12
 0,0,15
flame=2 :REM the engine
)";

/// A square pyramid: face 0 is its base, with a triangular decal, and a barrel leaves its tip.
inline legacy::Blueprint pyramidBlueprint(double length = 200) {
    // clang-format off
    return {.points{{-20, -10, -16}, {20, -10, -16}, {20, 10, -16}, {-20, 10, -16}, {0, 0, length},
                    {-5, -4, -16}, {5, -4, -16}, {0, 4, -16}, {0, 0, length + 20}},
            .edges{{{0, 1}, {0, 1}}, {{1, 2}, {2, 0}}, {{3, 2}, {0, 3}}, {{3, 0}, {0, 4}},
                   {{0, 4}, {4, 1}}, {{1, 4}, {1, 2}}, {{4, 2}, {2, 3}}, {{3, 4}, {3, 4}},
                   {{5, 6}, {0, 0}}, {{6, 7}, {0, 0}}, {{7, 5}, {0, 0}}, {{4, 8}, {1, 3}}},
            .normals{{0, 0, -90}, {0, -90, 4}, {90, 0, 8}, {0, 90, 4}, {-90, 0, 8}},
            .gun = 8};
    // clang-format on
}

inline void putWord(std::string& bytes, std::size_t at, std::size_t word) {
    bytes[at] = static_cast<char>(word);
    bytes[at + 1] = static_cast<char>(word >> 8);
}

/// With `edgesAt`, it borrows the edges at that offset and has a useless face offset.
inline std::string bytesOf(const legacy::Blueprint& ship, std::optional<int> edgesAt = {}) {
    std::string bytes(20, '\0');
    const auto put = [&](auto... values) {
        ((bytes += static_cast<char>(static_cast<int>(values))), ...);
    };
    const auto signs = [](legacy::Whole p) {
        return (p.x < 0 ? 128 : 0) | (p.y < 0 ? 64 : 0) | (p.z < 0 ? 32 : 0) | 31;
    };
    for (const legacy::Whole p : ship.points)
        put(std::abs(p.x), std::abs(p.y), std::abs(p.z), signs(p), 0, 0);
    const int edges = edgesAt.value_or(static_cast<int>(bytes.size()));
    for (const auto& [ends, faces] : ship.edges)
        if (!edgesAt) put(31, faces[0] | faces[1] << 4, ends[0] * 4, ends[1] * 4);
    const int faces = static_cast<int>(bytes.size()) + (edgesAt ? 24 : 0);
    for (const legacy::Whole n : ship.normals)
        put(signs(n), std::abs(n.x), std::abs(n.y), std::abs(n.z));

    const auto set = [&](std::size_t at, auto value) { bytes[at] = static_cast<char>(value); };
    set(3, edges);
    set(16, edges >> 8);
    set(4, faces);
    set(17, faces >> 8);
    set(6, ship.gun * 4);
    set(8, ship.points.size() * 6);
    set(9, ship.edges.size());
    set(12, ship.normals.size() * 4);
    return bytes;
}

/// A table of `length` bytes at address `base`, then the blueprints for the slots, counted from 1.
/// An empty blueprint is one that is in the loader.
inline std::string tableOf(std::size_t base, std::size_t length,
                           const std::vector<std::pair<int, std::string>>& slots) {
    std::string bytes(length, '\0');
    for (const auto& [slot, blueprint] : slots) {
        putWord(bytes, 2 * static_cast<std::size_t>(slot - 1),
                blueprint.empty() ? 0x7F00 : base + bytes.size());
        bytes += blueprint;
    }
    return bytes;
}

/// One side of a disc, cut short after its last file. Every file is locked.
inline std::string discOf(const std::vector<legacy::DiscFile>& files) {
    std::string side(512, '\0');
    side[0x105] = static_cast<char>(8 * files.size());
    std::size_t entry = 8;
    for (const auto& [name, loadAddress, bytes] : files) {
        side.resize((side.size() + 255) / 256 * 256);
        const std::size_t sector = side.size() / 256;
        side.replace(entry, 7, (name.substr(2) + "       ").substr(0, 7));
        side[entry + 7] = static_cast<char>(name[0] | 0x80);
        putWord(side, 0x100 + entry, loadAddress);
        putWord(side, 0x104 + entry, bytes.size());
        side[0x106 + entry] = static_cast<char>(sector >> 8 | (bytes.size() >> 16) << 4 | 0xCC);
        side[0x107 + entry] = static_cast<char>(sector);
        side += bytes;
        entry += 8;
    }
    return side;
}

template <class Key>
std::string xored(std::string bytes, Key key) {
    for (std::size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<char>(bytes[at] ^ static_cast<char>(key(at)));
    return bytes;
}

/// A ship as a listing gives it, with the edges of `lender` if one is named.
inline std::string listingOf(const std::string& name, const legacy::Blueprint& ship,
                             const std::string& lender = {}) {
    std::string text = ".SHIP_" + name + "\n EQUB 0\n EQUW 9 * 9\n EQUB LO(SHIP_" +
                       (lender.empty() ? name : lender) + "_EDGES - SHIP_" + name + ")\n";
    const auto line = [&](std::string keyword, auto... values) {
        ((keyword += " " + std::to_string(static_cast<int>(values)) + ","), ...);
        keyword.back() = ' ';
        text += " " + keyword + "\\ a VERTEX, an EDGE\n";
    };
    line("EQUB", 0, 0, ship.gun * 4, 0, 0, ship.edges.size());
    text += ".SHIP_" + name + "_VERTICES\n";
    for (const legacy::Whole p : ship.points)
        line("VERTEX", p.x, p.y, p.z, 0, 0, 0, 0, 31);
    for (const auto& [ends, faces] : ship.edges)
        if (lender.empty()) line("EDGE", ends[0], ends[1], faces[0], faces[1], 31);
    for (const legacy::Whole n : ship.normals)
        line("FACE", n.x, n.y, n.z, 31);
    return text;
}

/// A Thargon, which every slot before its own shares, and an escape pod.
inline std::string cassetteTable() {
    std::string table =
        tableOf(0x4000, 26,
                {{1, bytesOf(pyramidBlueprint(10))}, {4, ""}, {13, bytesOf(pyramidBlueprint(20))}});
    for (std::size_t slot = 1; slot < 12; ++slot)
        if (slot != 3) table.replace(2 * slot, 2, table.substr(0, 2));
    return table;
}

/// A borrower, its lender, branches and code to skip, an empty ship and a faulty one.
inline std::string sampleListing() {
    return "MACRO VERTEX x\n IF x\n VERTEX 1\n ENDIF\nENDMACRO\n" +
           listingOf("THARGON", pyramidBlueprint(30), "CANISTER") +
           listingOf("CANISTER", pyramidBlueprint(40)) +
           "IF _A\n FACE 1, 0, 0, 31\nELIF _B\n IF _C\n ELSE\n ENDIF\n FACE 2, 0, 0, 31\nELSE\n"
           " FACE bad\nENDIF\n.CODE\n FACE 3, 0, 0, 31\n.SHIP_EMPTY\n" +
           listingOf("MAMBA", pyramidBlueprint()) + " EDGE 1, 2, 3\n";
}

} // namespace twinwake::test
