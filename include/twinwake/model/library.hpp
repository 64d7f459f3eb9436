#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/flight/rules.hpp"
#include "twinwake/model/shape.hpp"

#include <functional>
#include <memory>

namespace twinwake::model {

/// Gives the bytes of a file in a pack. Throws FileError if it cannot.
using PackReader = std::function<std::string(const PackFile&)>;

/// Why a pack's mesh cannot be drawn.
struct MeshFault {
    PackFile file;
    int line{}; ///< From 1, or 0 if the fault is the whole file's.
    std::string cause;
};

/// The mesh that each hull of one Content is drawn with. A copy shares the meshes.
class Library {
public:
    /// Holds no hulls.
    Library() = default;
    /// Reads each file once, and scales a shape that is far from its hull's size to fit. A faulty
    /// one is listed in `faults`, and drawn as a plain buoy.
    Library(const Rows<flight::Hull>& hulls, const PackReader& read);

    [[nodiscard]] const Mesh& operator[](Ref<flight::Hull> hull) const {
        return *meshes_[hull.raw];
    }
    [[nodiscard]] std::span<const MeshFault> faults() const { return faults_; }

    /// Other hulls that shared its mesh keep theirs.
    void replace(Ref<flight::Hull> hull, Mesh mesh);

private:
    std::vector<std::shared_ptr<const Mesh>> meshes_;
    std::vector<MeshFault> faults_;
};

/// A shape at the size of a hull, as a Library would have it. Throws ShapeError.
[[nodiscard]] Mesh meshFor(const Shape& shape, const flight::Hull& hull);

} // namespace twinwake::model
