#pragma once

#include "twinwake/model/mesh.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace twinwake::model {

/// Why a shape cannot be used: "line 12: a vertex needs three numbers".
class ShapeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    ShapeError(int line, std::string_view cause);

    /// From 1, or 0 if the fault is the whole shape's.
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] std::string_view cause() const { return what() + causeStart_; }

private:
    int line_{};
    std::size_t causeStart_{};
};

/// Something that was dropped or guessed on the way in.
struct Warning {
    int line{}; ///< As in ShapeError.
    std::string text;

    [[nodiscard]] std::string withLine() const;
};
using Warnings = std::vector<Warning>;

/// A polygon's vertex numbers in order round it. The sum of the cross products of each corner and
/// the next points out of the ship.
using Ring = std::vector<Index>;
using VertexPair = std::array<Index, 2>;

inline constexpr std::size_t maxCorners = 255;
inline constexpr std::size_t maxCornersInAll = 65536;
inline constexpr std::size_t maxPolygons = 8192;
inline constexpr std::size_t maxLines = 8192;

/// Throws ShapeError if there are too many of something.
void checkLimit(std::size_t count, std::size_t limit, std::string_view things);

struct Facet {
    Ring ring;
    std::optional<Paint> paint;
};

/// A shape as files hold it, in the axes of a Mesh. What is hull, fin, decal or light follows from
/// where each part lies, so no editor can lose the distinction.
struct Shape {
    std::vector<glm::vec3> vertices;
    std::vector<Facet> facets;
    std::vector<VertexPair> lines;
    std::optional<glm::vec3> gun; ///< With none, shots leave from the axis, level with the nose.
};

/// Throws ShapeError for a shape that is empty or over a limit.
[[nodiscard]] Mesh buildMesh(const Shape& shape);

} // namespace twinwake::model
