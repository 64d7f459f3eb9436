#pragma once

#include "common/toolkit.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/settings.hpp"

namespace twinwake::ui {

/// The player's files and packs, and the content and shapes that are made from them. A fault
/// becomes a notice, and what is at fault is left out.
class Resources {
public:
    /// All three must outlive it.
    Resources(Notices& notices, storage::Library& library, const storage::Settings& settings);

    [[nodiscard]] const storage::Library& library() const { return *library_; }
    [[nodiscard]] const storage::DataFolder& data() const { return library_->data(); }

    /// The packs in use, under the usual rules. A reload replaces both of these, so a screen that
    /// holds on to a row keeps a copy of them.
    [[nodiscard]] const game::SharedContent& content() const { return content_; }
    [[nodiscard]] const model::Library& meshes() const { return meshes_; }

    /// For a new game, with the player's changes to the rule set. Empty means the usual one.
    [[nodiscard]] game::SharedContent contentUnder(std::string_view ruleSet = {});
    /// With the imported shapes, if the settings allow them.
    [[nodiscard]] model::Library meshesOf(const game::SharedContent& content);

    /// Reads every pack afresh. A game in play keeps the content that it has.
    void reload();
    void switchPack(std::string_view id, bool on);
    /// After a change to the imported shapes, or to whether they are used.
    void reloadShips();
    /// How many times any of those three has been done, for a screen to notice one by.
    [[nodiscard]] int reloads() const { return reloads_; }

private:
    void load();

    Borrowed<Notices> notices_;
    Borrowed<storage::Library> library_;
    const storage::Settings& settings_;
    game::SharedContent content_;
    model::Library meshes_;
    int reloads_{};
};

} // namespace twinwake::ui
