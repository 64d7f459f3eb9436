#include "pack.hpp"

#include "fault_log.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/base/nearest_name.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/base/typed_name.hpp"
#include "words.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

/// With slashes, and without "." or "..". None if it leads out of the folder that it starts in.
std::optional<std::string> pathWithin(std::string path) {
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with('/') || path.find(':') != std::string::npos) return std::nullopt;
    path = std::filesystem::path{path}.lexically_normal().generic_string();
    if (path == ".." || path.starts_with("../")) return std::nullopt;
    return path;
}

void addDocument(Pack& pack, StoredFile file, FaultLog& log) {
    Faults syntax;
    try {
        pack.documents.push_back({file.path, TomlValue::salvage(std::move(file.bytes),
                                                                pack.folder / file.path, syntax)});
    } catch (const FileError& hopeless) {
        // One open bracket upsets every line after it, and only the first of those is worth
        // reading.
        syntax = {syntax.empty() ? hopeless : syntax.front()};
    }
    log.add(syntax);
}

void readHeading(Pack& pack, const TomlValue& root, FaultLog& log) {
    log.attempt([&] {
        const TomlValue id = root.required("id");
        pack.title = pack.id = checkedId(id.text(), id, true);
    });
    const auto readText = [&](std::string_view key, Limits limits, std::string& text) {
        log.attempt([&] {
            if (const auto value = root.find(key)) text = checkedText(*value, limits);
        });
    };
    std::string author;
    readText("title", {1, 64}, pack.title);
    readText("description", {0, 400}, pack.description);
    readText("author", {0, 200}, author);
    log.attempt([&] {
        if (const auto needs = root.find("needs"))
            for (const TomlValue& need : needs->elements())
                pack.needs.push_back({checkedId(need.text(), need, true), need});
    });
}

void unpack(Pack& pack, std::vector<StoredFile> files, FaultLog& log) {
    const auto order = [](const StoredFile& file) {
        std::string path = lowerCase(file.path);
        return std::pair{path != "pack.toml", std::move(path)};
    };
    std::ranges::sort(files, {}, order);
    std::string previous;
    for (StoredFile& file : files) {
        const std::string path = lowerCase(file.path);
        if (std::exchange(previous, path) == path)
            log.add({pack.folder / file.path, "differs from another file only in letter case"});
        else if (path.ends_with(".toml"))
            addDocument(pack, std::move(file), log);
        else
            pack.meshes.emplace(path, std::move(file));
    }
    // The keys of a newer version would all look like faults.
    const auto isCurrent = [&](const PackDocument& document) {
        return log.attempt([&] { document.root.version(packVersion); });
    };
    if (!pack.documents.empty() && lowerCase(pack.documents.front().path) == "pack.toml")
        readHeading(pack, pack.documents.front().root, log);
    if (!std::ranges::all_of(pack.documents, isCurrent)) pack.documents.clear();
}

std::map<std::string, Pack> embeddedPacks() {
    constexpr std::string_view prefix = "packs/";
    std::map<std::string_view, std::vector<StoredFile>> folders;
    for (const assets::Asset& asset : assets::all()) {
        const std::size_t slash = asset.name.find('/', prefix.size());
        if (asset.name.starts_with(prefix) && slash != std::string_view::npos)
            folders[asset.name.substr(0, slash)].push_back(
                {std::string{asset.name.substr(slash + 1)}, std::string{asset.text}});
    }
    std::map<std::string, Pack> packs;
    for (auto& [folder, files] : folders) {
        Pack pack = packOf(std::move(files), std::filesystem::path{"assets"} / folder);
        pack.builtIn = true;
        packs.emplace(plainName(pack.id), std::move(pack));
    }
    return packs;
}

} // namespace

const StoredFile* Pack::mesh(std::string_view path) const {
    const auto found = meshes.find(lowerCase(pathWithin(std::string{path}).value_or("")));
    return found == meshes.end() ? nullptr : &found->second;
}

PackFile Pack::meshNamed(const TomlValue& value, std::string_view document) const {
    const std::string written = checkedText(value, {1, 200});
    const std::string here{document.substr(0, document.find_last_of('/') + 1)};
    const bool fromRoot = written.find_first_of("/\\") == 0;
    const auto path = pathWithin(fromRoot ? written : here + written);
    if (!path) throw value.error(fmt::format("\"{}\" is outside the pack's folder", written));
    if (!lowerCase(written).ends_with(".obj"))
        throw value.error(
            fmt::format("\"{}\" is not an .obj file: export it as Wavefront OBJ", written));
    for (const std::string& place : {*path, written})
        if (const StoredFile* file = mesh(place)) return {id, file->path};
    if (builtIn) return {id, *path};

    std::vector<std::string_view> paths;
    paths.reserve(meshes.size());
    for (const auto& [key, file] : meshes)
        paths.emplace_back(key);
    throw value.error(
        fmt::format("the pack has no file \"{}\"{}", *path, suggestion(*path, paths)));
}

Pack packOf(std::vector<StoredFile> files, const std::filesystem::path& folder,
            const Faults& soFar) {
    Pack pack{.folder = folder};
    pack.faults = FaultLog::gathered([&](FaultLog& log) {
        log.add(soFar);
        unpack(pack, std::move(files), log);
    });
    if (pack.id.empty()) {
        const std::string name = (folder / "").parent_path().filename().string();
        pack.id = bareLetters(name).substr(0, longestId);
        if (pack.title.empty()) pack.title = printable(name);
    }
    return pack;
}

const Pack* builtInPack(std::string_view id) {
    static const std::map<std::string, Pack> packs = embeddedPacks();
    const auto found = packs.find(plainName(id));
    return found == packs.end() ? nullptr : &found->second;
}

} // namespace twinwake::packs
