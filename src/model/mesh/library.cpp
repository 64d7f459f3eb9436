#include "twinwake/model/library.hpp"

#include "fitting.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/model/facing.hpp"
#include "twinwake/model/obj.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace twinwake::model {
namespace {

/// A plain double pyramid, to stand in for a shape that cannot be used.
Shape buoy() {
    return {.vertices{{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}},
            .facets{{{0, 3, 2}},
                    {{0, 4, 3}},
                    {{0, 5, 4}},
                    {{0, 2, 5}},
                    {{1, 2, 3}},
                    {{1, 3, 4}},
                    {{1, 4, 5}},
                    {{1, 5, 2}}},
            .gun = glm::vec3{0, 0, 1}};
}

/// The work that one pack's shapes may ask for. Its files have limits, but rows can multiply them.
struct Budget {
    static constexpr std::size_t mostMaterialBytes = 32 * megabyte;
    static constexpr std::size_t mostCorners = 262'144;

    std::size_t materialBytes{}, corners{};

    [[nodiscard]] bool overspent() const {
        return materialBytes > mostMaterialBytes || corners > mostCorners;
    }
    void spendOnMaterials(std::size_t bytes) {
        materialBytes += bytes;
        checkLimit(materialBytes, mostMaterialBytes,
                   "bytes of materials in a pack, counted for each shape that names them");
    }
    void spendOn(std::size_t cornersOfShape) {
        corners += cornersOfShape;
        checkLimit(corners, mostCorners,
                   "corners in a pack, counted for each size and facing of each shape");
    }
};

std::size_t cornersIn(const Shape& shape) {
    std::size_t corners = 2 * shape.lines.size();
    for (const Facet& facet : shape.facets)
        corners += facet.ring.size();
    return corners;
}

/// Scenery is modelled in tiles, and is drawn in the order of the cells that it stands on.
Shape fromTiles(Shape shape) {
    constexpr float furthestTiles = 4;
    for (glm::vec3& vertex : shape.vertices) {
        if (std::max({std::abs(vertex.x), std::abs(vertex.y), std::abs(vertex.z)}) > furthestTiles)
            throw ShapeError{fmt::format(
                "reaches over {} from its origin: scenery is modelled in tiles", furthestTiles)};
        vertex *= as<float>(surface::tile);
    }
    return shape;
}

/// Materials that are not there leave the shape grey, since editors name a file regardless.
MaterialSource materialsFor(const PackFile& shape, const PackReader& read, Budget& budget) {
    return [&](std::string name) {
        std::ranges::replace(name, '\\', '/');
        const std::filesystem::path path =
            (std::filesystem::path{shape.path}.parent_path() / name).lexically_normal();
        if (path.has_root_path() || name.find(':') != std::string::npos ||
            (!path.empty() && *path.begin() == ".."))
            throw ShapeError{fmt::format("the materials \"{:.80}\" are outside the pack", name)};
        try {
            budget.spendOnMaterials(0);
            std::string text = read({shape.pack, path.generic_string()});
            budget.spendOnMaterials(text.size());
            return text;
        } catch (const FileError&) {
            return ourMaterials(path.filename().string());
        }
    };
}

/// One file's shape, and the meshes that have been made of it so far.
class ShapeFile {
public:
    ShapeFile(const PackFile& file, const PackReader& read, Budget& budget)
        : file_{file}, budget_{budget} {
        try {
            budget.spendOn(0);
            ObjModel model = readObj(read(file), materialsFor(file, read, budget));
            warnings_ = std::move(model.warnings);
            use(std::move(model.shape));
            tellOfBareFaces(shape_, "left grey", warnings_);
        } catch (const ShapeError& error) {
            giveUp(error.line(), error.cause());
        } catch (const FileError& error) {
            giveUp(0, error.reason());
        }
    }

    void report(std::vector<MeshFault>& faults, std::vector<MeshFault>& warnings) const {
        if (fault_) return faults.push_back(*fault_);
        for (const Warning& warning : warnings_)
            warnings.push_back({file_, warning.line, warning.text});
    }

    /// Charges for a hull's mesh without making it, so that a pack that asks too much is refused
    /// before the slow work begins.
    void order(const flight::Hull& hull) {
        try {
            static_cast<void>(variantFor(hull));
        } catch (const ShapeError& error) {
            giveUp(error.line(), error.cause());
        }
    }

