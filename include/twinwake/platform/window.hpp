#pragma once

#include "twinwake/input/snapshot.hpp"
#include "twinwake/render/draw_list.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/storage/window_place.hpp"

#include <filesystem>
#include <memory>

namespace twinwake::platform {

/// The game's window, and the devices that come with it.
class Window {
public:
    struct Opening {
        std::string title;
        std::optional<storage::WindowPlace> place; ///< With none, one that suits the desktop.
        std::optional<glm::ivec2> size;            ///< In place of the place's.
    };

    /// Throws std::runtime_error, with advice, when there is no display.
    Window(const Opening& opening, const storage::DisplaySettings& display);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Costs nothing when nothing has changed, so it can be called every frame.
    void apply(const storage::DisplaySettings& display);
    /// Keeps the pointer inside the window, for mouse flight.
    void confineMouse(bool confined);

    /// What has happened since the last call. Call once a frame.
    [[nodiscard]] const input::Snapshot& poll();
    [[nodiscard]] bool focused() const;
    [[nodiscard]] bool closeRequested() const;
    /// Minimised, on another workspace, or wholly covered.
    [[nodiscard]] bool hidden() const;
    [[nodiscard]] render::Point size() const;
    [[nodiscard]] storage::WindowPlace place() const;

    /// Draws the picture, then waits for the display or the frame limit.
    void show(const render::DrawList& picture);
    /// Leaves the picture as it is, and waits: longer if the window is hidden.
    void skipFrame();
    /// Draws the picture and saves it as a PNG file. Throws FileError.
    void saveScreenshot(const render::DrawList& picture, const std::filesystem::path& file);

    /// Of the latest picture.
    [[nodiscard]] int drawCalls() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace twinwake::platform
