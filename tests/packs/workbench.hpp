#pragma once

#include "support/content.hpp"
#include "support/files.hpp"

namespace twinwake::test {

/// A folder of installed packs.
struct Workbench {
    ScratchFolder folder;

    /// `toml` starts on line 2 of the pack's pack.toml. Gives the pack's folder.
    std::filesystem::path install(const std::string& id, const std::string& toml = {}) const {
        return folder.write(id + "/pack.toml", "id = \"" + id + "\"\n" + toml).parent_path();
    }

    [[nodiscard]] packs::Catalogue open() const {
        return packs::Catalogue{{.installed = folder.path()}};
    }

    /// A line for each fault of the pack in that folder, with paths that start from it.
    [[nodiscard]] std::string faults(const std::string& id) const {
        const std::filesystem::path pack = folder.path() / id;
        std::string lines;
        for (const packs::Fault& fault : builtInPacks().check(pack))
            lines
                .append(
                    std::filesystem::path{fault.file()}.lexically_relative(pack).generic_string())
                .append(": ")
                .append(fault.reason())
                .append("\n");
        return lines;
    }
};

[[nodiscard]] inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// `count` lines, in which each # becomes the line's number and each @ the number before it.
[[nodiscard]] inline std::string numbered(int count, std::string_view pattern) {
    std::string text;
    for (int n = 1; n <= count; ++n)
        for (const char c : pattern)
            text += c == '#' || c == '@' ? std::to_string(c == '#' ? n : n - 1) : std::string{c};
    return text;
}

} // namespace twinwake::test
