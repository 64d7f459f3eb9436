#pragma once

#include "twinwake/storage/saves.hpp"

namespace twinwake {
class LockedFolder;
} // namespace twinwake

namespace twinwake::storage {

enum class SaveKind : std::uint8_t {
    /// Such as at a docking. When the career moves on, this becomes the previous save.
    Milestone,
    /// Such as after a trade. The next save replaces it, and the previous save stays as it is.
    Running,
};

/// The place in the saves folder of a career that is being played. It remembers what it last saw
/// there, and so writes over nothing but that career's own past. Saving throws FileError, and loses
/// nothing if it does.
class SaveSlot {
public:
    /// For a career that has never been saved under this name.
    explicit SaveSlot(std::string name) : name_{std::move(name)} {}
    /// For one that carries on from `save`, or from the save before it.
    explicit SaveSlot(const Save& save);

    /// The name that the career is saved under, whatever its commander's says.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// If the place holds someone else's work, as when another program has saved there meanwhile,
    /// that is left as it is, and this slot moves to an unused name.
    void save(const Library& library, const SavedCareer& career,
              SaveKind kind = SaveKind::Milestone);
    /// The same, but it refuses instead of moving.
    void saveOrRefuse(const Library& library, const SavedCareer& career);

private:
    [[nodiscard]] Save occupant(const Library& library) const;
    [[nodiscard]] bool mayReplace(const Save& found, const SavedCareer& career) const;
    [[nodiscard]] SavedCareer underOwnName(SavedCareer career) const;
    void replace(const LockedFolder& folder, const Save& found, const SavedCareer& career,
                 SaveKind kind);

    std::string name_;
    std::filesystem::path file_; ///< Empty until the slot has been loaded from or saved to.
    std::optional<SavedCareer> seen_;
    std::string written_; ///< Known for our own even if its packs have since gone.
    SaveKind lastKind_ = SaveKind::Milestone;
};

} // namespace twinwake::storage
