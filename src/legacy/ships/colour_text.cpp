#include "colour_text.hpp"

#include "numbers.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <map>
#include <set>
#include <utility>

namespace twinwake::legacy {
namespace {

/// A line with its continuations.
struct Record {
    int line{};
    std::string text;
};

using ColourNames = std::map<std::string, int, std::less<>>;

struct Document {
    std::vector<std::vector<Record>> shapes;
    ColourNames colours;
};

std::string_view withoutRemark(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with("REM")) return {};
    for (std::size_t colon = line.find(':'); colon != std::string_view::npos;
         colon = line.find(':', colon + 1))
        if (trimmed(line.substr(colon + 1)).starts_with("REM"))
            return trimmed(line.substr(0, colon));
    return line;
}

bool isColourName(std::string_view field) {
    const std::string initial = lowerCase(field.substr(0, 1));
    return initial >= "a" && initial <= "z";
}

int colourNamed(const ColourNames& colours, std::string_view name) {
    const auto found = colours.find(name);
    return found == colours.end() ? 0 : found->second;
}

void defineColours(ColourNames& colours, std::string_view line) {
    for (const std::string_view piece : fieldsOf(line, ':')) {
        const std::vector<std::string_view> halves = fieldsOf(piece, '=');
        if (halves.size() != 2) continue;
        const int value = numberIn(halves[1]).value_or(colourNamed(colours, halves[1]));
        colours[std::string{halves[0]}] = value;
    }
}

Document documentOf(std::string_view text) {
    Document document;
    const std::string plain = plainText(text);
    int number = 0;
    for (const std::string_view raw : linesOf(plain)) {
        ++number;
        const std::string_view line = withoutRemark(raw);
        if (line.find('=') != std::string_view::npos) {
            defineColours(document.colours, line);
        } else if (line == ":") {
            if (document.shapes.empty() || !document.shapes.back().empty())
                document.shapes.emplace_back();
        } else if (!line.empty() && !document.shapes.empty()) {
            std::vector<Record>& shape = document.shapes.back();
            if (shape.empty() || !shape.back().text.ends_with(',')) shape.push_back({number});
            shape.back().text += line;
            checkLimit(shape.back().text.size(), longestTextLine, "bytes on a line");
            checkLimit(document.shapes.size(), maxShipsInFile, "ships");
        }
    }
    return document;
}

std::string shipNameFor(std::string_view written) {
    static const std::map<std::string, std::string> ours{
        {"asp", "asp_mk_2"},     {"barrel", "canister"},         {"capsule", "escape_pod"},
        {"cobra", "cobra_mk_3"}, {"cobramk1", "cobra_mk_1"},     {"platelet", "plate"},
        {"tharglet", "thargon"}, {"ferdelance", "fer_de_lance"},
    };
    const std::string name = lowerCase(written);
    return ours.contains(name) ? ours.at(name) : name;
}

bool liesOn(const TextShip& ship, const TextPolygon& mark, const TextPolygon& face) {
    constexpr double reach = 2;
    return mark.normal == face.normal && std::ranges::all_of(mark.ring, [&](Index vertex) {
               const double height =
                   glm::dot(ship.points[vertex] - ship.points[face.ring[0]], mark.normal);
               return std::ranges::count(face.ring, vertex) == 0 &&
                      height * height <= reach * reach * glm::dot(mark.normal, mark.normal);
           });
}

void addRepaired(TextShip& ship, TextPolygon polygon) {
    const Tangle tangle = untangle(ship.points, polygon.ring);
    if (tangle == Tangle::Degenerate) return;
    const bool hasNormal = polygon.normal != Whole{};
    polygon.crossed = tangle == Tangle::Crossed;
    polygon.winding = windingOf(ship.points, polygon.ring, polygon.normal);
    polygon.twoSided = !hasNormal && polygon.winding == Winding::Undecided;
    polygon.ring =
        polygon.twoSided ? twoSided(polygon.ring) : oriented(polygon.ring, polygon.winding);

    const auto under = std::ranges::find_if(
        ship.polygons, [&](const TextPolygon& face) { return liesOn(ship, polygon, face); });
    if (hasNormal && under != ship.polygons.end()) polygon.decalOn = under->face;
    ship.polygons.push_back(std::move(polygon));
}

Ring ringFrom(std::span<const int> numbers, std::size_t vertices) {
    checkLimit(numbers.size(), maxCorners, "corners on one face");
    Ring ring;
    for (const int number : numbers) {
        if (number < 0 || std::cmp_greater_equal(number, vertices))
            throw ShapeError{fmt::format("there is no vertex {}", number)};
        if (std::ranges::count(ring, number) > 0)
            throw ShapeError{fmt::format("vertex {} is in the face twice", number)};
        ring.push_back(static_cast<Index>(number));
    }
    return ring;
}

void addFace(TextShip& ship, std::span<const std::string_view> fields, const ColourNames& colours) {
    const int colour = isColourName(fields[0]) ? colourNamed(colours, fields[0])
                                               : numbersIn(fields.first(1), 1)[0];
    constexpr std::size_t beforeRing = 4; // The normal, and the number of vertices.
    const std::vector<int> numbers = numbersIn(fields.subspan(1), fields.size() - 1);
    if (numbers.size() < beforeRing + 2 ||
        std::cmp_not_equal(numbers[3], numbers.size() - beforeRing))
        throw ShapeError{
            "a face is a colour, a normal, a count of 2 or more, and that many vertices"};

    const bool inPalette = colour >= 0 && std::cmp_less(colour, ship.palette.size());
    TextPolygon polygon{.face = ship.counts.faces++,
                        .colour = inPalette ? static_cast<std::size_t>(colour) : 0,
                        .ring =
                            ringFrom(std::span{numbers}.subspan(beforeRing), ship.points.size()),
                        .normal = wholeFrom(numbers)};
    if (polygon.ring.size() == 2)
        ship.lines.push_back(lowerFirst(polygon.ring[0], polygon.ring[1]));
    else
        addRepaired(ship, std::move(polygon));
}

template <class Read>
void readRecords(std::span<const Record> records, Read read) {
    for (const Record& record : records) {
        try {
            read(fieldsOf(record.text));
        } catch (const ShapeError& error) {
            throw ShapeError{fmt::format("line {}: {}", record.line, error.what())};
        }
    }
}

std::size_t distinctEdges(const TextShip& ship) {
    std::set<VertexPair> edges{ship.lines.begin(), ship.lines.end()};
    for (const TextPolygon& polygon : ship.polygons)
        for (const VertexPair& side : sidesOf(polygon.ring))
            edges.insert(side);
    return edges.size();
}

TextShip readShape(std::span<const Record> records, const ColourNames& colours) {
    const auto heading = [&](auto from, std::string_view word) {
        return std::find_if(from, records.end(),
                            [&](const Record& record) { return lowerCase(record.text) == word; });
    };
    const auto vertices = heading(records.begin() + 1, "vertices");
    const auto faces = heading(vertices, "faces");
    const auto palette = heading(faces, "hue-lig-sat");
    if (faces == records.end())
        throw ShapeError{fmt::format("line {}: the shape has no \"{}\" line", records[0].line,
                                     vertices == records.end() ? "vertices" : "faces")};
    const std::span vertexRecords{vertices + 1, faces};
    const std::span faceRecords{faces + 1, palette};
    checkLimit(vertexRecords.size(), mostTextVertices, "vertices");
    checkLimit(faceRecords.size(), mostTextFaces, "faces");

    TextShip ship{.name = shipNameFor(records[0].text)};
    readRecords(records.subspan(1, 1), [&](const auto& fields) {
        const int gun = numbersIn(fields, 1)[0];
        if (gun >= 0 && gun < std::ssize(vertexRecords)) ship.gun = static_cast<Index>(gun);
    });
    readRecords(vertexRecords, [&](const auto& fields) {
        ship.points.push_back(wholeFrom(numbersIn(fields, 3)));
    });
    readRecords(faceRecords, [&](const auto& fields) { addFace(ship, fields, colours); });
    std::size_t shades = 0;
    if (palette != records.end())
        readRecords({palette + 1, records.end()}, [&](const auto& fields) {
            if (shades == ship.palette.size()) return;
            const std::vector<int> numbers = numbersIn(fields, 3);
            ship.palette[shades++] = {numbers[0], numbers[1], numbers[2]};
        });
    if (ship.polygons.empty() && ship.lines.empty())
        throw ShapeError{fmt::format("line {}: the shape has no faces", faces->line)};
    ship.counts.vertices = ship.points.size();
    ship.counts.edges = distinctEdges(ship);
    return ship;
}

} // namespace

