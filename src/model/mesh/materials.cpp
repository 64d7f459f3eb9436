#include "materials.hpp"

#include "statements.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace twinwake::model {
namespace {

constexpr std::size_t mostMaterialFiles = 16;
constexpr std::size_t mostMaterialBytes = 8 * megabyte;
constexpr std::size_t mostMaterialsTold = 12;

std::string_view withoutComment(std::string_view name) {
    return trimmed(name.substr(0, std::min(name.find(" # "), name.find("\t#"))));
}

std::string looseName(std::string_view name) {
    std::string loose = lowerCase(withoutComment(name));
    std::erase_if(loose, [](char c) { return c == ' ' || c == '\t' || c == '_' || c == '"'; });
    return loose;
}

/// A file's name may hold spaces, so only its extension tells where the next begins.
std::vector<std::string> filesIn(std::string list) {
    std::erase(list, '"');
    std::ranges::replace(list, '\t', ' ');
    const std::string lower = lowerCase(list) + ' ';
    std::vector<std::string> files;
    for (std::size_t start = 0; start < list.size() && files.size() <= mostMaterialFiles;) {
        const std::size_t end = std::min(lower.find(".mtl ", start), list.size()) + 4;
        const std::string_view file = trimmed(std::string_view{list}.substr(start, end - start));
        if (file.empty() || (file.starts_with('#') && start > 0)) break;
        files.emplace_back(file);
        start = end;
    }
    return files;
}

/// One number stands for all three.
glm::vec3 colourIn(Statements& statement) {
    const std::vector<float> numbers = statement.numbersIn(statement.fields());
    if (numbers.empty() || numbers.size() == 2)
        throw ShapeError{statement.line(), "a colour needs three numbers, such as 0.8 0.1 0"};
    const glm::vec3 colour =
        numbers.size() == 1 ? glm::vec3{numbers[0]} : glm::vec3{numbers[0], numbers[1], numbers[2]};
    return glm::clamp(colour, 0.0F, 1.0F);
}

} // namespace

std::string ourMaterials(std::string_view name) {
    if (lowerCase(name) != "paints.mtl") return {};
    return std::string{assets::text("packs/twinwake/meshes/paints.mtl")};
}

Materials::Materials(std::span<const Mention> libraries, const MaterialSource& source,
                     Warnings& warnings)
    : warnings_{warnings} {
    for (const auto& [list, line] : libraries) {
        try {
            for (const std::string& file : filesIn(list))
                if (files_.insert(file).second) addFile({file, line}, source);
        } catch (const ShapeError& error) {
            throw ShapeError{line, error.what()};
        }
    }
}

void Materials::addFile(const Mention& file, const MaterialSource& source) {
    checkLimit(files_.size(), mostMaterialFiles, "material files");
    const std::string text = source(file.name);
    bytes_ += text.size();
    checkLimit(bytes_, mostMaterialBytes, "bytes of materials");
    const std::size_t before = materials_.size();
    std::string trouble = text.empty() ? "is missing or empty" : "holds no materials";
    try {
        read(text);
        if (materials_.size() > before) return;
    } catch (const ShapeError& error) {
        trouble = fmt::format("cannot be read to its end ({})", error.what());
    }
    checkLimit(materials_.size(), maxPolygons, "materials");
    fileMissing_ = true;
    warnings_.push_back({file.line, fmt::format("the material file {} {}, so colours are lost",
                                                quotedName(file.name), trouble)});
}

void Materials::read(std::string_view text) {
    for (Statements statement{text}; statement.next();) {
        const std::string& keyword = statement.keyword();
        if (keyword == "newmtl") {
            byName_.try_emplace(std::string{statement.name()}, materials_.size());
            byLooseName_.try_emplace(looseName(statement.name()), materials_.size());
            materials_.push_back({.name = std::string{statement.name()}});
            checkLimit(materials_.size(), maxPolygons, "materials");
        }
        if (materials_.empty()) continue;
        Material& material = materials_.back();
        if (keyword == "kd") material.diffuse = colourIn(statement);
        if (keyword == "ke") material.emission = colourIn(statement);
        if (keyword == "map_kd") material.texture = statement.name();
        if (keyword == "d")
            if (const auto opacity = statement.numbersIn(statement.fields()); !opacity.empty())
                material.seeThrough = opacity[0] < 1;
    }
}

const Materials::Material* Materials::find(const std::string& name) const {
    if (const auto exact = byName_.find(name); exact != byName_.end())
        return &materials_[exact->second];
    const auto loose = byLooseName_.find(looseName(name));
    return loose == byLooseName_.end() ? nullptr : &materials_[loose->second];
}

void Materials::tellOf(const Mention& use, const Material* material) {
    std::vector<std::string> losses;
    if (material == nullptr) {
        // Blender writes this name for a face that has no material.
        if (!fileMissing_ && use.name != "(null)") losses.emplace_back("is in no material file");
    } else {
        if (withoutComment(material->name) != withoutComment(use.name))
            losses.push_back("is taken to be " + quotedName(material->name));
        if (!material->texture.empty())
            losses.push_back("loses its texture " + quotedName(material->texture));
        if (!material->diffuse) losses.emplace_back("has no base colour (Kd)");
        if (material->seeThrough) losses.emplace_back("is see-through, and will be drawn solid");
    }
    if (losses.empty() || !toldOf_.insert(use.name).second) return;
    if (toldOf_.size() <= mostMaterialsTold)
        warnings_.push_back({use.line, fmt::format("the material {} {}", quotedName(use.name),
                                                   commaList(losses, std::identity{}))});
    else if (toldOf_.size() == mostMaterialsTold + 1)
        warnings_.push_back({use.line, "more materials have troubles like those, from here on"});
}

std::optional<Paint> Materials::paintFor(const Mention& use) {
    const Material* material = find(use.name);
    tellOf(use, material);
    if (material == nullptr) return std::nullopt;
    const bool glows = material->emission != glm::vec3{};
    if (!material->diffuse && !glows) return std::nullopt;
    // A lamp is often all emission, over a base of black.
    const glm::vec3 base = material->diffuse.value_or(glm::vec3{});
    return Paint{glm::convertLinearToSRGB(base == glm::vec3{} ? material->emission : base), glows};
}

} // namespace twinwake::model
