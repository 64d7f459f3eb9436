#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/model/mesh.hpp"

namespace twinwake::render {

/// A part of a line, in shares of the way along it.
struct Segment {
    float from = 0;
    float to = 1;
};
using Segments = FixedList<Segment, 8>;

/// The faces of a mesh that are turned towards an eye, as blinds that hide whatever is behind
/// them. A convex hull has no need of this, but a fin would otherwise show through its wing.
class Blinds {
public:
    /// The work grows with the square of the faces, so a mesh with more is left as it is.
    static constexpr std::size_t mostFaces = 160;

    /// Everything is in the mesh's own frame. The mesh must outlive this.
    Blinds(const model::Mesh& mesh, const glm::vec3& eye);

    /// What is left in sight of a line. A face does not hide a line that lies on it.
    [[nodiscard]] Segments inSight(const glm::vec3& from, const glm::vec3& to) const;
    [[nodiscard]] bool hide(const glm::vec3& point) const { return inSight(point, point).empty(); }

private:
    [[nodiscard]] Segment hiddenBy(model::Index face, const glm::vec3& from,
                                   const glm::vec3& to) const;

    const model::Mesh& mesh_;
    glm::vec3 eye_;
    FixedList<model::Index, mostFaces> facing_;
};

} // namespace twinwake::render
