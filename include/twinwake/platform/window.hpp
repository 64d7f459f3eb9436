#pragma once

#include "twinwake/input/snapshot.hpp"
#include "twinwake/render/draw_list.hpp"
#include "twinwake/storage/settings.hpp"

#include <filesystem>
#include <memory>

namespace twinwake::platform {

/// The game's window, and the devices that come with it.
class Window {
public:
    /// Throws std::runtime_error, with advice, when there is no display.
    Window(std::string_view title, glm::uvec2 size, const storage::DisplaySettings& display);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Costs nothing when nothing has changed, so it can be called every frame.
    void apply(const storage::DisplaySettings& display);
    /// Keeps the pointer inside the window, for mouse flight.
    void confineMouse(bool confined);

    /// What has happened since the last call. Call once a frame.
    [[nodiscard]] const input::Snapshot& poll();
    [[nodiscard]] bool closeRequested() const;
    [[nodiscard]] render::Point size() const;

    /// Draws the picture, then waits for the display or the frame limit.
    void show(const render::DrawList& picture);
    /// Draws the picture and saves it as a PNG file. Throws FileError.
    void saveScreenshot(const render::DrawList& picture, const std::filesystem::path& file);

    /// Of the latest picture.
    [[nodiscard]] int drawCalls() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace twinwake::platform
