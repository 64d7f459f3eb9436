#pragma once

#include "twinwake/audio/sound_queue.hpp"
#include "twinwake/input/input.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/toolkit/notices.hpp"
#include "twinwake/toolkit/pointer.hpp"
#include "twinwake/toolkit/screen_stack.hpp"

namespace twinwake::toolkit {

/// How the player likes things shown.
struct Theme {
    render::PaletteKind palette = render::PaletteKind::Normal;
    /// The normal palette, with the colours that players have chosen.
    std::optional<render::Palette> repainted;
    render::Options picture;
    render::Split split = render::Split::Stacked;
    bool debugOverlay{};
};

/// What every screen runs in: input, navigation, notices, sound and the theme. Each frame is
/// `read`, then the top screen's `update`, then `settle`, and only then `draw`.
struct Frame {

    input::Input input;
    Pointer pointer;
    /// This frame's menu actions: those of `input`, and any hit area that was clicked.
    std::vector<input::MenuEvent> menuEvents;
    Notices notices;
    audio::SoundQueue sound;
    Theme theme;
    /// Of the people who have given one.
    std::array<std::string, flight::maxSeats> seatNames;
    /// The names of those who sit at another machine.
    std::array<std::optional<std::string>, flight::maxSeats> afar;
    /// The commands of the programs that fly in place of computer pilots. Mostly empty.
    std::array<std::string, flight::maxSeats> programs;
    float clockSeconds{}; ///< For whatever turns or blinks on a menu.
    ScreenStack screens;

    void read(const input::Snapshot& devices, float elapsedSeconds);
    /// Opens and closes the screens that were asked for, and lays out those that show.
    void settle();
    /// Starts `picture` afresh, and gives its canvas to anything that goes over the screens.
    Canvas draw(render::DrawList& picture) const;

    /// A screen's constructor takes the frame first, and then `arguments`.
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
    bool attempt(const std::function<void()>& work) { return notices.attempt(work); }

    /// The window, in layout units.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float pixelsPerUnit() const;
    [[nodiscard]] const render::Palette& palette() const {
        const bool repaint = theme.repainted && theme.palette == render::PaletteKind::Normal;
        return repaint ? *theme.repainted : paletteOf(theme.palette);
    }
    [[nodiscard]] float textScale() const;
};

} // namespace twinwake::toolkit
