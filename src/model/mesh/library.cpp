#include "twinwake/model/library.hpp"

#include "fitting.hpp"
#include "twinwake/files/files.hpp"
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
            .gun{0, 0, 1}};
}

/// Materials that are not there leave the shape grey, since editors name a file regardless.
MaterialSource materialsFor(const PackFile& shape, const PackReader& read) {
    return [&](std::string name) {
        std::ranges::replace(name, '\\', '/');
        const std::filesystem::path path =
            (std::filesystem::path{shape.path}.parent_path() / name).lexically_normal();
        if (path.has_root_path() || name.find(':') != std::string::npos ||
            (!path.empty() && *path.begin() == ".."))
            throw ShapeError{fmt::format("the materials \"{:.80}\" are outside the pack", name)};
        try {
            return read({shape.pack, path.generic_string()});
        } catch (const FileError&) {
            return ourMaterials(path.filename().string());
        }
    };
}

/// One file's shape, and the meshes that have been made of it so far.
class ShapeFile {
public:
    ShapeFile(const PackFile& file, const PackReader& read) : file_{file} {
        try {
            shape_ = readObj(read(file), materialsFor(file, read));
            turnRightSideOut(shape_);
        } catch (const ShapeError& error) {
            giveUp(error.line(), error.cause());
        } catch (const FileError& error) {
            giveUp(0, error.reason());
        }
    }

    [[nodiscard]] const std::optional<MeshFault>& fault() const { return fault_; }

    [[nodiscard]] std::shared_ptr<const Mesh> meshFor(const flight::Hull& hull) {
        try {
            return meshAt(fitFor(shape_, hull));
        } catch (const ShapeError& error) {
            giveUp(error.line(), error.cause());
            return meshAt(fitFor(shape_, hull));
        }
    }

private:
    struct Made {
        std::optional<Fit> fit;
        std::shared_ptr<const Mesh> mesh;
    };

    std::shared_ptr<const Mesh> meshAt(const std::optional<Fit>& fit) {
        if (const auto made = std::ranges::find(made_, fit, &Made::fit); made != made_.end())
            return made->mesh;
        made_.push_back({fit, std::make_shared<const Mesh>(buildMesh(fitted(shape_, fit)))});
        return made_.back().mesh;
    }

    void giveUp(int line, std::string_view cause) {
        fault_ = {file_, line, std::string{cause}};
        shape_ = buoy();
        made_.clear();
    }

    PackFile file_;
    Shape shape_;
    std::optional<MeshFault> fault_;
    std::vector<Made> made_;
};

} // namespace

Library::Library(const Rows<flight::Hull>& hulls, const PackReader& read) {
    std::map<std::pair<std::string, std::string>, ShapeFile> files;
    for (const flight::Hull& hull : hulls) {
        const auto file = files.try_emplace({hull.shape.pack, hull.shape.path}, hull.shape, read);
        meshes_.push_back(file.first->second.meshFor(hull));
    }
    for (const auto& [name, file] : files)
        if (file.fault()) faults_.push_back(*file.fault());
}

void Library::replace(Ref<flight::Hull> hull, Mesh mesh) {
    meshes_[hull.raw] = std::make_shared<const Mesh>(std::move(mesh));
}

Mesh meshFor(const Shape& shape, const flight::Hull& hull) {
    return buildMesh(fitted(shape, fitFor(shape, hull)));
}

} // namespace twinwake::model