    [[nodiscard]] std::shared_ptr<const Mesh> meshFor(const flight::Hull& hull) {
        if (budget_.overspent() && !standingIn_) standIn();
        try {
            return built(variantFor(hull));
        } catch (const ShapeError& error) {
            giveUp(error.line(), error.cause());
            return built(variantFor(hull));
        }
    }

    [[nodiscard]] std::shared_ptr<const Mesh> sceneryMesh() {
        if (scenery_) return scenery_;
        try {
            if (!standingIn_) budget_.spendOn(cornersIn(shape_));
            scenery_ = std::make_shared<const Mesh>(buildMesh(fromTiles(shape_)));
        } catch (const ShapeError& error) {
            giveUp(error.line(), error.cause());
            scenery_ = std::make_shared<const Mesh>(buildMesh(fromTiles(shape_)));
        }
        return scenery_;
    }

private:
    struct Variant {
        Facing facing;
        std::optional<Fit> fit;
        std::shared_ptr<const Mesh> mesh; ///< Null until it is wanted.
    };

    Variant& variantFor(const flight::Hull& hull) {
        const Facing facing = standingIn_ ? Facing{} : hull.facing;
        const Shape ends = turned({.vertices{box_.low, box_.high}}, facing);
        const std::optional<Fit> fit = fitFor(Box{ends.vertices}, hull);
        for (Variant& variant : variants_)
            if (variant.facing == facing && variant.fit == fit) return variant;
        if (!standingIn_) budget_.spendOn(cornersIn(shape_));
        if (!standingIn_ && variants_.empty()) tellOfFit(box_, fit, warnings_);
        return variants_.emplace_back(Variant{facing, fit});
    }

    std::shared_ptr<const Mesh> built(Variant& variant) const {
        if (!variant.mesh)
            variant.mesh = std::make_shared<const Mesh>(
                buildMesh(fitted(turned(shape_, variant.facing), variant.fit)));
        return variant.mesh;
    }

    void use(Shape shape) {
        shape_ = std::move(shape);
        box_ = Box{shape_.vertices};
        variants_.clear();
    }

    void standIn() {
        standingIn_ = true;
        use(buoy());
    }

    void giveUp(int line, std::string_view cause) {
        fault_ = {file_, line, std::string{cause}};
        standIn();
    }

    PackFile file_;
    Budget& budget_;
    Shape shape_;
    Box box_{std::span<const glm::vec3>{}};
    std::optional<MeshFault> fault_;
    Warnings warnings_;
    std::vector<Variant> variants_;
    std::shared_ptr<const Mesh> scenery_;
    bool standingIn_{};
};

} // namespace

Library::Library(const Rows<flight::Hull>& hulls, const PackReader& read,
                 const Rows<surface::Scenery>& scenery)
    : imports_(hulls.size()) {
    std::map<std::string, Budget> budgets;
    std::map<std::pair<std::string, std::string>, ShapeFile> files;
    for (const flight::Hull& hull : hulls) {
        const auto& [pack, path] = hull.shape;
        const auto file = files.try_emplace({pack, path}, hull.shape, read, budgets[pack]);
        file.first->second.order(hull);
    }
    for (const flight::Hull& hull : hulls)
        meshes_.push_back(files.at({hull.shape.pack, hull.shape.path}).meshFor(hull));
    for (const surface::Scenery& row : scenery) {
        const auto& [pack, path] = row.shape;
        const auto file = files.try_emplace({pack, path}, row.shape, read, budgets[pack]);
        scenery_.push_back(file.first->second.sceneryMesh());
    }
    for (const auto& [name, file] : files)
        file.report(faults_, warnings_);
}

void Library::replace(Ref<flight::Hull> hull, Mesh mesh, std::string importName) {
    imports_[hull.raw] = std::move(importName);
    meshes_[hull.raw] = std::make_shared<const Mesh>(std::move(mesh));
}

Mesh meshFor(const Shape& shape, const flight::Hull& hull) {
    return buildMesh(fitted(shape, fitFor(Box{shape.vertices}, hull)));
}

} // namespace twinwake::model
