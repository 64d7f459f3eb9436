#pragma once

#include "twinwake/base/rows.hpp"
#include "twinwake/flight/rules.hpp"
#include "twinwake/model/shape.hpp"
#include "twinwake/surface/scenery.hpp"

#include <functional>
#include <memory>

namespace twinwake::model {

/// Gives the bytes of a file in a pack. Throws FileError if it cannot.
using PackReader = std::function<std::string(const PackFile&)>;

/// Why a pack's mesh cannot be drawn, or is not drawn quite as its file has it.
struct MeshFault {
    PackFile file;
    int line{}; ///< From 1, or 0 if the fault is the whole file's.
    std::string cause;
};

/// The mesh that each hull and each piece of scenery of one Content is drawn with. A copy shares
/// the meshes.
class Library {
public:
    /// Holds no hulls.
    Library() = default;
    /// Reads each file once, and turns, centres and scales it to suit each hull. A faulty shape is
    /// listed in `faults`, and drawn as a plain buoy.
    Library(const Rows<flight::Hull>& hulls, const PackReader& read,
            const Rows<surface::Scenery>& scenery = {});

    [[nodiscard]] const Mesh& operator[](Ref<flight::Hull> hull) const {
        return *meshes_[hull.raw];
    }
    [[nodiscard]] const std::shared_ptr<const Mesh>& shared(Ref<surface::Scenery> scenery) const {
        return scenery_[scenery.raw];
    }
    [[nodiscard]] std::span<const MeshFault> faults() const { return faults_; }
    [[nodiscard]] std::span<const MeshFault> warnings() const { return warnings_; }

    /// Other hulls that shared its mesh keep theirs.
    void replace(Ref<flight::Hull> hull, Mesh mesh, std::string importName = {});
    /// What `replace` was told for this hull. Empty while it has its pack's shape.
    [[nodiscard]] std::string_view importOf(Ref<flight::Hull> hull) const {
        return imports_[hull.raw];
    }

private:
    std::vector<std::shared_ptr<const Mesh>> meshes_, scenery_;
    std::vector<std::string> imports_;
    std::vector<MeshFault> faults_, warnings_;
};

/// A shape at the size of a hull, as a Library would have it. Throws ShapeError.
[[nodiscard]] Mesh meshFor(const Shape& shape, const flight::Hull& hull);

} // namespace twinwake::model
