#pragma once

#include <filesystem>

namespace twinwake::storage {

/// Where everything that a player stores is kept. Folders are made when first written to.
struct DataFolder {
    std::filesystem::path root;

    /// The platform's per-user folder.
    [[nodiscard]] static DataFolder standard();

    [[nodiscard]] std::filesystem::path settings() const { return root / "settings.toml"; }
    [[nodiscard]] std::filesystem::path pads() const { return root / "gamecontrollerdb.txt"; }
    [[nodiscard]] std::filesystem::path scores() const { return root / "scores.json"; }
    [[nodiscard]] std::filesystem::path duel() const { return root / "duel.json"; }
    [[nodiscard]] std::filesystem::path profiles() const { return root / "profiles.json"; }
    [[nodiscard]] std::filesystem::path online() const { return root / "online.json"; }
    [[nodiscard]] std::filesystem::path rules() const { return root / "rules"; }
    [[nodiscard]] std::filesystem::path packs() const { return root / "packs"; }
    [[nodiscard]] std::filesystem::path saves() const { return root / "saves"; }
    [[nodiscard]] std::filesystem::path exports() const { return root / "exports"; }
    [[nodiscard]] std::filesystem::path replays() const { return root / "replays"; }
    [[nodiscard]] std::filesystem::path ships() const { return root / "ships"; }
    [[nodiscard]] std::filesystem::path logs() const { return root / "logs"; }
};

} // namespace twinwake::storage
