#include "sky/contours.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace twinwake::render {
namespace {

/// Where a contour enters a cell of the grid, and by which side it leaves.
struct Crossing {
    glm::vec3 from, to;
    int exit;
    bool followsAnother{};
};

/// By the number of the side that each enters by.
using Crossings = std::map<int, Crossing>;

/// Marching squares. A contour keeps the high ground on one hand, so its pieces join head to tail.
void crossCell(Crossings& crossings, const Relief& relief, int face, glm::ivec2 cell,
               float height) {
    const std::array corners{cell, cell + glm::ivec2{1, 0}, cell + 1, cell + glm::ivec2{0, 1}};
    const auto above = [&](int i) {
        return relief.atCorner(face, corners[i % 4].x, corners[i % 4].y) - height;
    };
    const auto numberOf = [&](int side) {
        const glm::ivec2 twiceMiddle = corners[side % 4] + corners[(side + 1) % 4];
        return twiceMiddle.y * (2 * Relief::cells + 1) + twiceMiddle.x;
    };
    const auto pointOn = [&](int side) {
        const glm::vec2 grid =
            glm::mix(glm::vec2{corners[side % 4]}, glm::vec2{corners[(side + 1) % 4]},
                     above(side) / (above(side) - above(side + 1)));
        return OnCube{face, grid * (2.F / Relief::cells) - 1.F}.way();
    };
    for (int in = 0; in < 4; ++in) {
        if (above(in) >= 0 || above(in + 1) < 0) continue;
        int out = in + 1;
        while (above(out + 1) >= 0)
            ++out;
        crossings[numberOf(in)] = {pointOn(in), pointOn(out), numberOf(out)};
    }
}

Crossings crossingsOf(const Relief& relief, int face, float height) {
    Crossings crossings;
    for (int y = 0; y < Relief::cells; ++y) {
        const auto highCorners = [&](int x) {
            return (relief.atCorner(face, x, y) >= height ? 1 : 0) +
                   (relief.atCorner(face, x, y + 1) >= height ? 1 : 0);
        };
        for (int x = 0; x < Relief::cells; ++x)
            if ((highCorners(x) + highCorners(x + 1)) % 4 != 0)
                crossCell(crossings, relief, face, {x, y}, height);
    }
    for (const auto& [side, crossing] : crossings)
        if (const auto next = crossings.find(crossing.exit); next != crossings.end())
            next->second.followsAnother = true;
    return crossings;
}

Contour takeContour(Crossings& crossings, Crossings::iterator piece) {
    Contour contour{piece->second.from};
    while (piece != crossings.end()) {
        contour.push_back(piece->second.to);
        const int exit = piece->second.exit;
        crossings.erase(piece);
        piece = crossings.find(exit);
    }
    return contour;
}

/// Chaikin's corner cutting.
Contour rounded(const Contour& contour) {
    const bool loops = glm::distance(contour.front(), contour.back()) < 1e-5F;
    Contour cut;
    if (!loops) cut.push_back(contour.front());
    for (std::size_t i = 1; i < contour.size(); ++i)
        for (const float share : {0.25F, 0.75F})
            cut.push_back(glm::mix(contour[i - 1], contour[i], share));
    cut.push_back(loops ? cut.front() : contour.back());
    return cut;
}

/// Keeps only the points that are needed for the line to stay smooth.
Contour thinned(const Contour& contour, float stride) {
    constexpr float straying = 0.0125F; // Of a stride.
    Contour kept{glm::normalize(contour.front())};
    std::size_t last = 0;
    for (std::size_t i = 1; i + 1 < contour.size(); ++i) {
        const glm::vec3 chord = contour[i + 1] - contour[last];
        const glm::vec3 middle = contour[(last + i + 1) / 2] - contour[last];
        const float length = glm::length(chord);
        if (length < stride && glm::length(glm::cross(chord, middle)) <= straying * stride * length)
            continue;
        kept.push_back(glm::normalize(contour[i]));
        last = i;
    }
    kept.push_back(glm::normalize(contour.back()));
    return kept;
}

glm::vec3 climbed(const Relief& relief, glm::vec3 way, float reach) {
    constexpr int steps = 6;
    float stride = reach / steps;
    for (int step = 0; step < steps; ++step) {
        const glm::vec3 slope = relief.slopeAt(way);
        const float steepness = std::max(glm::length(slope), 1e-3F);
        const glm::vec3 next = glm::normalize(way + slope * (stride / steepness));
        // A step that gains much less than the slope promised has crossed a ridge.
        if ((relief.at(next) - relief.at(way)) / stride > steepness / 3)
            way = next;
        else
            stride /= 2;
    }
    return way;
}

} // namespace

std::vector<Contour> contoursOf(const Relief& relief, float height, float stride) {
    std::vector<Contour> contours;
    for (int face = 0; face < 6; ++face) {
        Crossings crossings = crossingsOf(relief, face, height);
        while (!crossings.empty()) {
            // Those that come in over the face's edge go first, which leaves only loops.
            const auto head = std::ranges::find_if(
                crossings, [](const auto& entry) { return !entry.second.followsAnother; });
            const Contour rough =
                takeContour(crossings, head != crossings.end() ? head : crossings.begin());
            contours.push_back(thinned(rounded(rounded(rough)), stride));
        }
    }
    return contours;
}

Contour uphillFrom(const Relief& relief, Contour contour, float reach) {
    if (reach == 0) return contour;
    for (glm::vec3& way : contour)
        way = climbed(relief, way, reach);
    // Neighbours that stopped at different steps would fold a wash over, and streak it.
    for (int pass = 0; pass < 3; ++pass) {
        glm::vec3 before = contour.front();
        for (std::size_t i = 1; i + 1 < contour.size(); ++i) {
            const glm::vec3 between = glm::normalize(before + contour[i] + contour[i + 1]);
            before = contour[i];
            // On a bend, the mean of points that are far apart could lie outside the contour.
            if (glm::distance(between, before) < std::abs(reach) / 4) contour[i] = between;
        }
    }
    return contour;
}

} // namespace twinwake::render
