#pragma once

#include "twinwake/model/obj.hpp"

#include <map>
#include <set>

namespace twinwake::model {

/// A name in an OBJ file, and the line that gives it.
struct Mention {
    std::string name;
    int line{};
};

/// The materials of one OBJ file.
class Materials {
public:
    /// Reads the files of its `mtllib` statements. Throws ShapeError.
    Materials(std::span<const Mention> libraries, const MaterialSource& source, Warnings& warnings);

    /// What a `usemtl` statement paints with. What it drops or guesses is told once for each name.
    [[nodiscard]] std::optional<Paint> paintFor(const Mention& use);

private:
    struct Material {
        std::string name;
        std::optional<glm::vec3> diffuse; ///< Linear.
        glm::vec3 emission{};
        std::string texture;
        bool seeThrough{};
    };

    void addFile(const Mention& file, const MaterialSource& source);
    void read(std::string_view text);
    [[nodiscard]] const Material* find(const std::string& name) const;
    void tellOf(const Mention& use, const Material* material);

    Warnings& warnings_;
    std::vector<Material> materials_;
    std::map<std::string, std::size_t> byName_, byLooseName_;
    std::set<std::string> files_, toldOf_;
    std::size_t bytes_{};
    bool fileMissing_{};
};

} // namespace twinwake::model
