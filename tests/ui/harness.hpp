#pragma once

#include "common/services.hpp"
#include "support/files.hpp"
#include "support/pretend_network.hpp"
#include "twinwake/ui/app.hpp"

namespace twinwake::test {

/// The whole game with simulated devices and no window, at 60 frames a second.
struct Harness {
    static constexpr float frameSeconds = 1.F / 60;

    ScratchFolder folder;
    storage::Library library{{folder.path()}};
    input::Snapshot devices;
    PretendNetwork network; ///< The game is its machine 1, unless the launch gives another.
    ui::App game;
    render::DrawList picture;

    explicit Harness(const ui::Launch& launch = {});

    /// The last frame is also drawn.
    void frames(int count = 1);
    void wait(float secondsToWait) { frames(static_cast<int>(secondsToWait / frameSeconds)); }
    /// False if the screen had not come after that many seconds.
    bool waitFor(std::string_view screenName, float longest);

    void tap(input::Key key, int times = 1);

    /// An Xbox pad.
    void plugIn(std::size_t pad);
    void unplug(std::size_t pad) { devices.pads[pad].reset(); }
    void push(std::size_t pad, input::PadControl control, float travel = 1);
    void tap(std::size_t pad, input::PadControl control, int times = 1);

    /// Puts a pack in the data folder, in place of any with that id, and reloads.
    void install(const std::string& id, const std::string& toml);
    /// Opens a screen whose constructor takes the frame and the services, then `arguments`.
    template <class Kind, class... Arguments>
    Kind& open(Arguments&&... arguments) {
        game.frame().open<Kind>(game.services(), std::forward<Arguments>(arguments)...);
        game.frame().settle();
        return top<Kind>();
    }

    /// How many rows down the title's menu this one is.
    [[nodiscard]] int titleRow(std::string_view label);

    [[nodiscard]] std::string screen() const { return std::string{game.screenName()}; }
    /// The id of the piece that would be playing.
    [[nodiscard]] std::string music() { return game.takeMusic(0).piece->id; }
    template <class Kind>
    [[nodiscard]] Kind& top() {
        return dynamic_cast<Kind&>(game.frame().screens.top());
    }
};

} // namespace twinwake::test
