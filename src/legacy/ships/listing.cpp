#include "listing.hpp"

#include "numbers.hpp"

#include <fmt/format.h>

namespace twinwake::legacy {
namespace {

/// Skips macro definitions, and all but the first branch of each conditional block.
class BranchFilter {
public:
    /// Whether a line that starts with this keyword is to be read.
    bool passes(std::string_view keyword) {
        if (keyword == "MACRO" || inMacro_) {
            inMacro_ = keyword != "ENDMACRO";
        } else if (keyword == "IF") {
            ++depth_;
        } else if (keyword == "ELIF" || keyword == "ELSE") {
            if (skippingAt_ == 0) skippingAt_ = depth_;
        } else if (keyword == "ENDIF") {
            if (skippingAt_ == depth_) skippingAt_ = 0;
            depth_ = std::max(0, depth_ - 1);
        } else {
            return skippingAt_ == 0;
        }
        return false;
    }

private:
    bool inMacro_{};
    int depth_{};
    int skippingAt_{};
};

constexpr std::size_t edgeOffsetByte = 3;
constexpr std::size_t gunByte = 6;
constexpr std::size_t edgeCountByte = 9;

struct ListedShip {
    Blueprint blueprint;
    int line{};
    std::vector<std::string_view> header; ///< The expression for each byte.
    bool hasVertices{};
    std::string fault;

    [[nodiscard]] std::string_view headerItem(std::size_t byte) const {
        return byte < header.size() ? header[byte] : std::string_view{};
    }
};

void readStatement(ListedShip& ship, Statement statement) {
    const auto numbers = [&](std::size_t count) {
        return numbersIn(fieldsOf(statement.rest), count);
    };
    Blueprint& blueprint = ship.blueprint;
    if (statement.keyword == "VERTEX") {
        ship.hasVertices = true;
        blueprint.points.push_back(wholeFrom(numbers(8)));
    } else if (statement.keyword == "EDGE") {
        const std::vector<int> edge = numbers(5);
        blueprint.edges.push_back({.ends{edge[0], edge[1]}, .faces{edge[2], edge[3]}});
    } else if (statement.keyword == "FACE") {
        const std::vector<int> face = numbers(4);
        blueprint.normals.emplace_back(face[0], face[1], face[2]);
    } else if (!ship.hasVertices && (statement.keyword == "EQUB" || statement.keyword == "EQUW")) {
        for (const std::string_view item : fieldsOf(statement.rest)) {
            ship.header.push_back(item);
            if (statement.keyword == "EQUW") ship.header.emplace_back();
        }
    }
}

bool marksPartOfShip(std::string_view label) {
    return label.starts_with(".SHIP_") &&
           (label.ends_with("_VERTICES") || label.ends_with("_EDGES") || label.ends_with("_FACES"));
}

std::vector<ListedShip> listedShips(std::string_view text) {
    constexpr std::string_view shipLabel = ".SHIP_";
    std::vector<ListedShip> ships;
    BranchFilter filter;
    bool inShip = false;
    int line = 0;
    for (const std::string_view raw : linesOf(text)) {
        ++line;
        const Statement statement = statementOf(raw.substr(0, raw.find_first_of("\\;")));
        const std::string_view word = statement.keyword;
        if (!filter.passes(word) || marksPartOfShip(word)) continue;
        if (word.starts_with('.')) {
            inShip = word.starts_with(shipLabel);
            if (inShip) ships.push_back({{.name = lowerCase(word.substr(shipLabel.size()))}, line});
            checkLimit(ships.size(), maxShipsInFile, "ships");
        } else if (inShip && (ships.back().fault.empty() || !ships.back().hasVertices)) {
            try {
                readStatement(ships.back(), statement);
            } catch (const ShapeError& error) {
                ships.back().fault = fmt::format("line {}: {}", line, error.what());
            }
        }
    }
    return ships;
}

/// The header's offset to the edges names the ship that lends them.
std::string_view borrowEdges(ListedShip& ship, std::span<const ListedShip> ships) {
    const std::string offset = lowerCase(ship.headerItem(edgeOffsetByte));
    const auto lender = std::ranges::find_if(ships, [&](const ListedShip& other) {
        return !other.blueprint.borrowed && !other.blueprint.edges.empty() &&
               offset.find("ship_" + other.blueprint.name + "_edges") != std::string::npos;
    });
    if (lender == ships.end()) return "it has no edges, and borrows none from a ship in this file";

    const std::vector<BlueprintEdge>& edges = lender->blueprint.edges;
    const int count = numberIn(ship.headerItem(edgeCountByte)).value_or(-1);
    if (count < 0 || count > std::min<std::ptrdiff_t>(std::ssize(edges), 255))
        return "its count of edges does not fit the ship that lends them";
    ship.blueprint.edges.assign(edges.begin(), edges.begin() + count);
    ship.blueprint.borrowed = true;
    return {};
}

} // namespace

Haul<Blueprint> blueprintsInListing(std::string_view text) {
    const std::string plain = plainText(text);
    std::vector<ListedShip> ships = listedShips(plain);
    Haul<Blueprint> haul;
    for (ListedShip& ship : ships) {
        if (!ship.hasVertices) continue;
        ship.blueprint.gun = numberIn(ship.headerItem(gunByte)).value_or(0) / vertexStride;
        std::string_view fault = ship.blueprint.edges.empty() ? borrowEdges(ship, ships) : "";
        if (fault.empty()) fault = faultIn(ship.blueprint);
        if (ship.fault.empty() && !fault.empty())
            ship.fault = fmt::format("line {}: {}", ship.line, fault);

        if (ship.fault.empty())
            haul.accept(ship.blueprint);
        else
            haul.reject({ship.blueprint.name, ship.fault});
    }
    return haul;
}

} // namespace twinwake::legacy