Haul<TextShip> readColourText(std::string_view text) {
    const Document document = documentOf(text);
    Haul<TextShip> haul;
    for (const std::vector<Record>& records : document.shapes) {
        if (records.empty()) continue;
        try {
            haul.accept(readShape(records, document.colours));
        } catch (const ShapeError& error) {
            haul.reject({shipNameFor(records[0].text), error.what()});
        }
    }
    return haul;
}

glm::vec3 colourOf(Shade shade) {
    constexpr float stepsInSixth = 15;
    constexpr float fullScale = 24;
    const glm::vec3 sixths =
        glm::mod(static_cast<float>(shade.hue) / stepsInSixth + glm::vec3{0, 4, 2}, 6.0F);
    const glm::vec3 pure = glm::clamp(glm::abs(sixths - 3.0F) - 1.0F, 0.0F, 1.0F);
    const glm::vec3 sum =
        static_cast<float>(shade.lightness) + static_cast<float>(shade.saturation) * pure;
    return glm::clamp(sum / fullScale, 0.0F, 1.0F);
}

Shape shapeOf(const TextShip& ship) {
    Shape shape{.vertices{ship.points.begin(), ship.points.end()},
                .lines = ship.lines,
                .gun = ship.points[ship.gun]};
    const bool coloured = ship.palette != decltype(ship.palette){};
    for (const TextPolygon& polygon : ship.polygons) {
        const Shade shade = ship.palette[polygon.colour];
        const bool isEngine =
            polygon.decalOn && shade.saturation > 0 && facesAstern(polygon.normal);
        Facet& facet = shape.facets.emplace_back(Facet{.ring = polygon.ring});
        if (coloured) facet.paint = Paint{colourOf(shade), isEngine};
    }
    return shape;
}

} // namespace twinwake::legacy
