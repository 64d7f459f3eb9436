#pragma once

#include "frame/notices.hpp"
#include "frame/pointer.hpp"
#include "frame/screen_stack.hpp"
#include "twinwake/input/input.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/rules_file.hpp"
#include "twinwake/ui/app.hpp"

namespace twinwake::ui {

struct DuelChoices;

/// What every screen shares.
struct Context {
    Context(storage::DataFolder folder, std::uint64_t firstSeed);

    storage::DataFolder data;
    Notices notices;
    storage::Settings settings;
    model::Library ships;
    std::filesystem::path browsing;    ///< The folder that a file was last looked for in.
    std::shared_ptr<DuelChoices> duel; ///< As last set up.

    input::Input input;
    Pointer pointer;
    /// This frame's menu actions: those of `input`, and any hint that was clicked.
    std::vector<input::MenuEvent> menuEvents;
    audio::Soundtrack sound;

    float clockSeconds{}; ///< For whatever turns or blinks on a menu.
    FrameCost lastFrame;
    bool debugOverlay{};
    ScreenStack screens;

    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        screens.open(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
    template <class Kind, class... Arguments>
    void replace(const Screen& screen, Arguments&&... arguments) {
        screens.replace(screen,
                        std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }

    [[nodiscard]] bool pressed(input::MenuAction action) const;
    /// Closes `screen` if Back was pressed, and says whether it was.
    bool closeOnBack(const Screen& screen);

    /// The seed of the next game: the one given at launch, and then those that follow it.
    [[nodiscard]] std::uint64_t nextSeed() { return seed_++; }
    /// With the player's overrides. If those are faulty, says so and gives the built-in rules.
    [[nodiscard]] game::Rules rules(storage::RuleSet set);
    /// Puts a change to `settings` into force, and stores it.
    void applySettings();
    /// For this run only: it is not stored with the settings.
    void borrowLook(render::Look look);
    /// Reads `ships` afresh: ours, with the imported ones over them if the settings allow.
    void reloadShips();
    [[nodiscard]] float textScale() const;

    /// Runs `work`, and tells the player if a file was refused. Says whether it went through.
    bool attempt(const std::function<void()>& work);

private:
    std::uint64_t seed_;
    bool importsLoaded_{};
    std::optional<render::Look> ownLook_; ///< The player's, while another is borrowed.
};

} // namespace twinwake::ui
